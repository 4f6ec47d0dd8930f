"""What the review pages ask of the project. Each function answers one address with JSON."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from lexmine.core.tokens import fold
from lexmine.db import categories, examples, lexicon, overview, queues, reviewers, verdicts
from lexmine.db.categories import CategoryVerdict
from lexmine.db.connection import Database
from lexmine.db.queues import DIVIDED, QUEUES, Query
from lexmine.db.topics import Selected
from lexmine.db.topics import examples as topic_examples
from lexmine.db.verdicts import VerdictChange
from lexmine.review import topics
from lexmine.review.categories import CategoryRequest, shown


@dataclass(frozen=True, slots=True)
class CardRequest:
    term: str


@dataclass(frozen=True, slots=True)
class UndoRequest:
    of: str
    """The `request` of the change that is taken back."""


@dataclass(frozen=True, slots=True)
class RenameRequest:
    old: str
    new: str


Route = tuple[type, Callable[[Database, Any], object]]
"""The type of the request's values, and the function that answers."""


def terms(db: Database, query: Query) -> object:
    entries = queues.entries(db, query)
    more = len(entries) == query.limit
    if query.reviewer and query.queue in DIVIDED:
        taken = reviewers.reserve(db, query.reviewer, [entry.term for entry in entries])
        entries = [entry for entry in entries if entry.term not in taken]
    return {"entries": entries, "more": more, "search": fold(query.search)}


def sizes(db: Database, query: Query) -> object:
    """Reserved terms count too: they wait for someone."""
    return {
        name: queues.size(db, Query(queue=name, reviewer="" if name in DIVIDED else query.reviewer))
        for name in QUEUES
    }


def card(db: Database, asked: CardRequest) -> object:
    """All that is shown of a term. One that the project lacks gets a blank card."""
    term = fold(asked.term)
    found = examples.with_sides(db, term)
    return (queues.details(db, term) or {"term": term, "origin": "unseen", "count": 0}) | {
        "examples": [asdict(example) | {"side": side} for example, side in found.items()],
        "evidence": lexicon.evidence(db, term),
        **reviewers.on_term(db, term),
    }


def summary(db: Database, _: object) -> object:
    parts = (
        overview.totals,
        overview.growth,
        overview.yields,
        overview.points,
        reviewers.agreement,
    )
    return {part.__name__: part(db) for part in parts}


def give(db: Database, change: VerdictChange) -> object:
    """Answers with every reviewer's verdict on the term."""
    verdicts.record(db, change)
    return verdicts.standing(db, fold(change.term))


def rename(db: Database, asked: RenameRequest) -> None:
    verdicts.rename(db, asked.old, asked.new)
    reviewers.reserve(db, asked.old, [])


READS: dict[str, Route] = {
    "terms": (Query, terms),
    "sizes": (Query, sizes),
    "card": (CardRequest, card),
    "ranges": (dict, lambda db, _: queues.feature_ranges(db)),
    "summary": (dict, summary),
    "categories": (dict, lambda db, _: categories.sizes(db)),
    "category": (CategoryRequest, shown),
    "topics": (dict, topics.listed),
    "topic": (topics.TopicName, topics.details),
    "sentences": (Selected, topic_examples),
}
WRITES: dict[str, Route] = {
    "give": (VerdictChange, give),
    "categorise": (CategoryVerdict, categories.give),
    "undo": (UndoRequest, lambda db, asked: verdicts.undo(db, asked.of)),
    "rename": (RenameRequest, rename),
}
