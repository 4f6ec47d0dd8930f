"""Crawling sites, live or in Common Crawl."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial

from lexmine.configs.job import is_url
from lexmine.core.progress import log, progress
from lexmine.core.urls import COMMON_CRAWL, start_url
from lexmine.core.workers import without_collector
from lexmine.db import frontier
from lexmine.db.connection import connect
from lexmine.db.runs import Run
from lexmine.stages.pages import ReadQueue, page_reader, read_pages, record
from lexmine.workspace import Workspace


def crawl(
    ws: Workspace, *urls: str, max_pages: int | None = None, delay: float | None = None
) -> Run:
    given = [url if url.startswith(COMMON_CRAWL) else start_url(url) for url in urls]
    with ws.running("crawl", create=True) as run:
        sources = list(dict.fromkeys([*ws.job.sources, *urls]))
        ws.remember(sources=sources, crawl={"max_pages": max_pages, "delay": delay})
        given, starts = given or list(filter(is_url, sources)), []
        for url in given:
            with ws.trying(run):
                if not url.startswith(COMMON_CRAWL):
                    starts.append(start_url(url))
        read_pages(ws, run)
        if starts or (not urls and frontier.queued_sites(ws.db, time.time())):
            _crawl_sites(ws, starts, not urls, run)
        for url in given:
            with ws.trying(run):
                if url.startswith(COMMON_CRAWL):
                    from lexmine.crawler import commoncrawl

                    commoncrawl.collect(ws.db, url, ws.job.crawl, ws.job.contact, run)
        read_pages(ws, run)
    return run


def _crawl_sites(ws: Workspace, starts: list[str], queued: bool, run: Run) -> None:
    """A thread fetches and writes, while this one has the workers read what arrives.

    The thread can have an event loop even in a notebook, and Ctrl-C never lands in its writes.
    """
    job, known, fetching = ws.job, len(run.errors), list[Future[None]]()
    queue, stop = ReadQueue(), Future[None]()

    @without_collector()
    def begin() -> None:
        from lexmine.crawler.sites.crawl import crawl
        from lexmine.crawler.sites.state import CrawlState

        def fetch() -> None:
            with closing(queue), closing(connect(ws.path)) as db:
                store = partial(record, ws, run, db)
                state = CrawlState(db, job.crawl, run, starts, queue.submit, store, advance)
                crawl(state, queued, job.contact, stop)

        fetching.append(thread.submit(fetch))

    if job.contact is None and job.crawl.delay:
        log.info("Set `contact` in the job, so that site owners can reach you.")
    with (
        ws.workers() as workers,
        progress("Crawling", unit="pages") as advance,
        ThreadPoolExecutor(1) as thread,
    ):
        try:
            queue.serve(workers, page_reader(ws), begin)
            fetching[0].result()
        finally:
            stop.set_result(None)
    for problem in run.errors[known:]:
        log.error("%s", problem)
