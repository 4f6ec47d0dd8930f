"""One run's crawl: every site at once, under one budget."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext

from lexmine.core.urls import site_of
from lexmine.crawler.sites.spider import CONNECTIONS, SiteSpider
from lexmine.crawler.sites.visit import Outing, Visit
from lexmine.db import frontier


async def crawl(outing: Outing, starts: Sequence[str], queued: bool, spider: SiteSpider) -> None:
    """Visit the sites of the start URLs, and those of `queued` search results."""
    db = outing.db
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
