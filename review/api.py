"""What the review pages ask of the project. Each function answers one address with JSON."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from lexmine.core.tokens import fold
from lexmine.db import examples, lexicon, overview, queues, verdicts
from lexmine.db.connection import Database
from lexmine.db.queues import QUEUES, Query
from lexmine.db.verdicts import VerdictChange


@dataclass(frozen=True, slots=True)
class CardRequest:
    term: str


Route = tuple[type, Callable[[Database, Any], object]]
"""The type of the request's values, and the function that answers."""


def terms(db: Database, query: Query) -> object:
    entries = queues.entries(db, query)
    return {"entries": entries, "more": len(entries) == query.limit, "search": fold(query.search)}


def sizes(db: Database, _: object) -> object:
    return {name: queues.size(db, Query(queue=name)) for name in QUEUES}


def card(db: Database, asked: CardRequest) -> object:
    """All that is shown of a term. One that the project lacks gets a blank card."""
    term = fold(asked.term)
    found = examples.with_sides(db, term)
    return (queues.details(db, term) or {"term": term, "origin": "unseen", "count": 0}) | {
        "examples": [asdict(example) | {"side": side} for example, side in found.items()],
        "evidence": lexicon.evidence(db, term),
    }


def summary(db: Database, _: object) -> object:
    parts = (overview.totals, overview.growth, overview.yields, overview.points)
    return {part.__name__: part(db) for part in parts}


READS: dict[str, Route] = {
    "terms": (Query, terms),
    "sizes": (dict, sizes),
    "card": (CardRequest, card),
    "ranges": (dict, lambda db, _: queues.feature_ranges(db)),
    "summary": (dict, summary),
}
WRITES: dict[str, Route] = {
    "give": (VerdictChange, verdicts.record),
    "undo": (dict, lambda db, asked: verdicts.undo(db, asked["request"])),
}
