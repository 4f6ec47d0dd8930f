"""A site's pages as Common Crawl last saw them, fetched without touching the site."""

import time
import zlib
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import quote

import httpx
import msgspec
from warcio.exceptions import ArchiveLoadFailed

from lexmine.core.errors import SourceError
from lexmine.crawler.archives import MAX_PAGE, is_html, read_records
from lexmine.crawler.http import retry_after
from lexmine.db.pages import Page

INDEX = "https://index.commoncrawl.org"
DATA = "https://data.commoncrawl.org"
DELAY = 1.0
"""Seconds between calls, as the service asks."""
ATTEMPTS = 4
PATIENCE = 300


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
        self._client, self._resume = client, 0.0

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
        for attempt in range(1, ATTEMPTS + 1):
            time.sleep(max(0, self._resume - time.monotonic()))
            wait = DELAY * 3**attempt
            try:
                with self._client.stream(
                    "GET", url, headers={"Range": span} if span else {}
                ) as got:
                    if got.status_code in (206 if span else 200, 404):
                        body = b"" if got.status_code == 404 else got.read()
                        self._resume = time.monotonic() + DELAY
                        return body
                    problem = f"it answered {got.status_code}"
                    wait = max(wait, retry_after(got.headers.get("retry-after")))
                    if (got.status_code < 500 and got.status_code != 429) or wait > PATIENCE:
                        break
            except httpx.HTTPError as error:
                problem = str(error) or type(error).__name__
            self._resume = time.monotonic() + wait
        raise SourceError(f"Common Crawl failed for {url}: {problem}. The next run carries on.")
