"""Publishing the result of `score`, and reading back what `rate` needs of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lexmine.core.records import Decision, Kind, Label
from lexmine.db import bulk
from lexmine.db.connection import Database, transaction


class ScoreRow(NamedTuple):
    """A row of `scores`."""

    term: str
    lemma: str
    pos: str
    words: int
    occurrences: int
    high: int
    low: int
    subjectivity: float
    decision: Decision
    polarity: float
    kind: Kind
    weight: float
    lean: float
    weight_min: float
    weight_max: float
    own: bool
    disputed: bool
    stock: bool
    rejected: str | None
    gain: float
    evidence: str
    """JSON: a value for each of the features."""


Related = tuple[str, float, float]
"""A word of the thesaurus, with its subjectivity and polarity."""


@dataclass(frozen=True)
class Basis:
    """What the scores are made from, and no verdict changes."""

    models: Mapping[str, bytes] = field(default_factory=dict)
    thesaurus: Sequence[Related] = ()
    labels: Sequence[Label] = ()
    """The pack's seeds and labels."""


def keep(db: Database, basis: Basis) -> None:
    for table in ("models", "thesaurus", "labels"):
        db.execute(f"DELETE FROM {table}")
    db.executemany("INSERT INTO models VALUES (?, ?)", basis.models.items())
    db.executemany("INSERT INTO thesaurus VALUES (?, ?, ?)", basis.thesaurus)
    db.executemany(
        "INSERT INTO labels VALUES (?, ?, ?, ?, ?)",
        ((x.term, x.pos, x.decision, x.polarity, x.origin) for x in basis.labels),
    )


def publish(db: Database, rows: Iterable[ScoreRow], features: Sequence[str], run: int) -> int:
    """Replace the scores in one transaction. Says how many entries are new discoveries."""
    with transaction(db):
        for table in ("scores", "features"):
            db.execute(f"DELETE FROM {table}")
        bulk.insert(db, "scores", rows)
        db.executemany("INSERT INTO features VALUES (?, ?)", enumerate(features))
        sql = (
            "INSERT OR IGNORE INTO discoveries SELECT term, ? FROM lexicon "
            "WHERE confident AND count > 0 AND origin != 'import' "
            "AND NOT (origin IN ('seed', 'label') AND subjectivity = 1)"
        )
        return db.execute(sql, (run,)).rowcount


def exist(db: Database) -> bool:
    return db.execute("SELECT 1 FROM scores LIMIT 1").fetchone() is not None


def model(db: Database, name: str) -> bytes | None:
    row = db.execute("SELECT value FROM models WHERE name = ?", (name,)).fetchone()
    return bytes(row[0]) if row else None


def put_model(db: Database, name: str, value: bytes) -> None:
    db.execute("REPLACE INTO models VALUES (?, ?)", (name, value))


def thesaurus(db: Database, term: str) -> tuple[float, float] | None:
    sql = "SELECT subjectivity, polarity FROM thesaurus WHERE term = ?"
    row: tuple[float, float] | None = db.execute(sql, (term,)).fetchone()
    return row
