"""Candidates, and the places that serve as their examples."""

from collections.abc import Iterable

from lexmine.core.records import Candidate
from lexmine.db.bulk import insert
from lexmine.db.connection import Database

Mention = tuple[str, int, int, int]
"""A term, a document's id, and the term's start and end in that document's body."""


def replace(db: Database, candidates: Iterable[Candidate], mentions: Iterable[Mention]) -> None:
    db.execute("DELETE FROM candidates")
    db.execute("DELETE FROM mentions")
    rows = (
        (
            c.term,
            " ".join(c.forms),
            c.found_by,
            c.rejected,
            c.cohesion,
            c.enclosed,
            c.count,
            c.lemma,
            c.pos,
            c.capitals,
        )
        for c in candidates
    )
    insert(db, "candidates", rows)
    insert(db, "mentions", mentions)


def unrejected(db: Database) -> list[Candidate]:
    return _read(db, "rejected IS NULL")


def unproposed(db: Database, terms: Iterable[str]) -> list[str]:
    """Those of these terms that only a verdict can make candidates."""
    sql = "SELECT 1 FROM candidates WHERE term = ? AND rejected IS NULL AND found_by != 'verdict'"
    return [term for term in terms if not db.execute(sql, (term,)).fetchone()]


def candidate(db: Database, term: str) -> Candidate | None:
    return next(iter(_read(db, "term = ?", term)), None)


def context(db: Database, mention: Mention, reach: int) -> tuple[str, int]:
    """The text around a mention, and where in it the term starts."""
    _, document, start, end = mention
    first = max(start - reach, 0)
    sql = "SELECT substr(body, ?, ?) FROM documents WHERE id = ?"
    return db.execute(sql, (first + 1, end + reach - first, document)).fetchone()[0], start - first


def _read(db: Database, condition: str, *values: str) -> list[Candidate]:
    rows = db.execute(f"SELECT * FROM candidates WHERE {condition} ORDER BY term", values)
    return [Candidate(term, tuple(forms.split(" ")), *rest) for term, forms, *rest in rows]
