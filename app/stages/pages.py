"""Turning stored pages and saved files into documents."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

import msgspec

from lexmine.configs.pack import Pack
from lexmine.configs.selectors import Selectors
from lexmine.core.errors import InputError
from lexmine.core.progress import progress
from lexmine.core.workers import Workers, without_collector
from lexmine.crawler import appearance, archives
from lexmine.db import pages, readings
from lexmine.db.connection import Database, transaction
from lexmine.db.documents import Held
from lexmine.db.pages import Page
from lexmine.db.readings import PageContent
from lexmine.db.runs import Run
from lexmine.miner import pages as page_reading
from lexmine.workspace import Workspace

BATCH = 8
"""Pages that a worker is given at a time."""


@dataclass(frozen=True, slots=True)
class PageReader:
    """All that a worker needs to read pages."""

    pack: Pack
    selectors: tuple[Selectors, ...]
    digest: str

    @property
    def name(self) -> str:
        """Changes whenever the result of reading might."""
        return f"{page_reading.VERSION} {self.digest}"

    @without_collector()
    def read(self, page: Page) -> PageContent:
        from lexmine.miner.pages.reader import read_page

        try:
            reading = read_page(
                body := page.body,
                page.url,
                content_type=page.content_type,
                pack=self.pack,
                selectors=self.selectors,
            )
        except Exception as error:  # one odd page must not stop this run and every later one
            problem = str(error) if isinstance(error, InputError) else repr(error)
            return PageContent(self.name, page.digest, "unreadable", problem=problem)
        foreign = not reading.documents and reading.lang not in ("", self.pack.lang)
        content = PageContent(
            self.name,
            page.digest,
            "in another language" if foreign else "read",
            reading.lang,
            reading.documents,
            foreign=reading.foreign,
            closed=appearance.is_closed(body),
            site=appearance.site(page.url, body),
            scale=reading.scale,
            scale_assumed=reading.scale_assumed,
            selected="selectors" in reading.found_by,
        )
        if content.reviews or (foreign and len(body) > 10 * appearance.LITTLE):
            return content
        text = " ".join(each.text for each in reading.documents)
        return replace(content, barrier=appearance.barrier(body, text))

    def read_all(self, batch: list[Page]) -> list[PageContent]:
        """An empty batch warms a worker up."""
        if not batch:
            _warm_up(self.pack.folder)
        return [self.read(page) for page in batch]

    def read_shard(
        self, shard: archives.ArchiveShard, keep: bool
    ) -> tuple[list[tuple[Page, PageContent]], str | None]:
        """Each page with its content, and what stopped the reading, if anything did."""
        found = []
        try:
            for page in archives.read_shard(shard):
                found.append((page if keep else replace(page, packed=None), self.read(page)))
        except InputError as error:
            return found, str(error)
        return found, None


@cache
@without_collector()
def _warm_up(folder: str) -> None:
    from lexmine.miner.pages.reader import prepare

    prepare(folder)


class ReadQueue:
    """Pages that one thread hands in, and another has the workers read."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[tuple[Page, Future[PageContent]] | None] = SimpleQueue()
        self._sent: SimpleQueue[Future[PageContent]] = SimpleQueue()

    def submit(self, page: Page) -> Future[PageContent]:
        self._waiting.put((page, content := Future[PageContent]()))
        return content

    def close(self) -> None:
        self._waiting.put(None)

    def serve(self, workers: Workers, reader: PageReader, begin: Callable[[], object]) -> None:
        """Call `begin` while the workers start, then read until the queue is closed."""
        for contents in workers.map(reader.read_all, self._batches(begin)):
            for content in contents:
                if (future := self._sent.get()).set_running_or_notify_cancel():
                    future.set_result(content)

    def _batches(self, begin: Callable[[], object]) -> Iterator[list[Page]]:
        """While results are out it gives empty batches, not waits, so that they are collected."""
        yield from ([], [])
        begin()
        while True:
            batch = []
            for _ in range(min(BATCH, self._waiting.qsize()) or self._sent.empty()):
                if (item := self._waiting.get()) is None:
                    return
                batch.append(item[0])
                self._sent.put(item[1])
            yield batch


