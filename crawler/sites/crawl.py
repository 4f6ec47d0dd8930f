"""One run's crawl: every site at once, under one budget."""

import asyncio
from concurrent.futures import Future
from contextlib import nullcontext
from functools import partial

from lexmine.core.urls import site_of
from lexmine.crawler.sites.outing import Outing
from lexmine.crawler.sites.spider import CONNECTIONS, SiteSpider, run_spider
from lexmine.crawler.sites.visit import Visit
from lexmine.db import frontier


def crawl(outing: Outing, queued: bool, contact: str | None, stop: Future[None]) -> None:
    """Visit the sites of the start URLs, and those of `queued` search results."""
    work = partial(_visit_all, outing, queued)
    run_spider(work, outing.starts, contact=contact, timeout=outing.settings.timeout, stop=stop)


async def _visit_all(outing: Outing, queued: bool, spider: SiteSpider) -> None:
    db, starts = outing.db, outing.starts
    frontier.begin(db, starts, outing.settings, outing.began)
    sites = [*map(site_of, starts), *(frontier.queued_sites(db, outing.began) if queued else ())]
    visits = {site: Visit(outing, spider, site) for site in dict.fromkeys(sites)}
    strangers = asyncio.Semaphore(CONNECTIONS)

    async def run(visit: Visit) -> None:
        async with nullcontext() if visit.named else strangers:
            await visit.run()

    try:
        # One site's pages and redirects may give more work to another that has finished.
        while busy := [visit for visit in visits.values() if visit.look_for_work()]:
            async with asyncio.TaskGroup() as group:
                for visit in busy:
                    group.create_task(run(visit))
            for site in frontier.queued_sites(db, outing.began) if queued else ():
                if site not in visits:
                    visits[site] = Visit(outing, spider, site)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    for visit in visits.values():
        visit.report()
    frontier.end(db)
