"""The terms of this corpus on which its own supervised evidence is fitted."""

from dataclasses import dataclass, field

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.scoring.terms import Columns, Terms

Task = tuple[Ints, Floats]
"""Some terms' numbers, and their targets."""


def _empty() -> Task:
    return np.zeros(0, int), np.zeros(0)


@dataclass(frozen=True)
class TrainingSets:
    subjectivity: Task = field(default_factory=_empty)
    polarity: Task = field(default_factory=_empty)


def training_sets(terms: Terms, guess: Columns | None) -> TrainingSets:
    """The labelled terms. A pack with few is topped up with the surest terms of a `guess`."""
    wanted, most = MODEL.labels.wanted, MODEL.labels.most
    subjective, polarity = (target.copy() for target in terms.targets[:2])
    word = ~terms.is_phrase
    faint = np.array([bool(label and not label.is_clear) for label in terms.label])
    subjective[faint] = polarity[faint] = 0
    imported = np.array([bool(label and label.origin == "import") for label in terms.label])
    rank = terms.count + terms.count.max() * ~imported
    if guess:
        free = word & ~terms.is_labelled & (terms.count >= np.median(terms.count[word]))
        room = free.sum() // 12
        for sign in (1, -1):
            lacking = min(wanted - np.count_nonzero(word & (polarity * sign > 0)), room)
            chosen = best(free, sign * guess["subjectivity"] * guess["polarity"], lacking)
            subjective[chosen], polarity[chosen], free[chosen] = 1, sign * 0.7, False
        lacking = min(2 * wanted - np.count_nonzero(word & (subjective < 0)), 3 * room)
        subjective[best(free, -guess["subjectivity"], lacking)] = -1

    def task(positive: Flags, negative: Flags, targets: Floats) -> Task:
        examples = np.union1d(best(positive, rank, most), best(negative, rank, most))
        return examples, targets[examples]

    return TrainingSets(
        task(word & (subjective > 0), word & (subjective < 0), subjective),
        task(polarity > 0, polarity < 0, polarity),
    )


def best(among: Flags, merit: Floats | Ints, many: int | np.integer) -> Ints:
    """The numbers of so many terms of the highest merit."""
    chosen = np.flatnonzero(among)
    return chosen[np.argsort(-merit[chosen], kind="stable")[: max(int(many), 0)]]
