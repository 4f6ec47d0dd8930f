"""Fetches one page that the user has named."""

from lexmine.core.errors import SourceError
from lexmine.core.urls import start_url
from lexmine.crawler.sites.spider import Reply, SiteSpider, follow, run_spider


def fetch(url: str, contact: str | None = None) -> Reply:
    """The page at the end of the URL's redirects, under the crawl's limits."""

    async def work(spider: SiteSpider) -> Reply:
        return await follow(spider.download, start)

    start = start_url(url)
    try:
        reply = run_spider(work, [start], contact=contact)
    except SourceError as error:
        raise SourceError(f"Cannot fetch {url}: {str(error).rstrip('.')}.") from error
    if reply.status != 200:
        raise SourceError(f"Cannot fetch {url}: the server answered {reply.status}.")
    return reply
