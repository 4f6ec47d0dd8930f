"""Inserting hundreds of thousands of rows."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from lexmine.db.connection import Database

_ROWS = 200


def insert(db: Database, table: str, rows: Iterable[Sequence[object]]) -> None:
    """Many rows go in each statement, which takes half the time of `executemany`."""
    rows = iter(rows)
    while some := list(islice(rows, _ROWS)):
        values = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
        db.execute(f"INSERT INTO {table} VALUES {values}", list(chain.from_iterable(some)))
