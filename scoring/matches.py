"""One shard with the candidates found in it: what each kind of evidence counts from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexmine.core.arrays import GOLDEN, Flags, Floats, Ints, run_starts, running
from lexmine.core.negation import NEGATED
from lexmine.core.records import HIGH, LOW
from lexmine.miner.index import Hits, TermIndex
from lexmine.miner.text import Text

CONTEXTS = 6000
"""How many of the commonest forms serve as contexts."""
ENOUGH, BUDGET = 400, 10_000_000
"""Occurrences that suffice to learn a term's contexts, and the most that are used of all terms."""


def chances(count: Ints) -> Ints:
    """How many in 65,536 of each term's occurrences are used."""
    enough = ENOUGH
    while np.minimum(count, enough).sum() > BUDGET and enough > 20:
        enough = enough * 9 // 10
    return (enough * 2**16 // count).astype(np.uint32)


@dataclass(frozen=True)
class TermTable:
    """What a worker must know of the terms."""

    index: TermIndex
    chances: Ints
    polarity: Ints
    """The sign of each term whose polarity is known, or 0."""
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

    @cached_property
    def some(self) -> "Matches":
        """The hits, thinned evenly for the common terms."""
        lot = self.hits.start.view(np.uint32) * GOLDEN >> 16
        return Matches(self.text, self.table, self.hits[lot < self.table.chances[self.hits.term]])

    @cached_property
    def sign(self) -> Ints:
        """For each hit, -1 if it is negated and else 1."""
        return 1 - 2 * self.text.negated(self.hits).astype(np.int8)

    @cached_property
    def passage(self) -> Ints:
        """The passage of each hit."""
        return self.text.passage[self.hits.start]

    @cached_property
    def context(self) -> Ints:
        """For each token, its rank among the commonest forms, or -1."""
        return self.table.context_of[self.text.forms]

    @cached_property
    def units(self) -> tuple[Ints, Ints, Flags]:
        """What carries a label: a review's text, its pros, its cons.

        Gives each passage's unit, then each unit's side (1, -1 or 0) and whether it is an item.
        """
        passages = self.text.passages
        pro, con = passages.are("pro"), passages.are("con")
        rated = (passages.share >= HIGH).astype(np.int8) - (passages.share <= LOW)
        side = np.where(pro, 1, np.where(con, -1, rated))
        document = np.cumsum(np.diff(passages.document, prepend=-1) != 0)
        _, first, unit = np.unique(document * 3 + pro + 2 * con, True, True)
        return unit.astype(np.int32), side[first], (pro | con)[first]

    @cached_property
    def uses(self) -> sparse.csr_array:
        """Labelled units by terms: how often each uses each, a negated use counting against."""
        unit, side, _ = self.units
        kept = np.flatnonzero((side != 0)[unit][self.passage])
        values = np.where(self.sign[kept] > 0, np.float32(1), np.float32(NEGATED))
        places = self.hits.term[kept], unit[self.passage[kept]]
        by_term = sparse.csr_array((values, places), (self.size, len(side)))
        return by_term.T.tocsr()  # the hits of a term are in order already, so nothing is sorted

    def tally(self, values: NDArray[Any] | None = None) -> Floats:
        """For each term, the sum of one value for each of its hits."""
        return np.bincount(self.hits.term, values, self.size).astype(float)

    def polar_tokens(self, polarity: Ints) -> Ints:
        """For each token, the sign of the term that starts there, reversed if it is negated."""
        polar = np.flatnonzero((polarity != 0)[self.hits.term])
        tokens = np.zeros(len(self.text.forms), np.int8)
        tokens[self.hits.start[polar]] = polarity[self.hits.term[polar]] * self.sign[polar]
        return tokens

    def company(self, polar: Ints, first: Ints, last: Ints, mood: Ints | int = 1) -> Floats:
        """For each term, how many polar tokens near it are positive, and how many negative.

        Those count that stand in a hit's passage, from `first` up to `last`, and not in the hit.
        """
        starts, hits = running(self.text.passages.size), self.hits
        first = np.maximum(first, starts[self.passage])
        last = np.minimum(last, starts[self.passage + 1])
        net, every = (
            total[last] - total[first] - total[hits.end] + total[hits.start]
            for total in (running(polar), running(polar != 0))
        )
        agreeing, found = self.tally(net * self.sign * mood), self.tally(every)
        return np.stack([found + agreeing, found - agreeing]) / 2

    def pairs(self, terms: Ints, columns: Ints, width: int) -> sparse.csr_array:
        """Count terms against columns, passing over a column of -1."""
        kept = np.flatnonzero(columns >= 0)
        cells = np.sort(terms[kept].astype(np.int64) * width + columns[kept])
        firsts = run_starts(cells)
        counts, cells = np.diff(firsts, append=len(cells)).astype(np.float32), cells[firsts]
        rows, size = cells // width, self.size
        starts = running(np.bincount(rows, minlength=size))
        return sparse.csr_array(
            (counts, (cells - rows * width).astype(np.int32), starts), (size, width)
        )
