"""Passages, their token ids, and the vocabulary that the ids point into."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from lexmine.core.records import DocumentKind, PassageKind
from lexmine.db.bulk import insert
from lexmine.db.connection import Database

Row = TypeVar("Row")

_FIRST_SWEEP, _SWEEP = 25_000_000, 160_000_000
"""Bytes of passages that are read at once. Some readers want only the first few shards."""
_ROW = 400
"""Bytes that a passage takes in memory, beside its token ids."""


class Unmined(NamedTuple):
    id: int
    kind: DocumentKind
    text: str
    pros: str
    cons: str
    cues: str


Stored = tuple[int, int, PassageKind, float | None, bytes]
"""A passage's document, start, kind, share of the rating scale, and token ids."""


def extent(db: Database) -> tuple[int, int]:
    """How many documents there are, and the last id. Any change to them changes one of the two."""
    sql = "SELECT (SELECT count(*) FROM documents), (SELECT ifnull(max(id), 0) FROM documents)"
    count, last = db.execute(sql).fetchone()
    return count, last


def some_texts(db: Database, many: int) -> list[str]:
    """The openings of documents drawn at random, but always the same ones."""
    sql = "SELECT substr(trim(body, char(10)), 1, 500) FROM documents ORDER BY digest LIMIT ?"
    return [text for (text,) in db.execute(sql, (many,))]


def unmined(db: Database, after: int, characters: int) -> Iterator[list[Unmined]]:
    """The documents past an id, in batches of about so many characters."""
    sql = "SELECT id, kind, text, pros, cons, cues FROM documents WHERE id > ? ORDER BY id"
    while batch := _up_to(characters, map(Unmined._make, db.execute(sql, (after,))), _characters):
        after = batch[-1].id
        yield batch


def add(db: Database, rows: Iterable[tuple[int, int, int, PassageKind, str | None, bytes]]) -> None:
    insert(db, "passages", rows)


def stored(db: Database, skip: int = 0) -> Iterator[Stored]:
    """Every passage, in an order that depends on the documents' content alone.

    That order is random on disk, so the tokens of many passages are fetched in one sweep.
    """
    rows = db.execute(
        "SELECT id, start, p.kind, share, p.rowid, length(tokens) FROM passages p "
        "CROSS JOIN documents ON document_id = id ORDER BY +digest, start LIMIT -1 OFFSET ?",
        (skip,),
    )
    sql = "SELECT rowid, tokens FROM passages WHERE rowid IN (SELECT value FROM json_each(?))"
    size = _FIRST_SWEEP
    while sweep := _up_to(size, rows, lambda row: row[-1] + _ROW):
        size = _SWEEP
        *columns, rowids, _ = zip(*sweep, strict=True)
        tokens = dict(db.execute(sql, (json.dumps(rowids),)))
        yield from zip(*columns, map(tokens.pop, rowids), strict=True)


def kinds(db: Database) -> set[DocumentKind]:
    sql = "SELECT 1 FROM documents WHERE kind = ? LIMIT 1"
    names: tuple[DocumentKind, ...] = ("review", "text", "snippet")
    return {kind for kind in names if db.execute(sql, (kind,)).fetchone()}


def vocabulary(db: Database) -> list[tuple[str, str]]:
    """Each token id's surface and form."""
    columns = db.execute(  # far quicker than a row at a time
        "SELECT json_group_array(surface), json_group_array(form) "
        "FROM (SELECT * FROM vocabulary ORDER BY id)"
    ).fetchone()
    return list(zip(*map(json.loads, columns), strict=True))


def extend_vocabulary(db: Database, first: int, tokens: Iterable[tuple[str, str]]) -> None:
    rows = ((number, *token) for number, token in enumerate(tokens, first))
    insert(db, "vocabulary", rows)


def clear(db: Database) -> None:
    db.execute("DELETE FROM passages")
    db.execute("DELETE FROM vocabulary")


def _up_to(total: int, rows: Iterator[Row], size: Callable[[Row], int]) -> list[Row]:
    """The next rows, as far as the one with which their sizes reach a total."""
    taken = []
    for row in rows:
        taken.append(row)
        if (total := total - size(row)) <= 0:
            break
    return taken


def _characters(document: Unmined) -> int:
    return len(document.text) + len(document.pros) + len(document.cons)
