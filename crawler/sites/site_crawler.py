"""One run's crawl of one site: fetch what is due, store it, and queue its links."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from lexmine.core.errors import SourceError
from lexmine.core.progress import log
from lexmine.core.urls import canonical, site_of, tidy
from lexmine.crawler.archives import MAX_PAGE, is_html
from lexmine.crawler.http import ROBOT
from lexmine.crawler.sites.focus import LinkRanker
from lexmine.crawler.sites.health import DENIED, SiteHealth
from lexmine.crawler.sites.links import MAX_LISTING, FoundLink, listing_links, page_links
from lexmine.crawler.sites.politeness import LaterError, Politeness
from lexmine.crawler.sites.spider import MAX_REDIRECTS, RefusedError, Reply, SiteSpider
from lexmine.crawler.sites.state import CrawlState
from lexmine.db import frontier, pages, sites
from lexmine.db.connection import transaction
from lexmine.db.frontier import DAY, DOUBLINGS, SINGLE, START, Link
from lexmine.db.pages import Page
from lexmine.db.readings import PageContent

BATCH = 8
MAX_UNREAD = 64
"""Pages by which fetching may run ahead of reading."""


class SiteCrawler:
    def __init__(self, state: CrawlState, spider: SiteSpider, site: str) -> None:
        self._state, self._db, self._site = state, state.db, site
        self.named = site in state.named
        self._spider, self._hosts = spider, dict[str, Politeness]()
        self._ranker = LinkRanker(frontier.history(self._db, site))
        self._health = SiteHealth(site)
        self._shapes = Counter[str]()
        """The shapes of which some URL may be due, in a fixed order."""
        self._unread: deque[tuple[Link, int, Future[PageContent]]] = deque()
        self._read = 0
        self._seen: set[FoundLink] = set()

    def look_for_work(self) -> bool:
        due = frontier.due_shapes(self._db, self._site, self._state.began)
        self._shapes = Counter({s: n for s, n in due.items() if self.named or s == SINGLE})
        return bool(self._shapes) and not (self._health.left or self._state.over)

    async def run(self) -> None:
        while self._shapes and not (self._health.left or self._state.over):
            shape = self._ranker.best(self._shapes)
            if link := frontier.first_due(self._db, self._site, shape, self._state.began):
                await self._try(link)
            else:
                del self._shapes[shape]
            # Run ahead little at first, when each page read says most about where to go.
            await self._record_read_pages(min(1 + self._read // 2, MAX_UNREAD))
            while self._unread and not self._shapes:
                await self._record_read_pages(len(self._unread) - 1)
        await self._record_read_pages(0)

    def report(self) -> None:
        health, run = self._health, self._state.run
        self.look_for_work()
        if self._shapes and (self._state.over or not health.messages):
            run.counts["pages left"] += self._shapes.total()
        if not self.named:  # that some search results are dead is no fault of the job's
            return
        if not (health.messages or self._shapes or self._gave_pages()):
            health.complain("it gave no page. Try the start URL in a browser, and check [crawl]")
        withheld = sites.withheld(self._db, self._site)
        answered = sites.answered(self._db, self._site) if withheld else (0, 0)
        warning, is_news = health.warning(withheld, *answered, self._state.began)
        known = sites.warnings(self._db).get(self._site)
        if warning or health.yielding or known != health.redesign_warning:
            sites.warn(self._db, self._site, warning)
        run.errors += health.messages + [warning] * is_news if warning else health.messages

    def _politeness(self, url: str) -> Politeness:
        """A sitemap may be on another host, which has rules and a pace of its own."""
        if (site := site_of(url)) not in self._hosts:
            state, resume = self._state, sites.resume_time(self._db, site)
            self._hosts[site] = Politeness(
                self._spider,
                state.settings.delay,
                resume,
                state.deadline,
                partial(sites.pause, self._db, site),
            )
        return self._hosts[site]

    def _gave_pages(self) -> bool:
        """Its own, or those of another named site to which it may have led."""
        reached = self._state.named if frontier.points_on(self._db, self._site) else [self._site]
        return any(pages.exist_of(self._db, site) for site in reached)

    async def _try(self, link: Link) -> None:
        await asyncio.sleep(0)  # a long stretch of skipped links can be stopped too
        if self._is_excluded(link):
            return self._settle(link, "excluded")
        if self._ranker.is_trap(link):
            return self._settle(link, "trap")
        own = site_of(link.url) == self._site
        try:
            url = await self._allowed(link)
            if not self._state.over:
                await self._fetch(link, url)
        except RefusedError as error:
            self._settle(replace(link, visited=time.time()), error.outcome, error)
            if not own:
                log.warning("Left out the sitemap %s: %s.", link.url, error)
        except (LaterError, SourceError) as error:
            if isinstance(error, LaterError) and (own or not str(error)):
                return self._health.leave(error)
            self._health.failed(link.url, error)
            self._settle(replace(link, misses=link.misses + 1), "failed")

    async def _allowed(self, link: Link) -> str:
        """The spelling to ask for. robots.txt speaks of a URL as the site writes it."""
        try:
            rules = await self._politeness(link.url).rules(link.url)
        except RefusedError:
            raise
        except SourceError as error:
            if not self.named:
                raise
            raise LaterError(f"nothing is fetched while robots.txt fails: {error}") from error
        if not rules.can_fetch(link.written or link.url, ROBOT):
            raise RefusedError("disallowed", "robots.txt forbids it")
        if link.role == "start":
            listed = (FoundLink(url, "listing") for url in map(tidy, rules.sitemaps) if url)
            self._queue(link, listed)
        return link.written if link.written and not rules.can_fetch(link.url, ROBOT) else link.url

    async def _fetch(self, link: Link, url: str) -> None:
        self._state.spent += 1
        self._ranker.trying(link)
        validators = {"If-None-Match": link.etag, "If-Modified-Since": link.modified}
        headers = {name: value for name, value in validators.items() if value}
        limit = MAX_LISTING if link.role in ("start", "listing") else MAX_PAGE
        reply = await self._politeness(url).get(url, headers, limit)
        if (target := reply.redirect) and canonical(target) == link.url:  # it adds a session id
            await self._allowed(replace(link, written=target))
            reply = await self._politeness(url).get(target, headers, limit)
        self._health.answered(reply.status)
        self._state.advance(1)
        visited = replace(link, visited=time.time(), misses=link.misses + 1)
        if reply.redirect:
            self._state.spent -= 1
            self._redirect(visited, reply.redirect)
        elif reply.status == 304:
            self._settle(visited, "unchanged")
        elif reply.status == 200:
            etag, modified = reply.headers.get("etag"), reply.headers.get("last-modified")
            self._store(link, replace(visited, etag=etag, modified=modified), reply)
        elif reply.status in DENIED:
            raise RefusedError("denied", f"the site blocks this crawler ({reply.status})")
        else:
            raise RefusedError("missing", f"the server answered {reply.status}")

    def _redirect(self, link: Link, location: str) -> None:
        url = tidy(location)
        anywhere = link.role in ("single", "listing")
        if url is None or not (anywhere or site_of(url) in self._state.named):
            raise RefusedError("off site", f"it leads to another site: name {location} to crawl it")
        target = Link.to(url, link.role, link.shape)
        if target.url == link.url or link.hops >= MAX_REDIRECTS:
            raise RefusedError("redirect loop", "its redirects do not end")
        with transaction(self._db):
            target = replace(target, via=link.via, parent=link.parent, hops=link.hops + 1)
            if not frontier.add(self._db, target, self._site_for(target)) and link.role == "start":
                frontier.make_due(self._db, target.url, self._state.began)
            outcome = "redirected" if site_of(url) == self._site else "moved"
            self._settle(replace(link, target=target.url), outcome)

    def _store(self, link: Link, visited: Link, reply: Reply) -> None:
        """A page, its links and its place in the frontier change together or not at all."""
        named = self._state.named
        if link.role != "single" and (entries := listing_links(reply, named)) is not None:
            if link.role == "start" and entries and not any(map(self._is_wanted, entries)):
                self._health.complain(f"{link.url} lists another site: name {entries[0].url} too")
            with transaction(self._db):
                found = self._queue(link, entries)
                self._settle(replace(visited, misses=0) if found else visited, "listed")
            return
        if not is_html(reply.content_type) or site_of(link.url) != self._site:
            raise RefusedError("not html", f"it is {reply.content_type}, not a page or a sitemap")
        if len(reply.body) > MAX_PAGE:
            raise RefusedError("too large", f"it is over {MAX_PAGE // 10**6} MB")
        page = Page.of(link.url, reply.content_type, reply.body)
        keep = self._state.settings.keep_pages
        links = [] if link.role == "single" else page_links(reply, named)
        with transaction(self._db):
            found = self._queue(link, links)
            source, changed = pages.store(self._db, link.url, self._site, page, keep=keep)
            if changed:
                self._settle(replace(visited, misses=0), "fetched")
                if found:
                    frontier.make_next_pages_due(self._db, link.url)
                self._unread.append((link, source, self._state.read(page)))
            else:
                self._settle(visited, "unchanged")

    def _is_excluded(self, link: Link) -> bool:
        if link.role != "start" and link.written and self._state.settings.excludes(link.written):
            return True
        if link.role in ("link", "next"):
            return not self._state.settings.wants(link.url)
        return link.role != "start" and self._state.settings.excludes(link.url)

    def _is_wanted(self, found: FoundLink) -> bool:
        """Pages are of the named sites, but their sitemaps may be anywhere."""
        return found.role == "listing" or site_of(found.url) in self._state.named

    def _site_for(self, link: Link) -> str | None:
        """A sitemap on an unnamed host is fetched in this site's crawl."""
        foreign = link.role == "listing" and site_of(link.url) not in self._state.named
        return self._site if foreign else None

    def _queue(self, parent: Link, links: Iterable[FoundLink]) -> bool:
        """Says whether any is new or has changed."""
        shapes = Counter[str]()
        if len(self._seen) > 20_000:
            self._seen.clear()
        for found in links:
            if found in self._seen or not self._is_wanted(found):
                continue
            self._seen.add(found)
            shape = self._ranker.shape(found.url, found.role)
            link = Link.to(found.url, found.role, shape, parent)
            changed = min(found.changed or 0, self._state.began)
            if self._is_excluded(link):
                if frontier.add(self._db, link, self._site_for(link), excluded=True):
                    self._state.run.counts["pages excluded"] += 1
            elif frontier.add(self._db, link, self._site_for(link)) or (
                changed and frontier.make_due(self._db, link.url, changed)
            ):
                shapes[shape] += 1
        self._shapes.update(shapes)
        return bool(shapes)

    def _settle(self, link: Link, outcome: str, problem: object = None) -> None:
        """Note a link's outcome, and when it is due again."""
        if outcome == "failed":
            days = min(2 ** min(link.misses - 1, 9) - 1, 30)
        else:
            days = self._state.settings.revisit_days * 2 ** min(link.misses, DOUBLINGS)
        once = outcome == "excluded" or (
            link.role == "single" and (outcome != "failed" or days > 1)
        )
        frontier.settle(self._db, link, outcome, None if once else time.time() + days * DAY)
        if outcome in ("denied", "failed") or link.failing:  # the list may have moved on behind it
            frontier.make_next_pages_due(self._db, link.url, self._state.began)
            self._shapes.update(frontier.next_shapes(self._db, link))
        if problem and link.shape == START:
            self._health.complain(f"cannot crawl {link.url}: {problem}")
        elif outcome != "failed" or link.shape != START:  # a run with only errors has no counts
            self._state.run.counts[f"pages {outcome}"] += 1

    async def _record_read_pages(self, ahead: int) -> None:
        """Wait until few enough pages are unread, and record readings several at a time."""
        while len(self._unread) > min(ahead, BATCH):
            if not self._unread[0][2].done():
                if len(self._unread) <= ahead:
                    return
                await asyncio.wrap_future(self._unread[0][2])
            with transaction(self._db):
                while self._unread and self._unread[0][2].done():
                    link, source, content = self._unread.popleft()
                    self._learn(link, source, content.result())

    def _learn(self, link: Link, source: int, content: PageContent) -> None:
        ranker, health = self._ranker, self._health
        held = self._state.record(source, content)
        self._read += 1
        frontier.rate(self._db, link, ranker.learn(link, content, held.new + held.changed))
        health.yielding += content.reviews > 0
        health.lacking += not (content.reviews or link.visited) and ranker.is_reliable(link.shape)
        if link.visited:
            self._shapes.update(frontier.next_shapes(self._db, link))
