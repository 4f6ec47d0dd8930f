"""Adding files of reviews."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path
from shlex import quote
from stat import S_ISDIR
from typing import Any

from msgspec import json

from lexmine.configs.columns import Columns
from lexmine.configs.job import anchored
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import InputError
from lexmine.core.progress import log, progress
from lexmine.core.records import HIGH, LOW, Document
from lexmine.core.workers import without_collector
from lexmine.crawler import files
from lexmine.crawler.archives import is_page_file
from lexmine.crawler.files.reviews import Reviews
from lexmine.crawler.files.scales import Earlier
from lexmine.db import documents, sources
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.db.sources import FileState, Options
from lexmine.stages.pages import path_name, stat_of, store_files
from lexmine.stages.series import SharedScales
from lexmine.workspace import PathName, Workspace

_RATED = attrgetter("rating", "best", "worst")


def add(ws: Workspace, *paths: PathName, where_needed: bool = False, **columns: Any) -> Run:
    """With `where_needed`, the columns apply only to files that cannot be read without them."""
    given = plain(typed(merged({}, columns), Columns, "The columns"))
    with ws.running("add", create=True) as run:
        adder, pages = _Adder(ws, run, given, where_needed), list[Path]()
        for path in paths:
            with ws.trying(run):
                root = Path(anchored(str(path), Path.cwd()))
                found = files_at(root)
                pages += filter(is_page_file, found)
                adder.add([each for each in found if not is_page_file(each)], root)
        if where_needed and given and not adder.needed:
            log.warning("No file needed these options. To change how one is read, name it too.")
        if pages:
            store_files(ws, pages, run)
    return run


class _Adder:
    """Stores files of reviews, each whole or not at all."""

    def __init__(self, ws: Workspace, run: Run, given: dict[str, Any], where_needed: bool) -> None:
        self._ws, self._run, self._given, self._where_needed = ws, run, given, where_needed
        self._scales = SharedScales(ws.db)
        self.needed = False

    def add(self, paths: list[Path], root: Path) -> None:
        """Read those of one root's files that have changed, or whose options have."""
        due = []
        for path in paths:
            last = sources.last_state(self._ws.db, path_name(path), path_name(root))
            state = self._state(path, last, {} if self._where_needed else self._given)
            if (state.fingerprint, state.used) == (last.fingerprint, last.used):
                self._run.counts["unchanged files"] += 1
            else:
                due.append((path, last, state))
        if not due:
            return
        with progress(f"Reading {path_name(root)}", unit="reviews") as advance:
            for path, last, state in due:
                with self._ws.trying(self._run):
                    earlier = self._scales.earlier(state.location, state.origin)
                    if (
                        self._where_needed
                        and self._given
                        and not _can_be_read(path, state, earlier)
                    ):
                        state, self.needed = self._state(path, last, self._given), True
                    self._store(path, last, state, earlier, advance)

    def _state(self, path: Path, last: FileState, given: dict[str, Any]) -> FileState:
        options, job = _added_up(last.given, given), plain(self._ws.job.columns)
        used = [job | each for each in options]
        return replace(last, fingerprint=fingerprint(path), given=options, used=used)

    def _store(
        self,
        path: Path,
        last: FileState,
        state: FileState,
        earlier: Earlier | None,
        advance: Callable[[int], object],
    ) -> None:
        db, counts = self._ws.db, Counter[str]()
        with transaction(db), without_collector():
            source = sources.put_state(db, state)
            # New options replace what the old ones make of the file, not rows of earlier days.
            if reread := _is_correction(last, state) and _can_be_read(path, last, earlier):
                documents.hold(db, source, chain(*_parts(path, last, earlier)))
            parts = _parts(path, state, None if reread else earlier)
            reviews = _counted(chain(*parts), counts, advance)
            held = documents.hold(db, source, reviews, reread=reread)
            sources.put_state(db, replace(state, guessed=any(part.guessed for part in parts)))
            self._scales.learn(state.location, state.origin)
        for part in parts:
            part.report()
        missing = 0 if reread else held.missing
        if missing:
            log.info(
                "%s no longer holds %s of its reviews. They stay in the project until you run: "
                "lexmine forget %s --missing %s",
                *(path, f"{missing:,}", quote(str(self._ws.path)), quote(state.location)),
            )
        counts.update({"files": 1, "new reviews": held.new})
        changes = {"corrected reviews": held.changed, "missing reviews": missing}
        changes["bad rows"] = sum(part.bad_rows for part in parts)
        self._run.counts.update(counts + Counter(changes))


def _added_up(earlier: Options, given: dict[str, Any]) -> Options:
    """Options join the earlier ones. Each named sheet has its own, at first the last one's."""
    if "sheet" not in given:
        return [each | given for each in earlier]
    sheets = {each["sheet"]: each for each in earlier if "sheet" in each}
    sheets[given["sheet"]] = sheets.get(given["sheet"], earlier[-1]) | given
    return list(sheets.values())


def _is_correction(last: FileState, state: FileState) -> bool:
    """Whether other options now read all the sheets that were read before."""
    before, now = ({each.get("sheet") for each in s.used or ()} for s in (last, state))
    return bool(before) and before <= now and last.used != state.used


def _parts(path: Path, state: FileState, earlier: Earlier | None) -> list[Reviews]:
    return [files.reviews(path, typed(each, Columns, path), earlier) for each in state.used or ()]


def _can_be_read(path: Path, state: FileState, earlier: Earlier | None) -> bool:
    with suppress(InputError):
        deque(chain(*_parts(path, state, earlier)), maxlen=0)
        return True
    return False


def _counted(
    reviews: Iterator[Document], counts: Counter[str], advance: Callable[[int], object]
) -> Iterator[Document]:
    while batch := list(islice(reviews, documents.BATCH)):
        counts["reviews"] += len(batch)
        for (rating, best, worst), count in Counter(map(_RATED, batch)).items():
            counts[_standing(Document(rating=rating, best=best, worst=worst))] += count
        advance(len(batch))
        yield from batch


def files_at(root: Path) -> list[Path]:
    """A folder's files come without hidden ones, or the locks that spreadsheet programs leave."""
    if not S_ISDIR(stat_of(root).st_mode):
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


def fingerprint(path: Path) -> str:
    with suppress(OSError):  # reading it will name the cause
        stat = path.stat()
        return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
    return ""


def plain(columns: Columns) -> dict[str, Any]:
    """The settings that were given, as they come back from the database."""
    return json.decode(json.encode(columns), type=dict[str, Any])


def _standing(review: Document) -> str:
    if (share := review.share) is None:
        return "unrated"
    return "high" if share >= HIGH else "low" if share <= LOW else "middle"
