"""Asking one site for pages politely: robots.txt (RFC 9309), a delay, and backing off."""

import asyncio
import time
from collections.abc import Callable, Mapping
from urllib.parse import urljoin

from protego import Protego

from lexmine.core.errors import SourceError
from lexmine.crawler.archives import MAX_PAGE
from lexmine.crawler.http import ATTEMPTS, ROBOT, is_transient, retry_after
from lexmine.crawler.sites.spider import RefusedError, Reply, SiteSpider, follow

BACKOFF = 1.0
"""Seconds added to the delay after a failure. They double with each one, and halve on success."""
MAX_BACKOFF = 60.0
MAX_WAIT = 300.0
"""A site that asks for a longer wait than this is left for a later run."""
MAX_PAUSE = 7 * 86_400
ROBOTS_LIFE = 86_400
ROBOTS_SIZE = 1_000_000


class LaterError(Exception):
    """The next request has to wait for another run."""


class Politeness:
    """Sends one request at a time. `remember` is told of each wait that should outlast the run."""

    def __init__(
        self,
        spider: SiteSpider,
        delay: float,
        resume: float,
        deadline: float,
        remember: Callable[[float], None],
    ) -> None:
        self._spider, self._delay, self._deadline, self._remember = (
            spider,
            delay,
            deadline,
            remember,
        )
        self._resume = resume
        self._backoff = 0.0
        self._robots: dict[str, tuple[float, Protego]] = {}

    async def rules(self, url: str) -> Protego:
        """The robots.txt that covers a URL. Raises SourceError while it cannot be had."""
        location = urljoin(url, "/robots.txt")
        if location not in self._robots or self._robots[location][0] < time.time():
            rules = Protego.parse(await self._robots_text(location))
            self._robots[location] = time.time() + ROBOTS_LIFE, rules
            rate = rules.request_rate(ROBOT)
            asked = rate.seconds / rate.requests if rate and rate.requests else 0
            self._delay = max(self._delay, asked, rules.crawl_delay(ROBOT) or 0)
            if self._delay < MAX_WAIT:  # or no run would get past robots.txt
                self._resume = max(self._resume, time.time() + self._delay)
        return self._robots[location][1]

    async def get(
        self, url: str, headers: Mapping[str, str] | None = None, limit: int = MAX_PAGE
    ) -> Reply:
        """An answer that is no passing failure. Raises SourceError if a few tries bring none."""
        for _ in range(ATTEMPTS):
            await self._wait()
            began, asked = time.time(), 0.0
            try:
                reply = await self._spider.download(url, headers, limit)
            except RefusedError:
                self._pause(0)
                raise
            except SourceError as error:
                problem = str(error)
            else:
                if not is_transient(reply.status):
                    self._backoff /= 2
                    self._pause(time.time() - began if self._delay else 0)  # slow when it is slow
                    return reply
                problem = f"the server answered {reply.status}"
                asked = retry_after(reply.headers)
            self._backoff = min(max(2 * self._backoff, BACKOFF), MAX_BACKOFF)
            self._pause(asked)
        raise SourceError(problem)

    async def _robots_text(self, location: str) -> str:
        try:
            reply = await follow(self.get, location)
        except RefusedError as error:
            if error.outcome == "redirect loop":
                return ""
            raise
        return reply.body[:ROBOTS_SIZE].decode("utf-8-sig", "replace") * (reply.status < 300)

    def _pause(self, asked: float) -> None:
        now, owed = time.time(), min(max(self._delay, asked), MAX_PAUSE)
        self._resume = now + min(max(owed, self._delay + self._backoff), MAX_PAUSE)
        if owed:
            self._remember(now + owed)

    async def _wait(self) -> None:
        wait = self._resume - time.time()
        if wait > MAX_WAIT:
            until = time.strftime("%Y-%m-%d %H:%M", time.localtime(self._resume))
            raise LaterError(f"it asks us to wait until {until}")
        if self._resume > self._deadline:
            raise LaterError
        if wait > 0:
            await asyncio.sleep(wait)
