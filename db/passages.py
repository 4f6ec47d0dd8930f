"""Passages, their token ids, and the vocabulary that the ids point into."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexmine.core.records import DocumentKind, PassageKind
from lexmine.core.tokens import Token
from lexmine.db.connection import Database


class Unmined(NamedTuple):
    id: int
    kind: DocumentKind
    text: str
    pros: str
    cons: str
    cues: str


class Stored(NamedTuple):
    document: int
    start: int
    kind: PassageKind
    share: float | None
    tokens: bytes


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
    while True:
        batch, size = [], 0
        for document in map(Unmined._make, db.execute(sql, (after,))):
            batch.append(document)
            size += len(document.text) + len(document.pros) + len(document.cons)
            if size >= characters:
                break
        if not batch:
            return
        after = batch[-1].id
        yield batch


def add(db: Database, rows: Iterable[tuple[int, int, int, PassageKind, str | None, bytes]]) -> None:
    db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?)", rows)


def stored(db: Database, skip: int = 0) -> Iterator[Stored]:
    """Every passage, in an order that depends on the documents' content alone."""
    rows = db.execute(
        "SELECT id, start, p.kind, share, tokens FROM documents CROSS JOIN passages p "
        "ON document_id = id ORDER BY digest, start LIMIT -1 OFFSET ?",
        (skip,),
    )
    return map(Stored._make, rows)


def kinds(db: Database) -> set[DocumentKind]:
    sql = "SELECT 1 FROM documents WHERE kind = ? LIMIT 1"
    names: tuple[DocumentKind, ...] = ("review", "text", "snippet")
    return {kind for kind in names if db.execute(sql, (kind,)).fetchone()}


def vocabulary(db: Database) -> list[tuple[str, str]]:
    """Each token id's surface and form."""
    return db.execute("SELECT surface, form FROM vocabulary ORDER BY id").fetchall()


def extend_vocabulary(db: Database, first: int, tokens: Iterable[Token]) -> None:
    rows = ((number, *token) for number, token in enumerate(tokens, first))
    db.executemany("INSERT INTO vocabulary VALUES (?, ?, ?)", rows)


def clear(db: Database) -> None:
    db.execute("DELETE FROM passages")
    db.execute("DELETE FROM vocabulary")
