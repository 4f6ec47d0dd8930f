"""The search API of a MediaWiki site: by default, Wikipedia in the project's language."""

import html
import re
from typing import ClassVar
from urllib.parse import quote, urljoin

import httpx
from msgspec import Struct, field

from lexmine.configs.job import Job
from lexmine.core.errors import SourceError
from lexmine.core.progress import log
from lexmine.crawler.search.service import Finder, HitCounter, Hits, Result, ResultPage

LIMIT = 500
LAST_OFFSET = 10_000
MAX_LAG = 5
"""Seconds by which a wiki's database may lag before it turns us away, as it asks of bots."""
ANONYMOUS_DELAY = 6.5
"""Wikimedia allows 10 calls a minute without a contact, and 200 with one."""

_LAGGED = re.compile(rb'"code": ?"maxlag"')


class _WikiHit(Struct):
    title: str
    snippet: str = ""


class _Site(Struct, frozen=True):
    server: str = ""
    articlepath: str = "index.php?title=$1"


class _Info(Struct, frozen=True):
    totalhits: Hits | None = None
    approximate_totalhits: object = False
    """Present, even if empty, when the wiki stopped counting early."""


class _WikiQuery(Struct):
    search: list[_WikiHit]
    searchinfo: _Info = _Info()
    general: _Site = _Site()


class _WikiAnswer(Struct):
    query: _WikiQuery | None = None
    error: dict[str, object] = field(default_factory=dict)
    warnings: dict[str, object] = field(default_factory=dict)
    further: object = field(name="continue", default=None)


class MediaWiki(Finder, HitCounter):
    name = "mediawiki"
    url = "https://{lang}.wikipedia.org/w/api.php"
    advice: ClassVar = dict.fromkeys(
        (403, 429), "Wikimedia allows more calls when the job gives your `contact`."
    )

    def __init__(self, client: httpx.Client, job: Job) -> None:
        self.delay = 0.5 if job.contact else ANONYMOUS_DELAY
        super().__init__(client, job)
        if not job.contact and httpx.URL(self.url).host.endswith(".wikipedia.org"):
            log.warning("Wikimedia asks who calls it. Set `contact` in the job.")
            self._client.delay = max(self.delay, ANONYMOUS_DELAY)

    def find(self, query: str, page: int) -> ResultPage:
        answer, found = self._search(query, srlimit=LIMIT, sroffset=page * LIMIT, meta="siteinfo")
        address = urljoin(self.url, found.general.server + found.general.articlepath)
        results = [
            Result(
                address.replace("$1", quote(hit.title.replace(" ", "_"), safe="/:(),")),
                html.unescape(re.sub(r"<[^<>]*>", "", hit.snippet)),
            )
            for hit in found.search
        ]
        return ResultPage(results, bool(answer.further) and (page + 1) * LIMIT < LAST_OFFSET)

    def count(self, phrase: str) -> int | None:
        answer, found = self._search(f'"{phrase}"', srlimit=1)
        total = found.searchinfo.totalhits
        if total is None or "search" in answer.warnings:  # as when it timed out
            raise SourceError(f"{self.name} at {self.url} gave no full count of {phrase!r}.")
        return total if found.searchinfo.approximate_totalhits is False else None

    def _is_busy(self, body: bytes) -> bool:
        return _LAGGED.search(body) is not None

    def _search(self, query: str, **params: object) -> tuple[_WikiAnswer, _WikiQuery]:
        params |= {"action": "query", "list": "search", "format": "json", "srsearch": query}
        params |= {"srwhat": "text", "srprop": "snippet", "srinfo": "totalhits", "maxlag": MAX_LAG}
        answer = self._ask(_WikiAnswer, params=params)
        if answer.error or answer.query is None:
            reason = answer.error.get("info", "no results field")
            raise SourceError(f"{self.name} at {self.url} reports an error: {reason}")
        return answer, answer.query
