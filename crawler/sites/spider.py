"""Scrapy, set up safely and run on an event loop of its own, so that it can run again and again."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar, cast
from urllib.parse import urldefrag, urljoin

from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerRunner
from scrapy.exceptions import DownloadCancelledError, IgnoreRequest

from lexmine.core.errors import SourceError
from lexmine.core.urls import canonical
from lexmine.crawler.archives import MAX_PAGE
from lexmine.crawler.http import user_agent
from lexmine.crawler.sites.addresses import GuardedLoop
from lexmine.crawler.sites.downloader import DownloadHandler

Result = TypeVar("Result")

CONNECTIONS = 16
MAX_REDIRECTS = 10

_MIDDLEWARE = "scrapy.downloadermiddlewares"
_SETTINGS = {
    "TWISTED_REACTOR_ENABLED": False,  # a reactor cannot be restarted
    "DOWNLOAD_HANDLERS": dict.fromkeys(("http", "https"), DownloadHandler)
    | dict.fromkeys(("data", "file", "ftp", "ftps", "s3")),
    "DOWNLOAD_WARNSIZE": 0,
    "CONCURRENT_REQUESTS": CONNECTIONS,
    # No consoles and no cookies. Retries, redirects and robots.txt go through the frontier.
    "EXTENSIONS_BASE": {},
    "SPIDER_MIDDLEWARES_BASE": {},
    "DOWNLOADER_MIDDLEWARES_BASE": {
        f"{_MIDDLEWARE}.downloadtimeout.DownloadTimeoutMiddleware": 1,
        f"{_MIDDLEWARE}.defaultheaders.DefaultHeadersMiddleware": 2,
        f"{_MIDDLEWARE}.httpcompression.HttpCompressionMiddleware": 3,
        f"{_MIDDLEWARE}.httpproxy.HttpProxyMiddleware": 4,
    },
    "STATS_DUMP": False,
}

logging.getLogger("scrapy").addHandler(logging.NullHandler())  # a run reports its own problems


class RefusedError(SourceError):
    """A URL is not fetched, for a reason that another try would not change."""

    def __init__(self, outcome: str, reason: str) -> None:
        super().__init__(reason)
        self.outcome = outcome


@dataclass(frozen=True, slots=True)
class Reply:
    """A server's answer, decompressed. The names of the headers are in lower case."""

    url: str
    status: int
    headers: Mapping[str, str]
    body: bytes
    directives: tuple[str, ...] = ()
    """Each X-Robots-Tag header."""

    @property
    def content_type(self) -> str | None:
        return self.headers.get("content-type")

    @property
    def redirect(self) -> str | None:
        if self.status in (301, 302, 303, 307, 308) and "location" in self.headers:
            with suppress(ValueError):
                return urldefrag(urljoin(self.url, self.headers["location"])).url
        return None


class SiteSpider(Spider):
    """Stays open while a piece of work downloads through it."""

    name = "lexmine"

    def __init__(self, work: Callable[["SiteSpider"], None], done: asyncio.Event) -> None:
        super().__init__()
        self._work, self._done = work, done
        self._connections = asyncio.Semaphore(CONNECTIONS)

    async def start(self) -> AsyncIterator[Any]:
        self._work(self)
        await self._done.wait()
        return
        yield

    async def download(
        self, url: str, headers: Mapping[str, str] | None = None, limit: int = MAX_PAGE
    ) -> Reply:
        """One request for a tidy URL. Raises SourceError if no whole answer comes."""
        loop, engine = cast(GuardedLoop, asyncio.get_running_loop()), self.crawler.engine
        assert engine
        try:
            if await loop.permits(url):
                request = Request(url, headers=headers, meta={"download_maxsize": limit})
                async with self._connections:
                    response = await engine.download_async(request)
                received = response.headers.items()
                found = {_text(name).lower(): _text(values[-1]) for name, values in received}
                directives = tuple(map(_text, response.headers.getlist("X-Robots-Tag")))
                return Reply(url, response.status, found, response.body, directives)
        except (DownloadCancelledError, IgnoreRequest) as error:
            raise RefusedError("too large", f"it is over {limit // 10**6} MB") from error
        except Exception as error:  # Scrapy's download errors share no base class
            raise SourceError(re.sub(" ssl:<.*?>", "", str(error) or repr(error))) from error
        raise RefusedError("private", f"{url} is at a private address that the job does not name")


async def follow(download: Callable[[str], Awaitable[Reply]], url: str) -> Reply:
    """The answer at the end of a URL's redirects."""
    for _ in range(MAX_REDIRECTS):
        reply = await download(url)
        if reply.redirect is None:
            return reply
        if canonical(url := reply.redirect) is None:
            raise RefusedError("not http", f"it leads to {url[:80]!r}, which is no web address")
    raise RefusedError("redirect loop", "its redirects do not end")


def run_spider(
    work: Callable[[SiteSpider], Coroutine[Any, Any, Result]],
    named: Iterable[str],
    *,
    contact: str | None = None,
    timeout: float = 30,
    stop: "Future[None] | None" = None,
) -> Result:
    """Run work that downloads. Completing `stop`, from any thread, cancels it at its next wait."""
    headers = {"User-Agent": user_agent(contact), "Accept": "text/html,*/*;q=0.8"}
    settings = _SETTINGS | {"DEFAULT_REQUEST_HEADERS": headers, "DOWNLOAD_TIMEOUT": timeout}

    async def main() -> Result:
        done, tasks = asyncio.Event(), list[asyncio.Task[Result]]()

        def begin(spider: SiteSpider) -> None:
            tasks.append(task := asyncio.create_task(work(spider)))
            task.add_done_callback(lambda _: done.set())
            if stop:
                asyncio.wrap_future(stop).add_done_callback(lambda _: task.cancel())

        await AsyncCrawlerRunner(settings).crawl(SiteSpider, begin, done)
        return tasks[0].result()

    with asyncio.Runner(loop_factory=lambda: GuardedLoop(named)) as runner:
        return runner.run(main())


def _text(header: bytes) -> str:
    return header.decode(errors="replace")
