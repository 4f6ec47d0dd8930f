"""Reading the lexicon: scores with imports and verdicts laid over them."""

from collections.abc import Iterator
from dataclasses import fields

from lexmine.core.records import Entry
from lexmine.db.connection import Database

COLUMNS = ", ".join(field.name for field in fields(Entry))


def entries(db: Database, *, everything: bool = False) -> Iterator[Entry]:
    """The confident entries, or every scored term, commonest first."""
    sql = f"SELECT {COLUMNS} FROM lexicon WHERE confident OR ? ORDER BY count DESC, term"
    return (Entry(*row) for row in db.execute(sql, (everything,)))


def entry(db: Database, term: str) -> Entry | None:
    row = db.execute(f"SELECT {COLUMNS} FROM lexicon WHERE term = ?", (term,)).fetchone()
    return Entry(*row) if row else None


def evidence(db: Database, term: str) -> dict[str, float]:
    return dict(db.execute("SELECT feature, value FROM evidence WHERE term = ?", (term,)))
