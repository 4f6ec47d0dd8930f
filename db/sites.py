"""What is remembered of each crawled site, and which of its pages withhold their content."""

from dataclasses import dataclass
from typing import Literal

from lexmine.db.connection import Database, transaction
from lexmine.db.frontier import DAY, START
from lexmine.db.readings import Barrier

_PATH = "substr(a.target, 1, instr(a.target || '?', '?') - 1)"
"""A redirect's target without its query."""
_ANSWERS = f"""
WITH RECURSIVE answers AS MATERIALIZED (
    SELECT f.*, reviews, lapsed, barrier, outcome IN ('fetched', 'unchanged') AS served
    FROM frontier f LEFT JOIN sources s ON location = f.url LEFT JOIN pages ON source_id = s.id
    WHERE f.site = ?1 AND visited
), barred (url, cause) AS (
    SELECT url, barrier FROM answers WHERE served AND barrier NOT NULL
    UNION SELECT url, 'redirect' FROM answers WHERE outcome = 'off site' AND shape != 'start'
    UNION SELECT a.url, 'redirect' FROM answers a JOIN frontier f ON f.url = a.target
        WHERE f.outcome IN ('disallowed', 'denied', 'excluded')
    UNION SELECT url, 'redirect' FROM (
        SELECT a.url, count(*) OVER (PARTITION BY {_PATH}) AS n
        FROM answers a JOIN sources s ON location = a.target JOIN pages p ON source_id = s.id
        WHERE NOT p.reviews AND p.barrier IS NULL AND instr(a.url, {_PATH}) = 0
    ) WHERE n >= 3
    UNION SELECT f.url, cause FROM barred JOIN frontier f ON target = barred.url
)
"""
"""A site's visited URLs, and those that are barred: they show a barrier, or redirect to one, to
what may not be fetched, or with several others to one page without reviews."""


@dataclass(frozen=True, slots=True)
class Withheld:
    """A URL that leads to a barrier, or shows far less than it did."""

    url: str
    cause: Barrier | Literal["redirect"] | None
    had_content: bool
    is_start: bool
    visited: float
    since: float


def resume_time(db: Database, site: str) -> float:
    sql = "SELECT total(resume) FROM sites WHERE site = ?"
    return float(db.execute(sql, (site,)).fetchone()[0])


def pause(db: Database, site: str, until: float) -> None:
    sql = "INSERT INTO sites (site, resume) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET resume = ?2"
    db.execute(sql, (site, until))


def warn(db: Database, site: str, warning: str | None) -> None:
    sql = "INSERT INTO sites (site, warning) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET warning = ?2"
    db.execute(sql, (site, warning))


def warnings(db: Database) -> dict[str, str]:
    """The sites that withhold their reviews, each with a message for the user."""
    return dict(db.execute("SELECT site, warning FROM sites WHERE warning IS NOT NULL"))


def withheld(db: Database, site: str) -> list[Withheld]:
    rows = db.execute(
        f"""{_ANSWERS}, withheld AS (
            SELECT * FROM barred UNION SELECT url, NULL FROM answers WHERE served AND lapsed
        )
        SELECT f.url, min(cause), ifnull(reviews OR lapsed, 0), shape = ?2, visited,
            ifnull(failing, visited)
        FROM withheld CROSS JOIN frontier f USING (url)
        LEFT JOIN sources s ON location = f.url LEFT JOIN pages ON source_id = s.id
        WHERE f.site = ?1 AND visited GROUP BY f.id ORDER BY f.id""",
        (site, START),
    )
    return [Withheld(*row) for row in rows]


def answered(db: Database, site: str) -> tuple[int, int]:
    """How many of a site's URLs gave a page or a redirect, and how many of these show reviews."""
    pages, yielding = db.execute(
        f"{_ANSWERS} SELECT count(*), total(served AND reviews AND NOT lapsed) FROM answers "
        "WHERE served AND reviews NOT NULL OR target NOT NULL OR outcome = 'off site'",
        (site,),
    ).fetchone()
    return pages, int(yielding)


def retry_failing(db: Database, site: str) -> None:
    """Bring forward the pages that withhold their content, before their reviews move on.

    They are due in every run for a day, and then after as long again as they have been failing.
    """
    with transaction(db):
        db.execute(
            f"""{_ANSWERS}, bad AS (
                SELECT id FROM answers WHERE role != 'single' AND (
                    url IN (SELECT url FROM barred) OR served AND lapsed OR outcome = 'denied'
                    OR outcome IN ('missing', 'redirected') AND reviews
                    OR role = 'next' AND NOT ifnull(reviews, 0) AND outcome != 'redirected'
                        AND parent IN (SELECT id FROM answers WHERE reviews)
                )
            )
            UPDATE frontier SET failing = iif(id IN bad, ifnull(failing, visited), NULL)
            WHERE site = ?1 AND (failing OR id IN bad)""",
            (site,),
        )
        db.execute(
            "UPDATE frontier SET due = min(due, visited + max(0, visited - failing - ?)) "
            "WHERE site = ? AND failing",
            (DAY, site),
        )
