"""What every provider shares: paced, bounded and retried calls that give typed answers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar

import httpx
import msgspec

from lexmine.configs.job import Job
from lexmine.core.errors import ConfigError, SourceError
from lexmine.core.tokens import fold
from lexmine.crawler.http import CallError, PacedClient, retry_after

Answer = TypeVar("Answer")
Hits = Annotated[int, msgspec.Meta(ge=0, le=2**62)]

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
        self._client = PacedClient(client, self.delay, MAX_BYTES, self._wait, self._is_busy)
        self._job = job

    def _wait(self, headers: Mapping[str, str]) -> float:
        """The seconds for which the service asks to be left alone."""
        return retry_after(headers)

    def _is_busy(self, body: bytes) -> bool:
        """Whether an answer of status 200 asks us to try later."""
        return False

    def _ask(self, shape: type[Answer], method: str = "GET", **request: Any) -> Answer:
        try:
            _, body = self._client.call(method, self.url, **request)
        except CallError as error:
            advice = self.advice.get(error.status, "")
            if 300 <= error.status < 400:
                advice = "Redirects are not followed: give the address that it leads to."
            message = f"{self.name} at {self.url} {error}. {advice}".strip()
            raise (ServiceRefusedError if error.final else SourceError)(message) from None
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
    def count(self, phrase: str) -> int | None:
        """The hits of a phrase, or None if the service only estimates them. A failure raises."""
