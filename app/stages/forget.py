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
from lexmine.db import classifiers, documents, forgetting, imports
from lexmine.db.connection import transaction
from lexmine.db.exports import input_paths
from lexmine.db.runs import Run
from lexmine.stages.score import score
from lexmine.stages.topics import recount
from lexmine.stages.train import retrain
from lexmine.workspace import PathName, Workspace


def forget(ws: Workspace, *sources: PathName, keep: bool = False, missing: bool = False) -> Run:
    if keep and missing:
        raise ConfigError("Give --keep or --missing, not both.")
    given = [*dict.fromkeys(fspath(source) for source in sources)]
    with ws.running("forget") as run:
        before = forgetting.documents(ws.db)
        with transaction(ws.db):
            if missing:
                _remove_missing_rows(ws, given)
            else:
                _remove_sources(ws, given, keep)
            run.counts["forgotten documents"] += before - forgetting.documents(ws.db)
            if not keep:
                forgetting.clear_mining(ws.db)
                classifiers.clear_model(ws.db)
            documents.restore_ratings(ws.db)
        if not keep:
            _erase(ws, run)
    return run


def _remove_missing_rows(ws: Workspace, given: list[str]) -> None:
    paths = [anchored(source, Path.cwd()) for source in given]
    known = [Path(path) for path in input_paths(ws.db)]
    for path in paths:
        if not any(file.is_relative_to(path) for file in known):
            raise ConfigError(f"The project has no file in '{path}', so nothing was removed.")
        documents.drop_missing_rows(ws.db, path)
    if not paths:
        documents.drop_missing_rows(ws.db)


def _remove_sources(ws: Workspace, given: list[str], keep: bool) -> None:
    job = deepcopy(ws.settings) | {"sources": list(ws.job.sources)}
    paths = [anchored(source, Path.cwd()) for source in given]
    for source, path in zip(given, paths, strict=True):
        if keep and not _drop(job, [path]):
            known = ", ".join(ws.job.sources) or "none"
            raise ConfigError(f"The job has no source '{source}'. It has: {known}.")
        if not keep and not _remove(ws, source, job):
            raise ConfigError(
                f"The project has no site, page, file or provider '{source}', so "
                "nothing was removed. `lexmine status` lists its sources."
            )
    if not keep:
        dropped = {*ws.job.sources, *paths} - set(job["sources"])
        forgetting.clear_history(ws.db, dropped, [*dropped, *given])
    ws.settings = job
    ws.remember()


def _erase(ws: Workspace, run: Run) -> None:
    """Rebuild the lexicon, then remove what is left of deleted documents from the file."""
    unfinished = f"`lexmine forget {ws.path}`, with no source, erases the words that are left."
    try:
        with suppress(EmptyError):
            score(ws)
    except BaseException:
        log.error("The documents are removed, but the lexicon was not rebuilt. %s", unfinished)
        raise
    imports.expand_wildcards(ws.db)
    recount(ws)
    retrain(ws, run)
    forgetting.clear_unused_terms(ws.db, ws.pack.markers)
    if frozen := ", ".join(forgetting.releases_with_unused_terms(ws.db)):
        log.warning("These releases keep entries that the project no longer has: %s.", frozen)
    if not forgetting.compact(ws.db):
        run.errors.append(f"Another program is reading {ws.path}. Close it. Then {unfinished}")
        log.error("%s", run.errors[-1])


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
    if (taught := classifiers.file(ws.db)) and Path(taught.path).is_relative_to(path):
        found += classifiers.remove(ws.db)
        log.warning("The classifier is removed, with the texts of %s.", taught.path)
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
