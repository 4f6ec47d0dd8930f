"""Brave's search API. Its terms restrict storing results, so it only finds pages to crawl."""

import os
import re
from collections.abc import Mapping
from typing import ClassVar

import httpx
from msgspec import Struct

from lexmine.configs.job import Job
from lexmine.core.errors import ConfigError
from lexmine.crawler.search.service import Finder, Result, ResultPage

KEY = "BRAVE_API_KEY"
LAST_PAGE = 9
_SAME_CODE = (
    "ar bg bn ca cs da de en es et eu fi fr gl gu he hi hr hu is it kn ko lt lv ml mr ms nb nl pa "
    "pl ro ru sk sl sr sv ta te th tr uk vi"
)
_OTHER_CODE = {"ja": "jp", "no": "nb", "pt": "pt-br", "zh": "zh-hans"}
LANGUAGES = {code: code for code in _SAME_CODE.split()} | _OTHER_CODE
"""Brave's `search_lang` for each language that it has. It refuses any other."""


class _BraveHit(Struct):
    url: str


class _Web(Struct, frozen=True):
    results: tuple[_BraveHit, ...] = ()


class _BraveQuery(Struct):
    more_results_available: bool = False


class _BraveAnswer(Struct):
    query: _BraveQuery
    web: _Web = _Web()


class Brave(Finder):
    name = "brave"
    url = "https://api.search.brave.com/res/v1/web/search"
    delay = 1.1
    gives_snippets = False
    advice: ClassVar = dict.fromkeys((401, 403, 422), f"Check the key in {KEY}.") | {
        429: "The plan's rate or monthly quota is spent."
    }

    def __init__(self, client: httpx.Client, job: Job) -> None:
        super().__init__(client, job)
        self._key = os.environ.get(KEY, "").strip()
        if not re.fullmatch(r"[!-~]+", self._key):  # httpx would quote a malformed one in its error
            raise ConfigError(f"Put your Brave key, and nothing else, in the variable {KEY}.")

    def find(self, query: str, page: int) -> ResultPage:
        params = {"q": query, "count": 20, "offset": page, "result_filter": "web"}
        if language := LANGUAGES.get(re.split("[-_]", self._job.lang)[0]):
            params["search_lang"] = language
        answer = self._ask(
            _BraveAnswer,
            params=params | {"spellcheck": False, "text_decorations": False},
            headers={"X-Subscription-Token": self._key, "Accept": "application/json"},
        )
        more = answer.query.more_results_available and page < LAST_PAGE
        return ResultPage([Result(hit.url) for hit in answer.web.results], more)

    def _wait(self, headers: Mapping[str, str]) -> float:
        """Each header has a value for the second and one for the month. A limit of 0 is none."""
        columns = (
            map(float, re.findall(r"\d+", headers.get(f"X-RateLimit-{name}", "")))
            for name in ("Limit", "Remaining", "Reset")
        )
        spent = [reset for limit, left, reset in zip(*columns, strict=False) if limit and not left]
        return max([super()._wait(headers), *spent])
