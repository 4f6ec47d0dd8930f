"""One run's settings and budget, and its ways to have pages read."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property

from lexmine.configs.crawl import Crawl
from lexmine.core.urls import site_of
from lexmine.db.connection import Database
from lexmine.db.documents import Held
from lexmine.db.pages import Page
from lexmine.db.readings import PageContent
from lexmine.db.runs import Run


@dataclass
class CrawlState:
    """What the site crawlers of a run share."""

    db: Database
    settings: Crawl
    run: Run
    starts: list[str]
    read: Callable[[Page], Future[PageContent]]
    record: Callable[[int, PageContent], Held]
    advance: Callable[[int], object]
    spent: int = 0
    began: float = field(default_factory=time.time)

    @cached_property
    def named(self) -> frozenset[str]:
        """The sites whose links are followed."""
        return frozenset(map(site_of, self.starts))

    @property
    def deadline(self) -> float:
        return self.began + 60 * self.settings.max_minutes

    @property
    def over(self) -> bool:
        return self.spent >= self.settings.max_pages or time.time() > self.deadline
