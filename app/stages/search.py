"""Collecting search snippets and hit counts."""

from typing import Any

from lexmine.configs.job import Job
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import ConfigError, SourceError
from lexmine.db.runs import Run
from lexmine.workspace import Workspace


def search(ws: Workspace, *, url: str | None = None, **settings: Any) -> Run:
    from lexmine.crawler import http, search
    from lexmine.crawler.search.snippets import collect

    changes = merged({}, settings)
    if not (name := changes.get("provider", ws.job.search.provider)):
        raise ConfigError(
            f"Name a provider with --provider, or in the job: {', '.join(search.FINDERS)}."
        )
    changes = merged(changes, {"urls": {name: url}} if url else {})
    job = typed(merged(ws.settings, {"search": changes}), Job, "The job")
    alone = ws.run is None
    with http.client(job.contact) as client:
        finder = search.provider(search.FINDERS, name, client, job)
        with ws.running("search", create=True) as run:
            ws.remember(search=changes)
            with ws.trying(run):
                collect(ws.db, finder, job.search, ws.pack, run)
            if alone and run.errors and not run.counts["queries"]:
                raise SourceError("No query was answered.")
    return run


def count_hits(ws: Workspace, provider: str, run: Run) -> None:
    """Spend the job's budget of hit counts on the least certain terms."""
    from lexmine.crawler import http, search
    from lexmine.crawler.search.counts import collect

    with ws.trying(run), http.client(ws.job.contact) as client:
        counter = search.provider(search.COUNTERS, provider, client, ws.job)
        collect(ws.db, counter, ws.job.search, ws.pack, run)
