"""Finding the sentences that a corpus repeats: boilerplate, stock openings and pasted reviews."""

from functools import lru_cache

import numpy as np

from lexmine.core.arrays import Flags, Ints, run_starts

LONG = 8
"""A sentence of this many tokens is not written twice by chance, and counts once."""
SHORT_COPIES = 50
"""How often a shorter one counts in reviews. "Great value." is many people's own opinion."""
_BASE = 0x5851F42D4C957F2D


class Repeats:
    """Remembers each sentence by a polynomial hash, at nine bytes a sentence."""

    def __init__(self) -> None:
        self._seen: list[tuple[Ints, Ints]] = []
        """Sorted hashes and their copies, in tiers of falling size, so that merges stay few."""

    def surplus(self, forms: Ints, stops: Flags, in_review: Flags) -> Flags:
        """Flag the words of each sentence that has been counted often enough."""
        ends = np.flatnonzero(stops) + 1
        lengths = np.diff(ends, prepend=0)
        starts = ends - lengths
        powers, inverses = _powers(len(forms).bit_length())
        terms = powers[: len(forms)] * forms
        terms[ends - 1] = 0
        hashes = np.add.reduceat(terms, starts) * inverses.take(starts)

        order = hashes.argsort(kind="stable")
        firsts = run_starts(hashes[order])
        distinct, copies = hashes[order[firsts]], np.diff(firsts, append=len(order))
        earlier = np.zeros(len(distinct), np.int64)
        for seen, seen_copies in self._seen:
            slot = seen.searchsorted(distinct)
            known = np.flatnonzero(seen.take(slot, mode="clip") == distinct)
            earlier[known] = seen_copies[slot[known]]
            seen_copies[slot[known]] = np.minimum(earlier[known] + copies[known], SHORT_COPIES)
        rank = np.empty(len(order), np.int64)
        rank[order] = np.arange(len(order)) + (earlier - firsts).repeat(copies)
        if (new := earlier == 0).any():
            self._remember(distinct[new], np.minimum(copies[new], SHORT_COPIES).astype(np.int8))

        allowed = np.where((lengths <= LONG) & in_review[starts], SHORT_COPIES, 1)
        surplus: Flags = (rank >= allowed).repeat(lengths) & ~stops
        return surplus

    def _remember(self, hashes: Ints, copies: Ints) -> None:
        while self._seen and len(self._seen[-1][0]) < 2 * len(hashes):
            hashes, copies = map(
                np.concatenate, zip(self._seen.pop(), (hashes, copies), strict=True)
            )
            order = hashes.argsort(kind="stable")
            hashes, copies = hashes.take(order), copies.take(order)
        self._seen.append((hashes, copies))


@lru_cache(maxsize=2)
def _powers(bits: int) -> list[Ints]:
    """The first 2 ** bits powers of the hash's base and of its inverse, modulo 2 ** 64."""
    bases = _BASE, pow(_BASE, -1, 1 << 64)
    return [np.full(1 << bits, base, np.uint64).cumprod().view(np.int64) for base in bases]
