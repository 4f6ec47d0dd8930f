"""What a project holds, counted from its indexes."""

from dataclasses import dataclass

from lexmine.core.records import HIGH, LOW
from lexmine.db.connection import Database
from lexmine.db.lexicon import confident


@dataclass(frozen=True, slots=True)
class Holding:
    """What one site, file, folder or search provider has given."""

    origin: str
    sources: int
    documents: int


def holdings(db: Database) -> list[Holding]:
    """The largest first. A document that several origins hold counts for each."""
    rows = db.execute(
        "SELECT origin, count(DISTINCT id), count(DISTINCT document_id) "
        "FROM sources LEFT JOIN holdings ON source_id = id GROUP BY origin ORDER BY 3 DESC, 1"
    )
    return [Holding(*row) for row in rows]


def documents(db: Database) -> dict[str, int]:
    """By kind."""
    return dict(db.execute("SELECT kind, count(*) FROM documents GROUP BY kind"))


def ratings(db: Database) -> dict[str, int]:
    """How the reviews stand."""
    reviews, rated, high, low = db.execute(
        "SELECT count(*), count(share), count(*) FILTER (WHERE share >= ?), "
        "count(*) FILTER (WHERE share <= ?) FROM documents WHERE kind = 'review'",
        (HIGH, LOW),
    ).fetchone()
    return {"high": high, "middle": rated - high - low, "low": low, "unrated": reviews - rated}


def entries(db: Database) -> dict[str, int]:
    """The default export, by origin."""
    sql = f"SELECT origin, count(*) FROM {confident('origin')} GROUP BY origin ORDER BY 2 DESC"
    return dict(db.execute(sql))


def totals(db: Database) -> tuple[int, int, int]:
    """The scored terms, the verdicts, and the pages that are stored but not yet read."""
    scored, verdicts, unread = db.execute(
        "SELECT (SELECT count(*) FROM scores), (SELECT count(*) FROM verdicts), "
        "(SELECT count(*) FROM pages WHERE reader IS NULL)"
    ).fetchone()
    return scored, verdicts, unread
