"""Pointwise mutual information, smoothed toward what chance would give."""

import numpy as np

from lexmine.core.arrays import Floats


def pmi(seen: Floats, expected: Floats, smoothing: float) -> Floats:
    return np.log((seen + smoothing) / (expected + smoothing))


def contrast(sides: Floats, smoothing: float) -> Floats:
    """PMI(term, positive) - PMI(term, negative), from a row of counts for each side.

    Each side is measured against its own total, so neither its size nor its wordiness tilts this.
    """
    positive, negative = sides
    if not positive.any() or not negative.any():
        return np.zeros(len(positive))
    share = positive.sum() / (positive.sum() + negative.sum())
    smoothing /= np.sqrt(2 * min(share, 1 - share))
    return pmi(positive / share, negative / (1 - share), smoothing)
