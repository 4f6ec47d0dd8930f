"""Which search queries have been asked, and when."""

from dataclasses import dataclass

from lexmine.db.connection import Database


@dataclass(frozen=True, slots=True)
class Asked:
    days_ago: float
    answered: bool
    more: bool


def history(db: Database, provider: str, url: str) -> dict[tuple[str, int], Asked]:
    """By query and page."""
    rows = db.execute(
        "SELECT query, page, julianday('now') - julianday(asked), results IS NOT NULL, more "
        "FROM queries WHERE provider = ? AND url = ?",
        (provider, url),
    )
    return {(query, page): Asked(*asked) for query, page, *asked in rows}


def record(
    db: Database, provider: str, url: str, query: str, page: int, results: int | None, more: bool
) -> None:
    db.execute(
        "REPLACE INTO queries VALUES (?, ?, ?, ?, strftime('%Y-%m-%d %H:%M:%f'), ?, ?)",
        (provider, url, query, page, results, more),
    )
