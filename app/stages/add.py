"""Adding files of reviews."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from msgspec import json

from lexmine.configs.columns import Columns
from lexmine.configs.job import anchored
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import InputError
from lexmine.core.progress import progress
from lexmine.core.records import HIGH, LOW, Document
from lexmine.crawler import files
from lexmine.crawler.archives import is_page_file
from lexmine.db import documents
from lexmine.db.connection import transaction
from lexmine.db.documents import Reading
from lexmine.db.runs import Run
from lexmine.stages.pages import store_files
from lexmine.workspace import PathName, Workspace

BATCH = 2000


def add(ws: Workspace, *paths: PathName, **columns: Any) -> Run:
    given = _plain(typed(merged({}, columns), Columns, "The columns"))
    with ws.running("add", create=True) as run:
        pages: list[Path] = []
        for path in paths:
            with ws.trying(run):
                root = Path(anchored(str(path), Path.cwd()))
                found = files_at(root)
                pages += filter(is_page_file, found)
                _add_files(ws, [f for f in found if not is_page_file(f)], root, given, run)
        if pages:
            store_files(ws, pages, run)
    return run


def _add_files(
    ws: Workspace, paths: list[Path], root: Path, given: dict[str, Any], run: Run
) -> None:
    """Read those of one root's files that have changed, or whose options have."""
    due, job = [], _plain(ws.job.columns)
    for path in paths:
        last = documents.last_reading(ws.db, _name(path), _name(root))
        options = given or last.given
        reading = replace(last, fingerprint=_fingerprint(path), given=options, used=job | options)
        if (reading.fingerprint, reading.used) == (last.fingerprint, last.used):
            run.counts["unchanged files"] += 1
        else:
            due.append((path, last, reading))
    if not due:
        return
    with progress(f"Reading {_name(root)}", unit="reviews") as advance:
        for path, last, reading in due:
            with ws.trying(run):
                _add_file(ws, path, last, reading, run, advance)


def _add_file(
    ws: Workspace,
    path: Path,
    last: Reading,
    reading: Reading,
    run: Run,
    advance: Callable[[int], object],
) -> None:
    counts = Counter[str]()

    def reviews() -> Iterator[Document]:
        for batch in _batches(path, reading):
            counts.update(Counter(map(_standing, batch)), reviews=len(batch))
            advance(len(batch))
            yield from batch

    with transaction(ws.db):
        source = documents.note_reading(ws.db, reading)
        if reread := last.used not in (None, reading.used):
            with suppress(InputError):
                documents.hold(ws.db, source, chain.from_iterable(_batches(path, last)))
        counts["new reviews"] = documents.hold(ws.db, source, reviews(), reread=reread).new
    run.counts.update(counts, files=1)


def files_at(root: Path) -> list[Path]:
    """A folder's files come without hidden ones, or the locks that spreadsheet programs leave."""
    try:
        root.stat()
    except OSError as error:
        raise InputError(f"Cannot read {root}: {error.strerror}.") from error
    if not root.is_dir():
        return [root]
    found = sorted(
        path
        for path in root.rglob("*")
        if (files.file_type(path) in files.READERS or is_page_file(path))
        and not any(part.startswith((".", "~$")) for part in path.parts[len(root.parts) :])
        and path.is_file()
    )
    if not found:
        raise InputError(f"{root} holds no files of reviews or pages.")
    return found


def _name(path: Path) -> str:
    """A path as text, even if its name came from a system with another encoding."""
    return bytes(path).decode(errors="backslashreplace")


def _fingerprint(path: Path) -> str:
    with suppress(OSError):  # reading it will name the cause
        stat = path.stat()
        return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
    return ""


def _plain(columns: Columns) -> dict[str, Any]:
    """The settings that were given, as they come back from the database."""
    return json.decode(json.encode(columns), type=dict[str, Any])


def _batches(path: Path, reading: Reading) -> Iterator[list[Document]]:
    reviews = files.read(path, typed(reading.used or {}, Columns, path))
    while batch := list(islice(reviews, BATCH)):
        yield batch


def _standing(review: Document) -> str:
    if (share := review.share) is None:
        return "unrated"
    return "high" if share >= HIGH else "low" if share <= LOW else "middle"
