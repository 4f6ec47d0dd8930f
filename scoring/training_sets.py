"""The terms of this corpus from which its evidence is learnt."""

from dataclasses import dataclass
from zlib import crc32

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.scoring.terms import Prediction, Terms

WANTED = 150
"""Labelled words of each class. A pack with fewer is topped up with the safest guesses."""
MOST = 1200
"""Of each class. Verdicts come first and imports last, and among equals the commonest."""
BACKGROUND = 1200
"""Phrases drawn at random. Few are entries, so they show what an entry is not."""


@dataclass(frozen=True)
class TrainingSets:
    """Three tasks, each as its examples and their targets."""

    subjectivity: tuple[Ints, Floats]
    polarity: tuple[Ints, Floats]
    entries: tuple[Ints, Floats]


def training_sets(terms: Terms, guess: Prediction | None) -> TrainingSets:
    subjective, polarity = (answer.copy() for answer in terms.answers[:2])
    word = ~terms.is_phrase
    origin = np.array([label.origin if label else "" for label in terms.label])
    faint = np.array([bool(label and not label.teaches) for label in terms.label])
    subjective[faint] = polarity[faint] = 0
    rank = terms.count + 10**12 * (origin != "import") + 10**12 * (origin == "verdict")
    if guess:
        free = word & ~terms.is_labelled & (terms.count >= np.median(terms.count[word]))
        room = free.sum() // 12
        for sign in (1, -1):
            lacking = min(WANTED - np.count_nonzero(word & (polarity * sign > 0)), room)
            chosen = _best(free, sign * guess.expected_polarity, lacking)
            subjective[chosen], polarity[chosen], free[chosen] = 1, sign * 0.7, False
        lacking = min(2 * WANTED - np.count_nonzero(word & (subjective < 0)), 3 * room)
        subjective[_best(free, -guess.log_odds, lacking)] = -1

    def task(positive: Flags, negative: Flags, targets: Floats) -> tuple[Ints, Floats]:
        examples = np.union1d(_best(positive, rank, MOST), _best(negative, rank, MOST))
        return examples, targets[examples]

    found = terms.is_phrase & np.array([c.cohesion > 0 for c in terms.candidates], bool)
    lot = np.array([crc32(name.encode()) for name in terms.names], float)
    entry = np.where(found, subjective, 0)
    entry[_best(found & ~terms.is_labelled, lot, min(BACKGROUND, found.sum() // 4))] = -1
    return TrainingSets(
        task(word & (subjective > 0), word & (subjective < 0), subjective),
        task(polarity > 0, polarity < 0, polarity),
        (np.flatnonzero(entry), entry[entry != 0]),
    )


def _best(among: Flags, merit: Floats | Ints, many: int | np.integer) -> Ints:
    chosen = np.flatnonzero(among)
    return chosen[np.argsort(-merit[chosen], kind="stable")[: max(int(many), 0)]]
