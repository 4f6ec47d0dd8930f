"""The two sides of a match: a document that is stored, and one that a source shows."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct

from lexmine.db.connection import Database
from lexmine.db.identity import Identity, wording


class Row(NamedTuple):
    """A document as the table has it."""

    kind: str
    text: str
    pros: str
    cons: str
    cues: str
    rating: float | None
    best: float | None
    worst: float | None
    share: float | None
    date: str | None
    product: str | None
    author: int | None


COLUMNS = ", ".join(Row._fields)
SELECT = (
    "SELECT id, substr(digest, 1, 8), "
    f"(SELECT group_concat(source_id) FROM holdings WHERE document_id = id), {COLUMNS}"
)


class Known(Struct, gc=False):
    """A stored document, and the sources that hold it."""

    id: int
    holders: frozenset[int]
    row: Row
    identity: Identity


class Arrival(Struct, gc=False):
    """A document that a source shows, with a hash of the id that it has there."""

    row: Row
    identity: Identity
    key: int | None
    known: Known | None = None
    number: int = 0
    """Its id, once it is stored."""


def load(db: Database, number: int) -> Known:
    return known_from(db.execute(f"{SELECT} FROM documents WHERE id = ?", (number,)).fetchone())


def identify(row: Row) -> Identity:
    return Identity(*wording(*row[:4]), row.author, row.date, row.product, row.rating)


def known_from(values: Any) -> Known:
    row = Row._make(values[3:])
    return Known(values[0], sources_of(values[2]), row, identify(row))


@lru_cache(maxsize=1024)
def sources_of(ids: str | None) -> frozenset[int]:
    return frozenset(map(int, ids.split(",") if ids else ()))
