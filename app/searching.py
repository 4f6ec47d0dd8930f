"""Collecting search snippets and hit counts."""

from typing import Any

from lexmine.configs.job import Job
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import ConfigError, SourceError
from lexmine.db.runs import Run
from lexmine.workspace import Workspace


class Searching(Workspace):
    """Collecting search snippets and hit counts."""

    def search(self, *, url: str | None = None, **settings: Any) -> Run:
        """Ask for the markers crossed with the topics, and keep the snippets that hold the marker.

        Keywords are those of the job's `[search]` table, `url` is the provider's address, and all
        are remembered. Each run goes on with the queries that are new or due.
        """
        from lexmine.crawler import http, search
        from lexmine.crawler.search.snippets import collect

        changes = merged({}, settings)
        if not (name := changes.get("provider", self.job.search.provider)):
            raise ConfigError(
                f"Name a provider with --provider, or in the job: {', '.join(search.FINDERS)}."
            )
        changes = merged(changes, {"urls": {name: url}} if url else {})
        job = typed(merged(self._settings, {"search": changes}), Job, "The job")
        alone = self._run is None
        with http.client(job.contact) as client:
            finder = search.provider(search.FINDERS, name, client, job)
            with self._running("search", create=True) as run:
                self._remember(search=changes)
                with self._trying(run):
                    collect(self.db, finder, job.search, self.pack, run)
                if alone and run.errors and not run.counts["queries"]:
                    raise SourceError("No query was answered.")
        return run

    def _count_hits(self, run: Run) -> None:
        """Spend the job's budget of hit counts, if it has one, on the least certain terms."""
        if self.job.search.counts is None:
            return
        from lexmine.crawler import http, search
        from lexmine.crawler.search.counts import collect

        with self._trying(run), http.client(self.job.contact) as client:
            counter = search.provider(search.COUNTERS, self.job.search.counts, client, self.job)
            collect(self.db, counter, self.job.search, self.pack, run)
