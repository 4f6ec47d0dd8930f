"""Passing over the rows of a file that are stored just as it still has them."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from lexmine.db.connection import Database
from lexmine.db.copies import COLUMNS, Row


class StoredRow(NamedTuple):
    id: int
    signature: int


class UnchangedRows:
    """The documents that a source shows, by a 64-bit hash of their columns and their key there.

    One whose rating is another source's is not among them, as this source's would replace it.
    """

    def __init__(self, db: Database, source: int) -> None:
        self._stored = defaultdict[int, list[tuple[int, bytes]]](list)
        for values in db.execute(
            f"SELECT id, substr(digest, 1, 8), {COLUMNS}, key FROM holdings "
            "CROSS JOIN documents ON id = document_id WHERE source_id = ? AND NOT missing "
            "AND (rating, best, worst) IS (own_rating, own_best, own_worst) "
            "ORDER BY document_id DESC",
            (source,),
        ):
            self._stored[hash(values[2:])].append(values[:2])

    def take(
        self, rows: Sequence[tuple[Row, int | None]], matched: Container[int]
    ) -> list[StoredRow | None]:
        """The stored copy of each row and key, or None if the row must be matched in full.

        That holds beside a changed row too, because neighbours tell short reviews apart.
        """
        if not self._stored:
            return [None] * len(rows)
        found = [self._take(hash((*row, key)), matched) for row, key in rows]
        above, below = found[:1] + found[:-1], found[1:] + found[-1:]
        return [
            before and after and own for before, own, after in zip(above, found, below, strict=True)
        ]

    def _take(self, hashed: int, matched: Container[int]) -> StoredRow | None:
        copies = self._stored.get(hashed)
        while copies:
            number, signature = copies.pop()
            if number not in matched:
                return StoredRow(number, int.from_bytes(signature))
        return None
