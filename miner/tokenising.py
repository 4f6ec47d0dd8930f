"""Documents to passages of token ids. Each document is tokenised once, and the ids are kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice, starmap

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Ints
from lexmine.core.progress import progress
from lexmine.core.records import Passage, PassageKind
from lexmine.core.workers import Workers, without_collector
from lexmine.db import passages as store
from lexmine.db import settings
from lexmine.db.connection import Database, transaction
from lexmine.miner.passages import passages, says_nothing
from lexmine.miner.token_ids import Numbering, blobs, token_ids

BATCH = {True: 12_000_000, False: 200_000}
"""Characters for one task, by whether the language is spaced."""


@dataclass(frozen=True)
class _Batch:
    """Passages with ids into a vocabulary of their own."""

    keys: list[str]
    rows: list[tuple[int, int, int, PassageKind, str | None]]
    ends: Ints
    """Where each passage ends among the ids."""
    ids: Ints
    documents: int
    last: int


def tokenise(db: Database, pack: Pack, rules: str, workers: Workers) -> list[tuple[str, str]]:
    """Tokenise the new documents, or all of them if the `rules` they were read by have changed.

    The result is the vocabulary, as it is then stored.
    """
    known, done = settings.get(db, "tokenised") or (None, 0)
    if known != rules:
        with transaction(db):
            store.clear(db)
            settings.put(db, "tokenised", (rules, done := 0))
    tokens = store.vocabulary(db)
    if done >= store.extent(db)[1]:
        return tokens
    numbering = Numbering(starmap(pack.tokeniser.key, tokens))
    with progress("Tokenising", unit="documents") as advance:
        for batch in _batches(db, done, pack, workers):
            size = len(numbering)
            ids = blobs(numbering.of(batch.keys).take(batch.ids), batch.ends)
            tokens += map(pack.tokeniser.token, islice(numbering, size, None))
            with transaction(db):
                store.extend_vocabulary(db, size, tokens[size:])
                store.add(db, ((*row, blob) for row, blob in zip(batch.rows, ids, strict=True)))
                settings.put(db, "tokenised", (rules, batch.last))
            advance(batch.documents)
    return tokens


def _batches(db: Database, after: int, pack: Pack, workers: Workers) -> Iterator[_Batch]:
    """The documents past an id. Two batches are done sooner than processes start."""
    tasks, work = store.unmined(db, after, BATCH[pack.spaced]), partial(_tokenised, pack)
    first = list(islice(tasks, 3))
    if len(first) < 3:
        yield from map(work, first)
    else:
        yield from workers.map(work, chain(first, tasks))
        workers.rest()


@without_collector()
def _tokenised(pack: Pack, documents: list[store.Unmined]) -> _Batch:
    rows, texts = [], []
    for document in documents:
        body = f"{document.text}\n{document.pros}\n{document.cons}"
        for passage in _passages(document, pack):
            rows.append((document.id, passage.start, passage.end, passage.kind, passage.cue))
            texts.append(body[passage.start : passage.end])
    ids, ends = token_ids(texts, pack.tokeniser, numbering := Numbering())
    return _Batch(list(numbering), rows, ends, ids, len(documents), documents[-1].id)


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
