"""Crawling sites, live or in Common Crawl."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial

from lexmine.configs.job import is_url
from lexmine.core.errors import ConfigError, SourceError
from lexmine.core.progress import log, progress
from lexmine.core.urls import COMMON_CRAWL, site_of, start_url
from lexmine.db import frontier, pages, settings
from lexmine.db.connection import connect, transaction
from lexmine.db.runs import Run
from lexmine.reading import Inbox, PageReading


class Crawling(PageReading):
    """Crawling sites, live or in Common Crawl."""

    def crawl(self, *urls: str, max_pages: int | None = None, delay: float | None = None) -> Run:
        """Fetch what is new or due on these sites: pages, sitemaps, feeds or `commoncrawl://host`.

        Without URLs it takes the job's, and the search results that are queued. The job remembers
        the arguments. A site that fails is listed in the run's `errors`.
        """
        given = [url if url.startswith(COMMON_CRAWL) else start_url(url) for url in urls]
        with self._running("crawl", create=True) as run:
            sources = list(dict.fromkeys([*self.job.sources, *urls]))
            self._remember(sources=sources, crawl={"max_pages": max_pages, "delay": delay})
            given, starts = given or list(filter(is_url, sources)), []
            for url in given:
                with self._trying(run):
                    if not url.startswith(COMMON_CRAWL):
                        starts.append(start_url(url))
            if starts or (not urls and frontier.queued_sites(self.db, time.time())):
                self._crawl_sites(starts, not urls, run)
            for url in given:
                with self._trying(run):
                    if url.startswith(COMMON_CRAWL):
                        self._crawl_archive(url, run)
            self._read_pages(run)
        return run

    def _crawl_sites(self, starts: list[str], queued: bool, run: Run) -> None:
        """A thread fetches and writes, while this one has the workers read what arrives.

        The thread can have an event loop even in a notebook, and Ctrl-C never lands in its writes.
        """
        job, known, fetching = self.job, len(run.errors), list[Future[None]]()
        inbox, stop = Inbox(), Future[None]()

        def begin() -> None:
            from lexmine.crawler.sites.crawl import crawl
            from lexmine.crawler.sites.outing import Outing

            def fetch() -> None:
                with closing(inbox), closing(connect(self.path)) as db:
                    record = partial(self._record, run, db)
                    outing = Outing(db, job.crawl, run, starts, inbox.submit, record, advance)
                    crawl(outing, queued, job.contact, stop)

            fetching.append(thread.submit(fetch))

        if job.contact is None and job.crawl.delay:
            log.info("Set `contact` in the job, so that site owners can reach you.")
        with (
            self._workers() as workers,
            progress("Crawling", unit="pages") as advance,
            ThreadPoolExecutor(1) as thread,
        ):
            try:
                inbox.serve(workers, self._reader(), begin)
                fetching[0].result()
            finally:
                stop.set_result(None)
        for problem in run.errors[known:]:
            log.error("%s", problem)

    def _crawl_archive(self, source: str, run: Run) -> None:
        """Store the captures of the newest index that differ from those that the project has."""
        from lexmine.crawler.commoncrawl import CommonCrawl
        from lexmine.crawler.http import client

        prefix, crawl = source.removeprefix(COMMON_CRAWL), self.job.crawl
        if "." not in site_of(start_url(f"http://{prefix}")):
            raise ConfigError(f"{source} names no site. Write {COMMON_CRAWL}example.com.")
        deadline, seen, fetched = time.time() + 60 * crawl.max_minutes, set[str](), 0
        with client(self.job.contact) as http, progress(source, unit="pages") as advance:
            service = CommonCrawl(http)
            index, checked = settings.get(self.db, "commoncrawl") or ("", 0)
            if checked + frontier.DAY < time.time():
                settings.put(self.db, "commoncrawl", [index := service.latest(), time.time()])
            state = f"{index} {crawl.include} {crawl.exclude}"
            if pages.fingerprint(self.db, source) == state:
                return
            for capture in service.captures(index, prefix if "/" in prefix else f"{prefix}/"):
                location = f"{capture.url} in {source}"
                if capture.url in seen or not crawl.wants(capture.url):
                    continue
                seen.add(capture.url)
                if pages.fingerprint(self.db, location) == capture.digest:
                    continue
                if fetched >= crawl.max_pages or time.time() > deadline:
                    return
                page, fetched = service.page(capture), fetched + 1
                with transaction(self.db):
                    if page:
                        pages.store(self.db, location, source, page, keep=crawl.keep_pages)
                    pages.set_fingerprint(self.db, location, source, capture.digest)
                run.counts["pages fetched" if page else "pages damaged"] += 1
                advance(1)
            if not seen:
                raise SourceError(f"Common Crawl's index {index} has no wanted page of {prefix}.")
            pages.set_fingerprint(self.db, source, source, state)
