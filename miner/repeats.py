"""Finding the sentences that a corpus repeats: boilerplate, stock openings and pasted reviews."""

import numpy as np

from lexmine.core.arrays import Flags, Ints, run_starts

LONG = 8
"""A sentence of this many tokens is not written twice by chance, and counts once."""
SHORT_COPIES = 50
"""How often a shorter one counts in reviews. "Great value." is many people's own opinion."""


class Repeats:
    """Remembers each sentence by a hash, at nine bytes a sentence."""

    def __init__(self, size: int) -> None:
        rng = np.random.default_rng(0)
        self._salt, self._place = rng.integers(1 << 62, size=size), rng.integers(1 << 62, size=64)
        self._seen = np.array([np.iinfo(np.int64).max])
        self._copies = np.zeros(1, np.int8)

    def surplus(self, forms: Ints, stops: Flags, in_review: Flags) -> Flags:
        """Flag the words of each sentence that has been counted often enough."""
        ends = np.flatnonzero(stops) + 1
        lengths = np.diff(ends, prepend=0)
        starts = ends - lengths
        place = (np.arange(len(forms)) - starts.repeat(lengths)) & 63
        hashes = np.add.reduceat(self._salt[forms] * self._place[place] * ~stops, starts)

        order = hashes.argsort(kind="stable")
        firsts = run_starts(hashes[order])
        distinct, copies = hashes[order[firsts]], np.diff(firsts, append=len(order))
        slot = self._seen.searchsorted(distinct)
        known = self._seen[slot] == distinct
        earlier = np.where(known, self._copies[slot], 0)
        rank = np.empty(len(order), np.int64)
        rank[order] = np.arange(len(order)) + (earlier - firsts).repeat(copies)

        total = np.minimum(earlier + copies, SHORT_COPIES)
        self._copies[slot[known]] = total[known]
        self._seen = np.insert(self._seen, slot[~known], distinct[~known])
        self._copies = np.insert(self._copies, slot[~known], total[~known])
        allowed = np.where((lengths <= LONG) & in_review[starts], SHORT_COPIES, 1)
        surplus: Flags = (rank >= allowed).repeat(lengths) & ~stops
        return surplus
