"""The public API: one project, and every stage as a method."""

from os import fspath
from pathlib import Path
from typing import Any

from lexmine.adding import Adding
from lexmine.applying import Applying
from lexmine.configs.job import anchored, is_url
from lexmine.consulting import Consulting
from lexmine.core.errors import ConfigError, InputError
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

        Keywords name columns as for `add`: those of the files given here or, if none are, of the
        remembered ones. A source that fails is listed in the run's `errors`, and the others go on.
        """
        given = [anchored(fspath(source), Path.cwd()) for source in sources]
        if jobs := [name for name in given if name.lower().endswith(".toml")]:
            raise ConfigError(f"{jobs[0]} looks like a job. Give it with --config.")
        collects = bool(given or self.job.sources or self.job.search.provider)
        with self._running("run", create=collects) as run:
            usable = [source for source in given if is_url(source) or Path(source).exists()]
            earlier = [name for name in self.job.sources if name not in given and not is_url(name)]
            self._remember(sources=list(dict.fromkeys([*self.job.sources, *usable])))
            files = [name for name in given if not is_url(name)]
            self.add(*self._still_there(earlier, run), **({} if files else columns))
            self.add(*files, **columns)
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

    def _still_there(self, paths: list[str], run: Run) -> list[str]:
        for path in paths:
            with self._trying(run):
                if not Path(path).exists():
                    raise InputError(
                        f"{path} is gone. Its reviews stay in the project. To stop looking for it "
                        f"and keep them: lexmine forget --keep {self.path} {path}"
                    )
        return [path for path in paths if Path(path).exists()]
