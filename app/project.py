"""The public API: one project, and every stage as a method."""

from os import fspath
from pathlib import Path
from typing import Any

from lexmine.adding import Adding
from lexmine.applying import Applying
from lexmine.configs.job import anchored, is_url
from lexmine.consulting import Consulting
from lexmine.db.runs import Run
from lexmine.exchanging import Exchanging
from lexmine.forgetting import Forgetting
from lexmine.reporting import Reporting
from lexmine.reviewing import Reviewing
from lexmine.searching import Searching
from lexmine.translating import Translating
from lexmine.workspace import PathName


class Project(
    Adding,
    Searching,
    Forgetting,
    Translating,
    Consulting,
    Exchanging,
    Reviewing,
    Applying,
    Reporting,
):
    """A lexmine project. See `Workspace` for the arguments."""

    def run(self, *sources: PathName, **columns: Any) -> Run:
        """Every stage: collect from these sources and the remembered ones, then mine and score.

        Keywords name the columns of the files given here, as for `add`. A source that fails is
        listed in the run's `errors`, and the others go on.
        """
        given = [anchored(fspath(source), Path.cwd()) for source in sources]
        with self._running(
            "run", create=bool(given or self.job.sources or self.job.search.provider)
        ) as run:
            usable = [source for source in given if is_url(source) or Path(source).exists()]
            earlier = [source for source in self.job.sources if source not in given]
            self._remember(sources=list(dict.fromkeys([*self.job.sources, *usable])))
            for names, options in ((earlier, {}), (given, columns)):
                if paths := [name for name in names if not is_url(name)]:
                    self.add(*paths, **options)
            if self.job.search.provider:
                with self._trying(run):
                    self.search()
            self.crawl()
            self.score()
            if self.job.search.counts:
                with self._trying(run):
                    self._count_hits(run)
                self.score()
        return run
