"""Intervals for shares, and tests that tell a difference from chance."""

import numpy as np

from lexmine.core.arrays import Floats, Ints, running

Z = 1.96
FALSE_DISCOVERIES = 0.05
"""The expected share of the reported differences that are chance."""
FEWEST_EXPECTED = 1
"""A group is tested if every cell of its table expects so many reviews."""
_SURELY_CHANCE = 1.5
"""Below this z-score the exact test, which is slow, is spared."""


def interval(hits: Ints, trials: Ints) -> tuple[Floats, Floats, Floats]:
    """Each share, and the ends of its 95% interval (Wilson 1927). All are NaN without trials."""
    with np.errstate(invalid="ignore", divide="ignore"):
        share = hits / trials
        margin = Z * np.sqrt(hits * (1 - share) + Z**2 / 4)
        low, high = ((hits + Z**2 / 2 + each) / (trials + Z**2) for each in (-margin, margin))
    return share, low.clip(0, 1), high.clip(0, 1)


def differences(hits: Ints, trials: Ints, all_hits: Ints, all_trials: Ints) -> Ints:
    """1 or -1 where a group's share is above or below that of the other groups, and else 0.

    It is Fisher's exact test. As thousands are made at once, their level is set by the procedure of
    Benjamini & Hochberg (1995). Groups too small to show any difference are not counted among them.
    """
    size, signs = np.maximum(all_trials, 1), np.zeros(len(hits), np.int8)
    share, part = all_hits / size, trials / size
    tested = np.minimum(share, 1 - share) * np.minimum(part, 1 - part) * size >= FEWEST_EXPECTED
    excess = hits - share * trials
    doubtful = tested & (excess**2 > trials * share * (1 - share) * (1 - part) * _SURELY_CHANCE**2)
    below = np.where(excess < 0, (hits, all_hits), (trials - hits, all_trials - all_hits))[
        :, doubtful
    ]
    chance = 2 * at_most(below[0], size[doubtful], below[1], trials[doubtful])
    ranked = np.sort(chance)
    passing = ranked[ranked <= FALSE_DISCOVERIES * np.arange(1, len(ranked) + 1) / tested.sum()]
    signs[doubtful] = np.sign(excess[doubtful]) * (chance <= passing.max(initial=-1))
    return signs


def at_most(hits: Ints, size: Ints, marked: Ints, drawn: Ints) -> Floats:
    """The lower tail of the hypergeometric distribution, for `hits` below its mean.

    SciPy has it too, but importing that takes longer than counting a small project.
    """
    log_factorial = running(np.log(np.arange(1, size.max(initial=0) + 1)))

    def log_ways(n: Ints, k: Ints) -> Floats:
        return np.asarray(log_factorial[n] - log_factorial[k] - log_factorial[n - k])

    term = np.exp(
        log_ways(marked, hits) + log_ways(size - marked, drawn - hits) - log_ways(size, drawn)
    )
    total: Floats = term.copy()
    at, k = np.arange(len(term)), hits.astype(float)
    while len(at):  # each term follows from the one above it, and they fall fast
        term *= (
            k
            * (size[at] - marked[at] - drawn[at] + k)
            / ((marked[at] - k + 1) * (drawn[at] - k + 1))
        )
        total[at] += term
        going = term > 1e-12 * total[at]
        at, term, k = at[going], term[going], k[going] - 1
    return total
