"""Names for array types, and the few array idioms that several stages use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

GOLDEN = np.uint32(2_654_435_769)
"""Multiplying by this spreads neighbouring numbers evenly over the high bits."""


def running(values: NDArray[Any]) -> NDArray[Any]:
    """Totals from the start, so that `values[a:b]` sums to `total[b] - total[a]`."""
    total = np.zeros(len(values) + 1, np.int32 if values.dtype.kind in "biu" else np.float64)
    np.cumsum(values, out=total[1:])
    return total


def among(codes: Ints, letters: str) -> Flags:
    """Which of these ASCII codes are those of the letters."""
    return np.isin(np.arange(128), list(letters.encode())).take(codes)


def run_starts(values: NDArray[Any]) -> Ints:
    """Where each run of equal values begins."""
    changed = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return np.flatnonzero(changed)


def present(values: Ints) -> tuple[Ints, Ints]:
    """The values that are not -1, and their places."""
    at = np.flatnonzero(values >= 0)
    return values.take(at), at


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """The numbers of all these ranges, one after the other."""
    numbers: Ints = (starts - running(sizes)[:-1]).repeat(sizes)
    numbers += np.arange(len(numbers), dtype=numbers.dtype)
    return numbers
