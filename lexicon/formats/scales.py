"""What the bulk of a list's scores shows of their scale."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from lexmine.lexicon.formats.values import as_number

Ends = tuple[float, float]
"""The most negative and the most positive score."""

RATING_SCALES: tuple[Ends, ...] = ((0, 1), (1, 5), (1, 7), (1, 9), (0, 10), (0, 100))
NEUTRAL = 0.25
"""In a list that rates any word, scores this near the middle are neutral: 4 to 6 on 1 to 9."""


def usual_scale(cells: Iterable[str]) -> Ends | None:
    """-1 to 1, VADER's or AFINN's scale, or the least that fits. None if no score is negative."""
    values = {cell: value for cell in set(cells) if (value := as_number(cell)) is not None}
    if min(values.values(), default=0) >= 0:
        return None
    top = max(map(abs, values.values()))
    usual = 4 if any("." in cell or "," in cell for cell in values) else 5
    limit = 1 if top <= 1 else max(usual, math.ceil(top))
    return -limit, limit


def largest_usual(scores: Sequence[float]) -> float:
    """The size above which a score is a slip, or a code for "missing" such as -99.

    Those are up to three sizes above a wide gap: fourfold and past 5, in up to a third of the
    rows, or else twofold, in up to one row of fifty.
    """
    sizes = Counter(map(abs, scores))
    ordered = sorted(sizes, reverse=True)
    limit, rows = max(ordered, default=0), 0
    for size, below in pairwise(ordered[:4]):
        rows += sizes[size]
        if below and (
            (size > max(5, 4 * below) and 3 * rows <= len(scores))
            or (size >= 2 * max(below, 1) and 50 * rows <= len(scores) and len(sizes) > 5)
        ):
            limit = below
    return limit


def agrees(scale: Ends, sided: Sequence[tuple[float, float]]) -> float:
    """The share of pairs of a score and a label's sign in which the score is on that side."""
    low, high = scale
    right = sum((score - (low + high) / 2) * (high - low) * sign > 0 for score, sign in sided)
    return right / len(sided)


def rating_scale(sided: Sequence[tuple[float, float]]) -> Ends | None:
    """The usual scale whose middle parts the negative labels from the positive, if one does."""
    signs, scores = Counter(sign for _, sign in sided), [score for score, _ in sided]
    if min(signs[1], signs[-1]) < 2:
        return None
    fitting = (ends for ends in RATING_SCALES if ends[0] <= min(scores) <= max(scores) <= ends[1])
    return next((ends for ends in fitting if agrees(ends, sided) == 1), None)


def rates_any_word(scale: Ends, scores: Sequence[float]) -> bool:
    """Whether these are ratings of words of every kind, and no list of opinion words alone.

    Such a scale has no 0 in its middle, or else its scores are fractions that crowd around 0.
    """
    if sum(scale):
        return True
    near = sum(abs(score) < NEUTRAL * abs(scale[1]) and score % 1 > 0 for score in scores)
    return len(scores) >= 50 and near >= 0.4 * len(scores)
