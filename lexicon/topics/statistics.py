"""Intervals for shares, and tests that tell a difference from chance."""

import numpy as np
from scipy.special import ndtr

from lexmine.core.arrays import Floats, Ints

Z = 1.96
FALSE_DISCOVERIES = 0.05
"""The expected share of the reported differences that are chance."""
FEWEST_EXPECTED = 2
"""Below this expected count, the normal approximation does not hold, and nothing is tested."""


def interval(hits: Ints, trials: Ints) -> tuple[Floats, Floats, Floats]:
    """Each share, and the ends of its 95% interval (Wilson 1927). All are NaN without trials."""
    with np.errstate(invalid="ignore", divide="ignore"):
        share = hits / trials
        margin = Z * np.sqrt(hits * (1 - share) + Z**2 / 4)
        low, high = ((hits + Z**2 / 2 + each) / (trials + Z**2) for each in (-margin, margin))
    return share, low.clip(0, 1), high.clip(0, 1)


def differences(hits: Ints, trials: Ints, all_hits: Ints, all_trials: Ints) -> Ints:
    """1 or -1 where a group's share is above or below that of the other groups, and else 0.

    It is the chi-squared test with Yates's correction. As thousands are made at once, their level
    is set by the procedure of Benjamini & Hochberg (1995).
    """
    size = np.maximum(all_trials, 1)
    share, part = all_hits / size, trials / size
    tested = np.minimum(share, 1 - share) * np.minimum(part, 1 - part) * size >= FEWEST_EXPECTED
    excess = (hits - share * trials)[tested]
    spread = np.sqrt(trials * share * (1 - share) * (1 - part))[tested]
    chance = 2 * ndtr((0.5 - np.abs(excess)) / spread)
    ranked = np.sort(chance)
    passing = ranked[ranked <= FALSE_DISCOVERIES * np.arange(1, len(ranked) + 1) / len(ranked)]
    signs = np.zeros(len(hits), np.int8)
    signs[tested] = np.sign(excess) * (chance <= passing.max(initial=-1))
    return signs
