"""A site's pages as Common Crawl last saw them, fetched without touching the site."""

import time
import zlib
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import quote

import httpx
import msgspec
from warcio.exceptions import ArchiveLoadFailed

from lexmine.configs.crawl import Crawl
from lexmine.core.errors import ConfigError, SourceError
from lexmine.core.progress import progress
from lexmine.core.urls import COMMON_CRAWL, site_of, start_url
from lexmine.crawler.archives import MAX_PAGE, is_html, read_records
from lexmine.crawler.http import CallError, PacedClient, client
from lexmine.db import frontier, pages, settings
from lexmine.db.connection import Database, transaction
from lexmine.db.pages import Page
from lexmine.db.runs import Run

INDEX = "https://index.commoncrawl.org"
DATA = "https://data.commoncrawl.org"
DELAY = 1.0
"""Seconds between calls, as the service asks."""
MAX_BYTES = 200_000_000
"""Of a page of the index."""


class Capture(msgspec.Struct, frozen=True):
    """A line of the index."""

    url: str
    filename: str
    offset: int
    length: int
    digest: str = ""
    status: str = ""
    mime: str = ""


class _Index(msgspec.Struct, frozen=True):
    id: str


class _Size(msgspec.Struct, frozen=True):
    pages: int = 0


class CommonCrawl:
    def __init__(self, client: httpx.Client) -> None:
        self._client = PacedClient(client, DELAY, MAX_BYTES)

    def latest(self) -> str:
        """The name of the newest index."""
        body = self._get(f"{INDEX}/collinfo.json")
        try:
            return msgspec.json.decode(body, type=list[_Index])[0].id
        except (msgspec.DecodeError, IndexError) as error:
            raise SourceError("Common Crawl gave no list of its indexes.") from error

    def captures(self, index: str, prefix: str) -> Iterator[Capture]:
        """The pages whose address begins so, such as `example.com/reviews`."""
        url = f"{INDEX}/{quote(index)}-index?output=json&url={quote(prefix, safe='/')}*"
        lines = msgspec.json.Decoder(Capture, strict=False)
        try:
            size = msgspec.json.decode(self._get(f"{url}&showNumPages=true") or "{}", type=_Size)
            for number in range(size.pages):
                for capture in lines.decode_lines(self._get(f"{url}&page={number}")):
                    if capture.status == "200" and is_html(capture.mime):
                        yield capture
        except msgspec.DecodeError as error:
            raise SourceError(f"Common Crawl's index gave a damaged answer: {error}.") from error

    def page(self, capture: Capture) -> Page | None:
        """None if the record is not there, is damaged or holds no page."""
        if not 0 < capture.length <= MAX_PAGE:
            return None
        span = f"bytes={capture.offset}-{capture.offset + capture.length - 1}"
        record = self._get(f"{DATA}/{quote(capture.filename)}", span)
        try:
            return next(read_records(BytesIO(record), zipped=True), None)
        except (ArchiveLoadFailed, EOFError, OSError, zlib.error):
            return None

    def _get(self, url: str, span: str | None = None) -> bytes:
        """Nothing for a 404. A server that ignores the range would send a gigabyte, left unread."""
        good, headers = (206, {"Range": span}) if span else (200, {})
        try:
            status, body = self._client.call("GET", url, (good, 404), headers=headers)
        except CallError as error:
            raise SourceError(f"Common Crawl {error} for {url}. The next run carries on.") from None
        return body if status == good else b""


def collect(db: Database, source: str, crawl: Crawl, contact: str | None, run: Run) -> None:
    """Store the captures of the newest index that differ from those that the project has."""
    prefix = source.removeprefix(COMMON_CRAWL)
    if "." not in site_of(start_url(f"http://{prefix}")):
        raise ConfigError(f"{source} names no site. Write {COMMON_CRAWL}example.com.")
    deadline, seen, fetched = time.time() + 60 * crawl.max_minutes, set[str](), 0
    with client(contact) as http, progress(source, unit="pages") as advance:
        service = CommonCrawl(http)
        index, checked = settings.get(db, "commoncrawl") or ("", 0)
        if checked + frontier.DAY < time.time():
            settings.put(db, "commoncrawl", [index := service.latest(), time.time()])
        state = f"{index} {crawl.include} {crawl.exclude}"
        if pages.fingerprint(db, source) == state:
            return
        for capture in service.captures(index, prefix if "/" in prefix else f"{prefix}/"):
            location = f"{capture.url} in {source}"
            if capture.url in seen or not crawl.wants(capture.url):
                continue
            seen.add(capture.url)
            if pages.fingerprint(db, location) == capture.digest:
                continue
            if fetched >= crawl.max_pages or time.time() > deadline:
                return
            page, fetched = service.page(capture), fetched + 1
            with transaction(db):
                if page:
                    pages.store(db, location, source, page, keep=crawl.keep_pages)
                pages.set_fingerprint(db, location, source, capture.digest)
            run.counts["pages fetched" if page else "pages damaged"] += 1
            advance(1)
        if not seen:
            raise SourceError(f"Common Crawl's index {index} has no wanted page of {prefix}.")
        pages.set_fingerprint(db, source, source, state)
