"""The text classifier, and the texts from which it learns."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, Literal, NamedTuple

import msgspec

from lexmine.core.records import HIGH, LOW
from lexmine.db.connection import Database

Method = Literal["ratings", "file", "self-training", "encoder"]


class LabelledFile(NamedTuple):
    path: str
    columns: dict[str, Any]
    fingerprint: str


class Training(msgspec.Struct, frozen=True):
    """How a classifier was trained, and with how many texts of each label.

    `held_out` counts, for each true label, the labels given by folds that lacked the text.
    """

    method: Method
    texts: dict[str, int]
    held_out: dict[str, dict[str, int]] = {}


def exists(db: Database) -> bool:
    return db.execute("SELECT 1 FROM classifier").fetchone() is not None


def file(db: Database) -> LabelledFile | None:
    sql = "SELECT file, columns, fingerprint FROM classifier WHERE file IS NOT NULL"
    row = db.execute(sql).fetchone()
    return row and LabelledFile(row[0], json.loads(row[1]), row[2])


def state(db: Database) -> str | None:
    row = db.execute("SELECT state FROM classifier").fetchone()
    return row[0] if row else None


def training(db: Database) -> Training | None:
    row = db.execute("SELECT training FROM classifier WHERE model IS NOT NULL").fetchone()
    return row and msgspec.json.decode(row[0], type=Training)


def model(db: Database) -> bytes | None:
    row = db.execute("SELECT model FROM classifier").fetchone()
    return row[0] if row else None


def put(
    db: Database, state: str, how: Training, model: bytes, texts: Iterable[tuple[str, str]]
) -> None:
    remove(db)
    sql = "INSERT INTO classifier (state, training, model) VALUES (?, ?, ?)"
    db.execute(sql, (state, msgspec.json.encode(how).decode(), model))
    db.executemany("INSERT INTO labelled_texts VALUES (?, ?)", texts)


def put_file(db: Database, source: LabelledFile | None) -> None:
    if source and source != file(db):
        sql = "UPDATE classifier SET file = ?, columns = ?, fingerprint = ?"
        db.execute(sql, (source.path, json.dumps(source.columns), source.fingerprint))


def remove(db: Database) -> bool:
    """Say whether there was one."""
    db.execute("DELETE FROM labelled_texts")
    return db.execute("DELETE FROM classifier").rowcount > 0


def clear_model(db: Database) -> None:
    """Drop what was fitted, but remember to fit it again."""
    db.execute("UPDATE classifier SET state = NULL, training = NULL, model = NULL")


def texts(db: Database) -> list[tuple[str, str]]:
    """The file's texts, each with its label."""
    return db.execute("SELECT text, label FROM labelled_texts ORDER BY rowid").fetchall()


def polarities(db: Database) -> dict[str, float]:
    """Those of the default export's terms."""
    sql = "SELECT term, polarity FROM lexicon WHERE confident ORDER BY count DESC, term"
    return dict(db.execute(sql))


def sided(db: Database) -> Iterator[tuple[bytes, int]]:
    """Texts as token ids, with 1 for a high rating or pros and 0 for a low one or cons.

    A review's text, its pros and its cons are three texts. Their digests shuffle the reviews.
    """
    for part, share, ids in _parts(db, f"share >= {HIGH} OR share <= {LOW} OR pros || cons != ''"):
        if part or (share is not None and not LOW < share < HIGH):
            yield ids, int(part == "pro" if part else share >= HIGH)


def unrated(db: Database) -> Iterator[bytes]:
    """Likewise the texts that have no rating at all."""
    return (ids for part, _, ids in _parts(db, "share IS NULL") if not part)


def bodies(db: Database, many: int) -> list[str]:
    """Documents drawn at random, but always the same ones."""
    sql = "SELECT trim(body, char(10)) FROM documents ORDER BY digest LIMIT ?"
    return [text for (text,) in db.execute(sql, (many,))]


def _parts(db: Database, condition: str) -> Iterator[tuple[str, Any, bytes]]:
    rows = db.execute(
        "SELECT id, iif(pros || cons != '' AND start > length(text), p.kind, ''), share, tokens "
        f"FROM documents CROSS JOIN passages p ON document_id = id WHERE {condition} "
        "ORDER BY digest, start"
    )
    for (_, part, share), passages in groupby(rows, itemgetter(0, 1, 2)):
        yield part, share, b"".join(map(itemgetter(3), passages))
