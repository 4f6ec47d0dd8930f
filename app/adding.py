"""Adding files of reviews."""

import json
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from lexmine.configs.columns import Columns
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import InputError
from lexmine.core.progress import progress
from lexmine.core.records import HIGH, LOW, Document
from lexmine.crawler import files
from lexmine.crawling import Crawling
from lexmine.db import documents
from lexmine.db.documents import Reading
from lexmine.db.runs import Run
from lexmine.workspace import PathName

BATCH = 2000
"""Reviews in one transaction."""


class Adding(Crawling):
    """Adding files of reviews."""

    def add(self, *paths: PathName, **columns: Any) -> Run:
        """Add files, and folders of files. Keywords name columns, as the job's `[columns]` does.

        The keywords are remembered for these files, and hold until others are given.
        """
        given = merged({}, columns)
        typed(given, Columns, "The columns")
        with self._running("add", create=True) as run:
            for path in paths:
                with self._trying(run):
                    self._add_path(Path(path).expanduser().resolve(), given, run)
        return run

    def _add_path(self, root: Path, given: dict[str, Any], run: Run) -> None:
        if not root.exists():
            raise InputError(f"{root} does not exist.")
        found = _files_in(root) if root.is_dir() else [root]
        if not found:
            raise InputError(f"{root} holds no files of reviews.")
        with progress(f"Reading {root.name}", unit="reviews") as advance:
            for path in found:
                with self._trying(run):
                    for count in self._add_file(path, root, given, run):
                        advance(count)

    def _add_file(self, path: Path, root: Path, given: dict[str, Any], run: Run) -> Iterator[int]:
        """Store a file's reviews, and give the size of each batch."""
        last = documents.last_reading(self.db, str(path), str(root))
        given = given or last.given
        used = json.loads(msgspec.json.encode(self.job.columns)) | given
        columns, stat = typed(used, Columns, "The columns"), path.stat()
        used = json.loads(msgspec.json.encode(columns))
        reading = Reading(f"{stat.st_size} {stat.st_mtime_ns}", given, used)
        if (reading.fingerprint, used) == (last.fingerprint, last.used):
            run.counts["unchanged files"] += 1
            return
        if last.used not in (None, used):
            deque(files.read(path, columns), maxlen=0)  # wrong options must take nothing away
            self._withdraw(path, root, last)
        for batch in _batches(files.read(path, columns)):
            source = documents.source_id(self.db, str(path), str(root))
            documents.note_reading(self.db, source, replace(reading, fingerprint=None))
            run.counts["new reviews"] += documents.hold(self.db, source, batch)
            run.counts.update(Counter(map(_standing, batch)), reviews=len(batch))
            yield len(batch)
        documents.note_reading(self.db, documents.source_id(self.db, str(path), str(root)), reading)
        run.counts["files"] += 1

    def _withdraw(self, path: Path, root: Path, last: Reading) -> None:
        """Take back what the old options make of the file, but not what it held in earlier days."""
        source = documents.source_id(self.db, str(path), str(root))
        documents.note_reading(self.db, source, replace(last, fingerprint=None))
        with suppress(InputError):
            for batch in _batches(files.read(path, typed(last.used or {}, Columns, path))):
                documents.release(self.db, source, batch)


def _files_in(folder: Path) -> list[Path]:
    """Without hidden files, or the locks that spreadsheet programs leave."""
    return sorted(
        path
        for path in folder.rglob("*")
        if files.file_type(path) in files.READERS
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def _batches(reviews: Iterator[Document]) -> Iterator[list[Document]]:
    while batch := list(islice(reviews, BATCH)):
        yield batch


def _standing(review: Document) -> str:
    if (share := review.share) is None:
        return "unrated"
    return "high" if share >= HIGH else "low" if share <= LOW else "middle"
