"""The corpus as arrays, read a shard at a time, with repeated sentences left out."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import get_args

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Flags, Floats, Ints, running
from lexmine.core.records import PassageKind
from lexmine.core.tokens import Forms
from lexmine.db import passages
from lexmine.db.connection import Database
from lexmine.miner.repeats import Repeats
from lexmine.miner.vocabulary import Class, Vocabulary

SHARD = 1_000_000
"""Tokens in a shard."""
SAMPLE = 30_000_000
"""Tokens kept in memory. Candidates are proposed from these, then counted in all."""

KINDS: tuple[PassageKind, ...] = get_args(PassageKind)


@dataclass(frozen=True)
class Passages:
    """One value for each passage of a shard. `size` is in tokens; `share` is NaN if unrated."""

    size: Ints
    document: Ints
    kind: Ints
    share: Floats

    def are(self, *kinds: PassageKind) -> Flags:
        return np.isin(self.kind, [KINDS.index(kind) for kind in kinds])


@dataclass(frozen=True)
class Shard:
    """Token ids and their passages. White space and repeated sentences are left out."""

    ids: Ints
    passages: Passages
    _starts: Ints
    """Where each passage starts in its document's body."""
    _length: Ints
    """The characters of each token id."""
    _gaps: tuple[Ints, Ints]
    """For each token that is left out: the place of the next that is not, and its own id."""

    @property
    def offsets(self) -> Ints:
        """The offset in its document's body at which each token ends. It is worked out anew."""
        steps, sizes = self._length.take(self.ids), self.passages.size
        np.add.at(steps, self._gaps[0], self._length.take(self._gaps[1]))
        characters = running(steps)
        shift = self._starts - 1 - characters[np.cumsum(sizes) - sizes]
        offsets: Ints = characters[1:] + shift.repeat(sizes)
        return offsets


class Corpus:
    """Shards come in an order that depends on the documents' content alone, so results do too."""

    def __init__(self, db: Database, pack: Pack, tokens: Sequence[tuple[str, str]] = ()) -> None:
        """`tokens` is the stored vocabulary, if the caller has it at hand."""
        self._db = db
        self.vocabulary = Vocabulary(tokens or passages.vocabulary(db), pack)
        self._repeats = Repeats()

    @cached_property
    def sample(self) -> list[Shard]:
        shards: list[Shard] = []
        for shard in self._read(0, self._repeats):
            shards.append(shard)
            if sum(len(shard.ids) for shard in shards) >= SAMPLE:
                break
        return shards

    def release(self) -> None:
        """Give back the sample's memory."""
        vars(self).pop("sample", None)
        self._repeats = Repeats()

    def __iter__(self) -> Iterator[Shard]:
        yield from self.sample
        if sum(len(shard.ids) for shard in self.sample) >= SAMPLE:
            done = sum(len(shard.passages.size) for shard in self.sample)
            yield from self._read(done, deepcopy(self._repeats))

    def counts(self, terms: Sequence[Forms]) -> Ints:
        """How often each term occurs."""
        vocabulary, number = self.vocabulary, {forms: i for i, forms in enumerate(terms)}
        counts = np.zeros(len(terms), int)
        if any(forms and min(vocabulary.numbers(forms)) >= 0 for forms in terms):
            index = vocabulary.index(terms)
            for shard in self:
                found = index.find(vocabulary.form_of.take(shard.ids))
                counts += np.bincount(found.term, minlength=len(terms))
        return counts[[number[forms] for forms in terms]]  # the index finds the last of equal terms

    def first(self, shards: int) -> list[Shard]:
        """The first shards, without reading the rest of the sample."""
        return list(islice(self._read(0, Repeats()), shards))

    def whole(self) -> Iterator[Shard]:
        """The shards with their repeated sentences, for counting what each review says."""
        return self._read(0, None)

    def _read(self, skip: int, repeats: Repeats | None) -> Iterator[Shard]:
        rows: list[passages.Stored] = []
        size = 0
        for row in passages.stored(self._db, skip):
            if size >= SHARD and row[0] != rows[-1][0]:
                yield self._shard(rows, repeats)
                rows, size = [], 0
            rows.append(row)
            size += len(row[-1]) // 4
        if rows:
            yield self._shard(rows, repeats)

    def _shard(self, rows: Sequence[passages.Stored], repeats: Repeats | None) -> Shard:
        documents, starts, kinds, shares, blobs = zip(*rows, strict=True)
        ids = np.frombuffer(b"".join(blobs), "<i4")
        ends = np.cumsum(np.fromiter(map(len, blobs), int)) // 4
        kind = np.fromiter(map(KINDS.index, kinds), np.int8)
        forms = self.vocabulary.form_of.take(ids)
        kept = forms > 0
        if repeats:
            in_review = (kind != KINDS.index("text")).repeat(np.diff(ends, prepend=0))[kept]
            stops = self.vocabulary.classes.take(forms := forms[kept]) == Class.STOP.value
            kept[kept] = ~repeats.surplus(forms, stops, in_review)
        left_out = np.flatnonzero(~kept)
        sizes = np.diff(ends - left_out.searchsorted(ends), prepend=0)
        table = Passages(sizes, np.array(documents), kind, np.array(shares, float))
        gaps = (left_out - np.arange(len(left_out))).astype(np.int32), ids.take(left_out)
        return Shard(ids[kept], table, np.array(starts, np.int32), self.vocabulary.length, gaps)
