"""Documents to passages of token ids. Each document is tokenised once, and the ids are kept."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, islice, starmap

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.memo import Memo
from lexmine.core.progress import progress
from lexmine.core.records import Passage, PassageKind
from lexmine.core.tokens import Token
from lexmine.core.workers import Workers, without_collector
from lexmine.db import passages as store
from lexmine.db import settings
from lexmine.db.connection import Database, transaction
from lexmine.miner.passages import passages, says_nothing

BATCH = {True: 12_000_000, False: 200_000}
"""Characters for one task, by whether the language is spaced."""

END = Token("\n", "\n")
"""Closes every passage, so that nothing is counted across two."""


class _Numbering(dict[str, int]):
    def __missing__(self, key: str) -> int:
        number = self[key] = len(self)
        return number


@dataclass(frozen=True)
class _Batch:
    """Passages with ids into a vocabulary of their own."""

    keys: list[str]
    rows: list[tuple[int, int, int, PassageKind, str | None]]
    sizes: list[int]
    ids: bytes
    documents: int
    last: int


def tokenise(db: Database, pack: Pack, rules: str, workers: Workers) -> None:
    """Tokenise the new documents, or all of them if the `rules` they were read by have changed."""
    known, done = settings.get(db, "tokenised") or (None, 0)
    if known != rules:
        with transaction(db):
            store.clear(db)
            settings.put(db, "tokenised", (rules, done := 0))
    if done >= store.extent(db)[1]:
        return
    keys = starmap(pack.tokeniser.key, store.vocabulary(db))
    numbering = _Numbering(zip(keys, count()))
    batches = store.unmined(db, done, BATCH[pack.spaced])
    with progress("Tokenising", unit="documents") as advance:
        for batch in workers.map(partial(_tokenised, pack), batches):
            size = len(numbering)
            ours = np.fromiter(map(numbering.__getitem__, batch.keys), "<u4")
            blobs = np.split(ours[np.frombuffer(batch.ids, np.uint32)], np.cumsum(batch.sizes))
            with transaction(db):
                new = map(pack.tokeniser.token, islice(numbering, size, None))
                store.extend_vocabulary(db, size, new)
                rows = zip(batch.rows, blobs, strict=False)
                store.add(db, ((*row, blob.tobytes()) for row, blob in rows))
                settings.put(db, "tokenised", (rules, batch.last))
            advance(batch.documents)


@without_collector()
def _tokenised(pack: Pack, documents: list[store.Unmined]) -> _Batch:
    numbering = _Numbering({pack.tokeniser.key(*END): 0})
    keys, number = pack.tokeniser.keys, numbering.__getitem__
    ids_of = Memo[str, bytes](lambda c: array("I", map(number, keys(c))).tobytes()).__getitem__
    rows, blobs = [], []
    for document in documents:
        body = f"{document.text}\n{document.pros}\n{document.cons}"
        for passage in _passages(document, pack):
            chunks = pack.tokeniser.chunks(body[passage.start : passage.end])
            rows.append((document.id, passage.start, passage.end, passage.kind, passage.cue))
            blobs.append(b"".join(map(ids_of, chunks)) + bytes(4))
    sizes = [len(blob) // 4 for blob in blobs]
    return _Batch(list(numbering), rows, sizes, b"".join(blobs), len(documents), documents[-1].id)


def _passages(document: store.Unmined, pack: Pack) -> Iterator[Passage]:
    """The passages of a document's body, less the items that say only "none"."""
    for passage in passages(document.text, document.kind, pack):
        text = document.text[passage.start : passage.end]
        if passage.kind == document.kind or not says_nothing(text, pack):
            yield passage if document.kind != "snippet" else _as_snippet(passage)
    cues, start = iter(document.cues.split()), len(document.text) + 1
    sides: tuple[tuple[PassageKind, str], ...] = (("pro", document.pros), ("con", document.cons))
    for kind, items in sides:
        for item in items.split("\n"):
            cue = next(cues, None) if item else None
            if item and not says_nothing(item, pack):
                yield Passage(kind, start, start + len(item), cue)
            start += len(item) + 1


def _as_snippet(passage: Passage) -> Passage:
    return Passage("snippet", passage.start, passage.end, passage.cue)