def read_pages(ws: Workspace, run: Run) -> None:
    """Read the stored pages that are new, have changed, or were read in another way.

    Call it before storing pages too: a body must be read, by today's reader, before it is replaced.
    """
    if pages.exist(ws.db):
        _read_stored(ws, page_reader(ws), run)
        readings.settle_scales(ws.db)


def _read_stored(ws: Workspace, reader: PageReader, run: Run) -> None:
    if not (unread := pages.unread(ws.db, reader.name)):
        return
    loaded = (pages.load(ws.db, source) for source in unread)
    batches = iter(lambda: list(islice(loaded, BATCH)), [])
    sources = iter(unread)
    with ws.workers() as workers, progress("Reading", len(unread), "pages") as advance:
        for contents in workers.map(reader.read_all, batches):
            with transaction(ws.db):
                for content in contents:
                    record(ws, run, ws.db, next(sources), content)
            advance(len(contents))


def store_files(ws: Workspace, paths: Iterable[Path], run: Run) -> None:
    """Store and read the pages of HTML files and archives, unless they have not changed."""
    reader, keep = page_reader(ws), ws.job.crawl.keep_pages
    states, shards = dict[Path, str](), list[archives.ArchiveShard]()
    for path in dict.fromkeys(paths):
        with ws.trying(run):
            stat = stat_of(path)
            state = f"{stat.st_size} {stat.st_mtime_ns} {keep or reader.name}"
            if pages.fingerprint(ws.db, path_name(path)) == state:
                run.counts["unchanged files"] += 1
            else:
                states[path] = state
                shards += archives.shards(path, stat.st_size)
    if not shards:
        return
    read_pages(ws, run)
    with ws.workers() as workers, progress("Reading pages", unit="pages") as advance:
        results = workers.map(partial(reader.read_shard, keep=keep), shards)
        damaged = set()
        for shard, (found, problem) in zip(shards, results, strict=True):
            path, name = shard.path, path_name(shard.path)
            if found and not archives.is_archive(path) and found[0][1].problem:
                problem = f"{name}: {found[0][1].problem}"
            with transaction(ws.db):
                for page, content in found:
                    location = f"{page.url} in {name}" if archives.is_archive(path) else name
                    source, _ = pages.store(ws.db, location, name, page, keep=keep)
                    record(ws, run, ws.db, source, content)
                if problem and path not in damaged:
                    damaged.add(path)
                    with ws.trying(run):
                        raise InputError(problem)
                if shard.last and path not in damaged:
                    pages.set_fingerprint(ws.db, name, name, states[path])
                    run.counts["files"] += 1
            advance(len(found))
    readings.settle_scales(ws.db)


def record(ws: Workspace, run: Run, db: Database, source: int, content: PageContent) -> Held:
    held = readings.record(db, source, content, keep=ws.job.crawl.keep_pages)
    run.counts[f"pages {content.outcome}"] += 1
    run.counts["reviews on pages"] += content.reviews
    run.counts["reviews in another language"] += content.foreign
    run.counts["new documents"] += held.new
    run.counts["corrected documents"] += held.changed
    return held


def page_reader(ws: Workspace) -> PageReader:
    pack, cues = ws.pack.contents()
    digest = blake2b(msgspec.json.encode([pack, ws.job.selectors]), digest_size=8)
    digest.update(cues)
    return PageReader(ws.pack, ws.job.selectors, digest.hexdigest())


def stat_of(path: Path) -> os.stat_result:
    try:
        return path.stat()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def path_name(path: Path) -> str:
    """A path as text, even if its name came from a system with another encoding."""
    return bytes(path).decode(errors="backslashreplace")
