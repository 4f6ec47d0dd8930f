"""Removing sources from a project."""

from contextlib import suppress
from copy import deepcopy
from os import fspath
from pathlib import Path
from typing import Any

from lexmine.configs.job import anchored, is_url
from lexmine.core.errors import ConfigError, EmptyError
from lexmine.core.progress import log
from lexmine.core.urls import COMMON_CRAWL, canonical, site_of
from lexmine.db import forgetting
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.stages.score import score
from lexmine.workspace import PathName, Workspace


def forget(ws: Workspace, *sources: PathName, keep: bool = False) -> Run:
    with ws.running("forget") as run:
        job, before = deepcopy(ws.settings), forgetting.documents(ws.db)
        job["sources"] = list(ws.job.sources)
        with transaction(ws.db):
            for source in dict.fromkeys(fspath(source) for source in sources):
                if keep and not _drop(job, [anchored(source, Path.cwd())]):
                    known = ", ".join(ws.job.sources) or "none"
                    raise ConfigError(f"The job has no source '{source}'. It has: {known}.")
                if not keep and not _remove(ws, source, job):
                    raise ConfigError(
                        f"The project has no site, page, file or provider '{source}', so "
                        "nothing was removed. `lexmine status` lists its sources."
                    )
            ws.settings = job
            ws.remember()
        run.counts["forgotten documents"] += before - forgetting.documents(ws.db)
        with suppress(EmptyError):
            score(ws)
    return run


def _remove(ws: Workspace, source: str, job: dict[str, Any]) -> bool:
    """Remove a source from the database and the job, and say whether either had it."""
    if not source.strip():
        return False
    if source.startswith(COMMON_CRAWL):
        return bool(forgetting.origin(ws.db, source) + _drop(job, [source]))
    if is_url(source):
        return _remove_url(ws, source, job)
    return (
        _remove_provider(ws, source, job)
        or _remove_path(ws, source, job)
        or _remove_url(ws, f"https://{source}", job)
        or _remove_url(ws, f"http://{source}", job)
    )


def _remove_url(ws: Workspace, given: str, job: dict[str, Any]) -> bool:
    """A site's home, or the only URL by which the job names it, stands for the whole site."""
    if (url := canonical(given)) is None:
        return bool(_drop(job, [given]))
    site = site_of(url)
    starts = {s: u for s in job["sources"] if (u := canonical(s)) and site_of(u) == site}
    if url.split("/", 3)[3] and set(starts.values()) != {url}:
        named = [source for source, start in starts.items() if start == url]
        return bool(forgetting.page(ws.db, url) + _drop(job, named))
    return bool(forgetting.site(ws.db, site) + _drop(job, list(starts)))


def _remove_path(ws: Workspace, given: str, job: dict[str, Any]) -> bool:
    path = Path(anchored(given, Path.cwd()))
    paths = [source for source in job["sources"] if not is_url(source)]
    within = [source for source in paths if Path(source).is_relative_to(path)]
    found = forgetting.path(ws.db, str(path)) + _drop(job, within)
    if found and path.exists():
        for folder in set(map(Path, paths)) & set(path.parents):
            log.warning("Move %s out of %s, or the next run adds it again.", path.name, folder)
    return bool(found)


def _remove_provider(ws: Workspace, name: str, job: dict[str, Any]) -> bool:
    search = job.get("search", {})
    uses = [search.pop(use) for use in ("provider", "counts") if search.get(use) == name]
    return bool(forgetting.provider(ws.db, name) or uses)


def _drop(job: dict[str, Any], sources: list[str]) -> int:
    """Take sources out of the job, and say how many it had."""
    before, job["sources"] = job["sources"], [s for s in job["sources"] if s not in sources]
    return len(before) - len(job["sources"])
