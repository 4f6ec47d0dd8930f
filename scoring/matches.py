"""One shard with the candidates found in it: what each kind of evidence counts from."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import GOLDEN, Flags, Floats, Ints, run_starts, running
from lexmine.core.negation import NEGATED
from lexmine.core.records import HIGH, LOW
from lexmine.core.workers import cached
from lexmine.miner.corpus import Passages
from lexmine.miner.index import Hits, TermIndex
from lexmine.miner.text import Text


def chances(count: Ints) -> Ints:
    """How many in 65,536 of each term's occurrences are used."""
    enough = MODEL.limits.enough
    while np.minimum(count, enough).sum() > MODEL.limits.occurrences and enough > 20:
        enough = enough * 9 // 10
    return np.asarray(enough * 2**16 // count.clip(min=1), np.uint32)


def rated_units(passages: Passages) -> tuple[Ints, Ints, Flags]:
    """What carries a label: a review's text, its pros, its cons.

    Gives each passage's unit, then each unit's side (1, -1 or 0) and whether it is an item.
    """
    pro, con = passages.are("pro"), passages.are("con")
    rated = (passages.share >= HIGH).astype(np.int8) - (passages.share <= LOW)
    side = np.where(pro, 1, np.where(con, -1, rated))
    document = np.cumsum(np.diff(passages.document, prepend=-1) != 0)
    _, first, unit = np.unique(document * 3 + pro + 2 * con, True, True)
    return unit.astype(np.int32), side[first], (pro | con)[first]


@dataclass(frozen=True)
class TermTable:
    """What a worker must know of the terms."""

    index: TermIndex
    chances: Ints
    polarity: Ints
    """The sign of each term whose polarity is known, or 0."""
    valence: Floats
    """The expected polarity of each word, labelled or not."""
    is_seed: Flags
    context_of: Ints
    """For each form, its rank among the commonest forms, or -1."""


@dataclass(frozen=True)
class Matches:
    """Hits of the terms in a text: all of them, or `some`."""

    text: Text
    table: TermTable
    hits: Hits

    @property
    def size(self) -> int:
        """How many terms there are."""
        return len(self.table.chances)

    @cached
    def some(self) -> "Matches":
        """The hits, thinned evenly for the common terms."""
        hashes = self.hits.start.view(np.uint32) * GOLDEN >> 16
        return Matches(
            self.text, self.table, self.hits[hashes < self.table.chances.take(self.hits.term)]
        )

    @cached
    def sign(self) -> Ints:
        """For each hit, -1 if it is negated and else 1."""
        return 1 - 2 * self.text.negated(self.hits).astype(np.int8)

    @cached
    def passage(self) -> Ints:
        """The passage of each hit."""
        return self.text.passage.take(self.hits.start)

    @cached
    def context_ranks(self) -> Ints:
        """For each token, its rank among the commonest forms, or -1."""
        return self.table.context_of.take(self.text.forms)

    @cached
    def units(self) -> tuple[Ints, Ints, Flags]:
        return rated_units(self.text.passages)

    @cached
    def uses(self) -> sparse.csr_array:
        """Labelled units by terms: how often each uses each, a negated use counting against."""
        unit, side, _ = self.units
        kept = np.flatnonzero((side != 0)[unit].take(self.passage))
        values = np.where(self.sign[kept] > 0, np.float32(1), np.float32(NEGATED))
        places = self.hits.term[kept], unit[self.passage[kept]]
        by_term = sparse.csr_array((values, places), (self.size, len(side)))
        return by_term.T.tocsr()  # the hits of a term are in order already, so nothing is sorted

    def tally(self, values: NDArray[Any] | None = None) -> Floats:
        """For each term, the sum of one value for each of its hits."""
        return np.bincount(self.hits.term, values, self.size).astype(float)

    def token_values(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each token, the value of the term that starts there, reversed if it is negated."""
        valued = np.flatnonzero((values != 0).take(self.hits.term))
        tokens = np.zeros(len(self.text.forms), values.dtype)
        tokens[self.hits.start[valued]] = values[self.hits.term[valued]] * self.sign[valued]
        return tokens

    def around(self, total: NDArray[Any], first: Ints, last: Ints) -> NDArray[Any]:
        """For each hit, the sum over its passage's other tokens from `first` up to `last`.

        `total` is the `running` total of a value for each token.
        """
        hits, (start, end) = self.hits, self.passage_span
        inside = total.take(hits.end) - total.take(hits.start)
        first, last = np.maximum(first, start), np.minimum(last, end)
        return np.asarray(total.take(last) - total.take(first) - inside)

    @cached
    def passage_span(self) -> tuple[Ints, Ints]:
        """For each hit, the first token of its passage, and the token after the last."""
        starts = running(self.text.passages.size)
        return starts.take(self.passage), starts.take(self.passage + 1)

    def sides(self, signs: Ints, first: Ints, last: Ints, turn: Ints | int = 1) -> Floats:
        """For each term, how many signed tokens `around` it are positive, and how many negative."""
        net, every = (self.around(running(each), first, last) for each in (signs, signs != 0))
        agreeing, found = self.tally(net * self.sign * turn), self.tally(every)
        return np.stack([found + agreeing, found - agreeing]) / 2

    def pairs(self, terms: Ints, columns: Ints, width: int) -> "Cells":
        """Terms against columns, passing over a column of -1."""
        cells: Ints = terms.astype("i4" if self.size * width < 2**31 else "i8") * width + columns
        return Cells((self.size, width), [cells[columns >= 0]])


@dataclass(frozen=True)
class Cells:
    """The cell of a matrix in which each observation falls. One sort counts those of all shards."""

    shape: tuple[int, int]
    parts: list[Ints]

    def __add__(self, other: "Cells") -> "Cells":
        return Cells(self.shape, self.parts + other.parts)

    def counted(self) -> sparse.csr_array:
        """The observations are used up."""
        cells, (size, width) = np.concatenate(self.parts), self.shape
        self.parts.clear()
        cells.sort()
        firsts = run_starts(cells).astype(np.int32)
        counts = np.diff(firsts, append=np.int32(len(cells))).astype(np.float32)
        cells = cells[firsts]
        starts = cells.searchsorted(np.arange(size + 1, dtype=cells.dtype) * width)
        cells %= width
        return sparse.csr_array(
            (counts, cells.astype(np.int32, copy=False), starts.astype(np.int32)), self.shape
        )
