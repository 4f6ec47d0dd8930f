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
        self._seen: list[tuple[Ints, Ints]] = []
        """Sorted hashes and their copies, in tiers of falling size, so that merges stay few."""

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
        earlier = np.zeros(len(distinct), np.int64)
        for seen, seen_copies in self._seen:
            slot = seen.searchsorted(distinct).clip(max=len(seen) - 1)
            earlier += seen_copies[slot] * (seen[slot] == distinct)
        rank = np.empty(len(order), np.int64)
        rank[order] = np.arange(len(order)) + (earlier - firsts).repeat(copies)
        self._remember(distinct, copies)

        allowed = np.where((lengths <= LONG) & in_review[starts], SHORT_COPIES, 1)
        surplus: Flags = (rank >= allowed).repeat(lengths) & ~stops
        return surplus

    def _remember(self, hashes: Ints, copies: Ints) -> None:
        while self._seen and len(self._seen[-1][0]) < 2 * len(hashes):
            hashes, copies = map(
                np.concatenate, zip(self._seen.pop(), (hashes, copies), strict=True)
            )
            order = hashes.argsort(kind="stable")
            firsts = run_starts(hashes := hashes[order])
            hashes, copies = hashes[firsts], np.add.reduceat(copies[order], firsts)
        self._seen.append((hashes, np.minimum(copies, SHORT_COPIES).astype(np.int8)))
