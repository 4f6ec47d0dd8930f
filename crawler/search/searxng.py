"""SearXNG, a metasearch engine that the user hosts."""

from typing import ClassVar

import httpx
from msgspec import Struct

from lexmine.configs.job import Job
from lexmine.crawler.search.service import Finder, Result, ResultPage

FEW = 5
"""Fewer results than this, while an engine is blocked, are no full answer."""


class _SearXNGHit(Struct):
    url: str | None = None
    content: str | None = None


class _SearXNGAnswer(Struct):
    results: list[_SearXNGHit]
    unresponsive_engines: tuple[tuple[str, ...], ...] = ()


class SearXNG(Finder):
    name = "searxng"
    delay = 3.0
    advice: ClassVar = {
        403: "Add `json` to `search.formats` in its settings.yml, and restart it.",
        429: "Set `server.limiter: false` in its settings.yml: the limiter allows 4 calls an hour.",
    }

    def __init__(self, client: httpx.Client, job: Job) -> None:
        super().__init__(client, job)
        self.url = self.url.rstrip("/").removesuffix("/search") + "/search"

    def find(self, query: str, page: int) -> ResultPage:
        params = {"q": query, "format": "json", "pageno": page + 1, "language": self._job.lang}
        answer = self._ask(
            _SearXNGAnswer, params=params, headers={"Accept-Language": self._job.lang}
        )
        results = [Result(hit.url, hit.content or "") for hit in answer.results if hit.url]
        blocked = ", ".join(": ".join(engine) for engine in answer.unresponsive_engines)
        trouble = f"its engines did not respond ({blocked})" * bool(blocked and len(results) < FEW)
        return ResultPage(results, bool(results), trouble)
