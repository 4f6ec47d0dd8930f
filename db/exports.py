"""The rows of an export, from today's lexicon or from a release."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Literal

from lexmine.core.records import Entry
from lexmine.db.connection import Database
from lexmine.db.lexicon import COLUMNS

Extra = Literal["stock", "categories"] | None
"""Rows that a format takes beside the confident ones: VADER's words, or all with a category."""

TODAY = """
SELECT l.term, l.lemma, l.pos, l.count, l.subjectivity, l.decision, l.polarity, l.weight, l.origin,
       l.high, l.low, l.weight_min, l.weight_max, ifnull(i.source, '') AS source,
       ifnull(i.categories, '[]') AS categories, 0 AS wildcard, l.words, l.confident, l.stock,
       (SELECT started FROM runs WHERE id = l.first_run) AS discovered
FROM lexicon l LEFT JOIN imports i ON i.term = l.term
"""


@dataclass(frozen=True, slots=True)
class Listed(Entry):
    """An entry with what an imported lexicon adds. A wildcard's term is the start of words."""

    source: str = ""
    categories: tuple[str, ...] = ()
    wildcard: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Selection:
    """Which terms to export. Without a time zone, `since` is in the machine's own."""

    everything: bool = False
    release: str | None = None
    reviewed: bool = False
    since: datetime | None = None
    min_count: int = 0
    min_confidence: float = 0.0
    only: Literal["words", "phrases"] | None = None


def select(db: Database, selection: Selection, extra: Extra = None) -> list[Listed]:
    """The chosen rows, commonest first."""
    since = selection.since and f"{selection.since.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    tests = {
        "confident OR stock" if extra == "stock" else "confident": not selection.everything,
        "origin = 'verdict'": selection.reviewed,
        "discovered >= :since": since,
        "count >= :count": selection.min_count,
        "subjectivity >= :confidence": selection.min_confidence,
        "words = 1": selection.only == "words",
        "words > 1": selection.only == "phrases",
    }
    where = " AND ".join(f"({test})" for test, wanted in tests.items() if wanted) or "1"
    rows = db.execute(
        f"SELECT {COLUMNS}, source, categories, wildcard FROM ({TODAY}) WHERE {where} "
        "ORDER BY count DESC, term, wildcard",
        {"since": since, "count": selection.min_count, "confidence": selection.min_confidence},
    )
    return [_listed(*row) for row in rows]


def is_empty(db: Database) -> bool:
    return db.execute("SELECT 1 FROM lexicon LIMIT 1").fetchone() is None


def _listed(*row: Any) -> Listed:
    return Listed(*row[:-2], _categories(row[-2]), bool(row[-1]))  # type: ignore[call-arg]


@lru_cache(maxsize=4096)
def _categories(stored: str) -> tuple[str, ...]:
    return tuple(json.loads(stored))
