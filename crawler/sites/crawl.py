"""One run's crawl: every site at once, under one budget."""

import asyncio
from concurrent.futures import Future
from contextlib import nullcontext
from functools import partial

from lexmine.core.urls import site_of
from lexmine.crawler.sites.site_crawler import SiteCrawler
from lexmine.crawler.sites.spider import CONNECTIONS, SiteSpider, run_spider
from lexmine.crawler.sites.state import CrawlState
from lexmine.db import frontier, sites


def crawl(state: CrawlState, queued: bool, contact: str | None, stop: Future[None]) -> None:
    """Crawl the sites of the start URLs, and those of `queued` search results."""
    work = partial(_crawl_all, state, queued)
    run_spider(work, state.starts, contact=contact, timeout=state.settings.timeout, stop=stop)


async def _crawl_all(state: CrawlState, queued: bool, spider: SiteSpider) -> None:
    db, starts = state.db, state.starts
    frontier.begin(db, starts, state.settings, state.began)
    for site in state.named:
        sites.retry_failing(db, site)
    names = [*map(site_of, starts), *(frontier.queued_sites(db, state.began) if queued else ())]
    crawlers = {site: SiteCrawler(state, spider, site) for site in dict.fromkeys(names)}
    unnamed_slots = asyncio.Semaphore(CONNECTIONS)

    async def run(crawler: SiteCrawler) -> None:
        async with nullcontext() if crawler.named else unnamed_slots:
            await crawler.run()

    try:
        # One site's pages and redirects may give more work to another that has finished.
        while busy := [crawler for crawler in crawlers.values() if crawler.look_for_work()]:
            async with asyncio.TaskGroup() as group:
                for crawler in busy:
                    group.create_task(run(crawler))
            for site in frontier.queued_sites(db, state.began) if queued else ():
                if site not in crawlers:
                    crawlers[site] = SiteCrawler(state, spider, site)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    for crawler in crawlers.values():
        crawler.report()
    frontier.end(db)
