"""The crawl's frontier: every known URL, and when it is due."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, Self

from lexmine.configs.crawl import Crawl
from lexmine.core.urls import in_order, site_of, tidy
from lexmine.db import settings
from lexmine.db.connection import Database, transaction

Role = Literal["start", "listing", "next", "link", "single"]

DAY = 86_400
DOUBLINGS = 3
"""How often the time between visits doubles while they bring nothing."""
START = "start"
SINGLE = "single"
"""The shapes of start URLs and of search results."""


@dataclass(frozen=True, slots=True)
class Link:
    """A row of the frontier. The schema explains the fields."""

    url: str
    role: Role
    shape: str
    via: str = ""
    parent: int | None = None
    hops: int = 0
    id: int = 0
    visited: float | None = None
    misses: int = 0
    etag: str | None = None
    modified: str | None = None
    written: str | None = None
    target: str | None = None
    failing: float | None = None

    @classmethod
    def to(cls, url: str, role: Role, shape: str, parent: "Link | None" = None) -> Self:
        """A new link to a tidy URL."""
        via, number = (parent.shape, parent.id) if parent else ("", None)
        ordered = in_order(url)
        return cls(ordered, role, shape, via, number, written=None if url == ordered else url)


def enqueue(db: Database, urls: Iterable[str]) -> int:
    """Queue pages to be fetched once, without following their links. Says how many are new."""
    with transaction(db):
        return sum(add(db, Link.to(url, "single", SINGLE)) for url in map(tidy, urls) if url)


def add(db: Database, link: Link, site: str | None = None, *, excluded: bool = False) -> bool:
    """Whether the link is new. A known one is new again if its role now asks more of it.

    A `site` other than the URL's own is the one whose crawl fetches it.
    """
    row = link.role, link.shape, link.via, link.parent, link.hops
    cursor = db.execute(
        "INSERT INTO frontier (url, site, role, shape, via, parent, hops, written, due, outcome) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?9, iif(?8, NULL, 0), iif(?8, 'excluded', NULL)) "
        "ON CONFLICT (url) DO UPDATE "
        "SET role = ?3, shape = ?4, via = ?5, parent = ?6, due = 0, etag = NULL, modified = NULL "
        "WHERE role != ?3 AND (?3 = 'start' OR role = 'single' AND outcome IS NOT 'forgotten' "
        "OR ?3 = 'next' AND role = 'link' AND outcome IS NULL AND id != ?6)",
        (link.url, site or site_of(link.url), *row, excluded, link.written),
    )
    return cursor.rowcount > 0


def begin(db: Database, starts: Iterable[str], crawl: Crawl, now: float) -> None:
    """Apply changed settings. Start URLs are due, unless this run finishes one that was cut off."""
    patterns, days = [list(crawl.include), list(crawl.exclude)], crawl.revisit_days
    with transaction(db):
        last = settings.get(db, "crawl") or {}
        if patterns != last.get("patterns"):
            db.execute("UPDATE frontier SET due = 0 WHERE outcome = 'excluded'")
        if days != last.get("days"):
            db.execute(
                "UPDATE frontier SET due = visited + ? * (1 << min(misses, ?)) "
                "WHERE due > visited AND outcome != 'failed'",
                (days * DAY, DOUBLINGS),
            )
        since = last.get("unfinished") or now
        for url in starts:
            add(db, link := Link.to(url, "start", START))
            sql = "UPDATE frontier SET due = 0 WHERE url = ? AND coalesce(visited, 0) < ?"
            db.execute(sql, (link.url, since))
        settings.put(db, "crawl", {"patterns": patterns, "days": days, "unfinished": since})


def end(db: Database) -> None:
    settings.put(db, "crawl", settings.get(db, "crawl") | {"unfinished": None})


def make_due(db: Database, url: str, changed: float) -> bool:
    """Make a URL due if it has changed since its last visit, and say whether it has."""
    sql = "UPDATE frontier SET due = 0 WHERE url = ? AND visited < ?"
    return db.execute(sql, (url, changed)).rowcount > 0


def make_next_pages_due(db: Database, url: str, before: float | None = None) -> None:
    """What is new on a page pushes older things onto the next, if that was last visited earlier.

    They wait behind what an earlier run left, or a small budget would never reach a list's end.
    """
    db.execute(
        "UPDATE frontier SET due = min(frontier.due, frontier.visited) FROM frontier AS page "
        "WHERE page.url = ? AND frontier.parent = page.id AND frontier.role = 'next' "
        "AND frontier.visited < ifnull(?, page.visited)",
        (url, before),
    )


def next_shapes(db: Database, link: Link) -> list[str]:
    """The shapes of a page's next pages."""
    sql = "SELECT DISTINCT shape FROM frontier WHERE parent = ? AND role = 'next'"
    return [shape for (shape,) in db.execute(sql, (link.id,))]


def queued_sites(db: Database, now: float) -> list[str]:
    """The sites of search results that wait to be fetched."""
    sql = "SELECT DISTINCT site FROM frontier WHERE shape = ? AND due <= ?"
    return [site for (site,) in db.execute(sql, (SINGLE, now))]


def points_on(db: Database, site: str) -> bool:
    """Whether a site without pages starts with a sitemap, a feed or a move to another site."""
    sql = (
        "SELECT 1 FROM frontier WHERE site = ? AND shape = ? "
        "AND outcome IN ('listed', 'unchanged', 'moved')"
    )
    return db.execute(sql, (site, START)).fetchone() is not None


def due_shapes(db: Database, site: str, now: float) -> dict[str, int]:
    """How many URLs of each shape are due."""
    sql = "SELECT shape, count(*) FROM frontier WHERE site = ? AND due <= ? GROUP BY shape"
    return dict(db.execute(sql, (site, now)))


def first_due(db: Database, site: str, shape: str, now: float) -> Link | None:
    row = db.execute(
        "SELECT url, role, shape, via, parent, hops, id, visited, misses, etag, modified, "
        "written, NULL, failing "
        "FROM frontier WHERE site = ? AND shape = ? AND due <= ? ORDER BY due, id LIMIT 1",
        (site, shape, now),
    ).fetchone()
    return Link(*row) if row else None


def settle(db: Database, link: Link, outcome: str, due: float | None) -> None:
    db.execute(
        "UPDATE frontier SET outcome = ?, due = ?, visited = ?, misses = ?, etag = ?, "
        "modified = ?, target = ? WHERE id = ?",
        (outcome, due, link.visited, link.misses, link.etag, link.modified, link.target, link.id),
    )


def rate(db: Database, link: Link, worth: float) -> None:
    db.execute("UPDATE frontier SET worth = ? WHERE id = ?", (worth, link.id))


def history(db: Database, site: str) -> Iterator[tuple[str, str, float | None, int]]:
    """How many of a site's URLs have each shape, `via` and worth."""
    sql = "SELECT shape, via, worth, count(*) FROM frontier WHERE site = ? GROUP BY 1, 2, 3"
    return db.execute(sql, (site,))
