"""A hash table of pairs of numbers, which looks up whole arrays of pairs at once."""

import numpy as np

from lexmine.core.arrays import Ints, present, run_starts

GOLDEN = np.uint64(0x9E3779B97F4A7C15)
"""Multiplying by this spreads neighbouring numbers evenly over the high bits."""


def pair_hashes(first: Ints, second: Ints) -> Ints:
    """Multiplying by an odd number loses nothing, so distinct pairs have distinct hashes."""
    pairs = np.left_shift(first, 32, dtype=np.int64)
    pairs |= second
    hashes = pairs.view(np.uint64)
    hashes *= GOLDEN
    return hashes


def pairs_of(hashes: Ints) -> tuple[Ints, Ints]:
    pairs = (hashes * np.uint64(pow(int(GOLDEN), -1, 1 << 64))).view(np.int64)
    return pairs >> 32, pairs & 0xFFFFFFFF


class PairTable:
    """Pairs are given as their hashes, distinct and sorted, and are numbered in that order."""

    def __init__(self, hashes: Ints) -> None:
        self._hashes = np.append(hashes, ~np.uint64(0))
        bits = max(len(hashes).bit_length() + 3, 12)
        self._shift = np.uint64(64 - bits)
        slots = hashes >> self._shift
        firsts = run_starts(slots)
        self._first = np.full(1 << bits, -1, np.int32)
        self._first[slots[firsts]] = firsts

    def __len__(self) -> int:
        return len(self._hashes) - 1

    def find(self, hashes: Ints) -> tuple[Ints, Ints]:
        """The numbers of the pairs that the table holds, and their places among those given."""
        number, at = present(self._first.take((hashes >> self._shift).view(np.intp)))
        number, hashes = number.astype(np.intp), hashes.take(at)
        stored = self._hashes.take(number)
        behind = np.flatnonzero(stored < hashes)
        while len(behind):
            number[behind] += 1
            stored[behind] = further = self._hashes.take(number.take(behind))
            behind = behind[further < hashes.take(behind)]
        found = np.flatnonzero(stored == hashes)
        return number.take(found), at.take(found)
