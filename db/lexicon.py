"""Reading the lexicon: scores with imports and verdicts laid over them."""

from collections.abc import Iterator
from dataclasses import fields

from lexmine.core.records import Entry, Label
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


def imported(db: Database) -> list[Label]:
    rows = db.execute("SELECT term, decision, polarity, pos FROM imports ORDER BY term")
    return [Label(term, decision, sign, pos, "import") for term, decision, sign, pos in rows]


def rejection(db: Database, term: str) -> str | None:
    row = db.execute("SELECT rejected FROM lexicon WHERE term = ?", (term,)).fetchone()
    return row[0] if row else None


def size(db: Database) -> tuple[int, int]:
    """The confident words, and the confident phrases."""
    sql = "SELECT total(words = 1), total(words > 1) FROM lexicon WHERE confident"
    words, phrases = db.execute(sql).fetchone()
    return int(words), int(phrases)


def best_new(db: Database, run: int, sign: int, *, phrases: bool, most: int) -> list[str]:
    """The surest common terms of one polarity that a run discovered."""
    sql = (
        "SELECT term FROM lexicon WHERE confident AND origin = 'mined' AND first_run = ? "
        "AND weight * ? > 0 AND (words > 1) = ? "
        "ORDER BY polarity * weight * subjectivity * length(count) DESC, term LIMIT ?"
    )
    return [term for (term,) in db.execute(sql, (run, sign, phrases, most))]
