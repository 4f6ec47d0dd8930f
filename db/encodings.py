"""The cache of terms' vectors."""

import json
from collections.abc import Mapping, Sequence

from lexmine.db.connection import Database, transaction


def known(db: Database, encoder: str, terms: Sequence[str]) -> dict[str, bytes]:
    sql = (
        "SELECT term, vector FROM json_each(?) CROSS JOIN encodings ON encoder = ? AND term = value"
    )
    return dict(db.execute(sql, (json.dumps(terms), encoder)))


def add(db: Database, encoder: str, vectors: Mapping[str, bytes]) -> None:
    with transaction(db):
        rows = ((encoder, *row) for row in vectors.items())
        db.executemany("INSERT OR IGNORE INTO encodings VALUES (?, ?, ?)", rows)
