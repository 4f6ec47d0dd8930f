"""What every provider shares: paced, bounded and retried calls that give typed answers."""

import re
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

import httpx
import msgspec

from lexmine.configs.job import Job
from lexmine.core.errors import ConfigError, SourceError
from lexmine.core.tokens import fold
from lexmine.crawler.http import retry_after

Answer = TypeVar("Answer")
Hits = Annotated[int, msgspec.Meta(ge=0, le=2**62)]

ATTEMPTS = 3
MAX_WAIT = 90.0
"""Seconds. A longer Retry-After ends the provider's work for this run."""
MAX_SECONDS = 120.0
MAX_BYTES = 20_000_000

_SYNTAX = re.compile(r'["\\*?~!:<>|()]')


class ServiceRefusedError(SourceError):
    """The service will answer no further query in this run."""


@dataclass(frozen=True, slots=True)
class Result:
    url: str
    snippet: str = ""


@dataclass(frozen=True, slots=True)
class ResultPage:
    """One page of results."""

    results: list[Result]
    more: bool
    trouble: str = ""
    """Why the page is incomplete, and should be asked for again."""


def plain(text: str) -> str:
    """Words that no service takes for an operator or a command."""
    return fold(" ".join(word.lstrip("-+") for word in _SYNTAX.sub(" ", fold(text)).split()))


class Service:
    name: ClassVar[str]
    url = ""
    """The default address, in which `{lang}` is the project's language."""
    delay = 1.0
    """The default seconds between two calls."""
    advice: ClassVar[dict[int, str]] = {}
    """What to do about a status."""

    def __init__(self, client: httpx.Client, job: Job) -> None:
        self.url = job.search.urls.get(self.name) or self.url.format(lang=job.lang)
        if not self.url:
            raise ConfigError(
                f'Give the address of your {self.name} with --url, or as {self.name} = "..." in '
                "the job's [search.urls] table."
            )
        if job.search.delay is not None:
            self.delay = job.search.delay
        self._client, self._job, self._ready = client, job, 0.0

    def _ask(self, shape: type[Answer], method: str = "GET", **request: Any) -> Answer:
        for attempt in range(1, ATTEMPTS + 1):
            time.sleep(max(0.0, self._ready - time.monotonic()))
            status, wait = 0, 0.0
            try:
                response, body = self._call(method, request)
                status, wait = response.status_code, self._wait(response.headers)
                problem = f"answered {status}"
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                problem = f"did not answer ({error or type(error).__name__})"
            if status == 200:
                self._ready = time.monotonic() + self.delay
                return self._decoded(body, shape)
            if wait > MAX_WAIT or (0 < status < 500 and status != 429):
                break
            self._ready = time.monotonic() + max(wait, self.delay * 2**attempt)
        if wait > MAX_WAIT:
            problem += f", and asks for a pause of {wait:,.0f} seconds"
        message = f"{self.name} at {self.url} {problem}. {self.advice.get(status, '')}".strip()
        if 300 <= status < 400:
            message += " Redirects are not followed: give the address that it leads to."
        self._ready = max(self._ready, time.monotonic() + self.delay)
        passing = wait <= MAX_WAIT and (status in (0, 400) or status >= 500)
        raise SourceError(message) if passing else ServiceRefusedError(message)

    def _call(self, method: str, request: dict[str, Any]) -> tuple[httpx.Response, bytearray]:
        body, deadline = bytearray(), time.monotonic() + MAX_SECONDS
        with self._client.stream(method, self.url, follow_redirects=False, **request) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_BYTES or time.monotonic() > deadline:
                    raise ServiceRefusedError(
                        f"{self.name} at {self.url} sent more than {MAX_BYTES // 10**6} MB, or "
                        f"for longer than {MAX_SECONDS:.0f} seconds."
                    )
        return response, body

    def _wait(self, headers: httpx.Headers) -> float:
        """The seconds for which the service asks to be left alone."""
        return retry_after(headers.get("Retry-After"))

    def _decoded(self, body: bytearray, shape: type[Answer]) -> Answer:
        try:
            return msgspec.json.decode(body, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise SourceError(f"{self.url} does not answer as {self.name} does: {error}.") from None


class Finder(Service, ABC):
    gives_snippets = True
    """False where results may not be kept: the provider then only finds pages to crawl."""

    @abstractmethod
    def find(self, query: str, page: int) -> ResultPage:
        """Pages count from 0."""


class HitCounter(Service, ABC):
    @property
    def corpus(self) -> str:
        """Names what is counted in."""
        return self.url

    @abstractmethod
    def count(self, phrase: str) -> int:
        """The hits of an exact phrase. A failure raises, and is never zero."""
