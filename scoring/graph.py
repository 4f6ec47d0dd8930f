"""Propagation over a signed graph: the one way in which terms borrow from their neighbours."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from lexmine.core.arrays import Floats
from lexmine.scoring.features import Feature
from lexmine.scoring.terms import Prediction


def propagate(links: sparse.csr_array, values: Floats, steps: int = 1) -> Floats:
    """The weighted mean of each node's neighbours, reversed along negative links.

    It shrinks toward 0 for a node with few links, so it fades with distance from what is known.
    On later steps, a node with no value of its own passes on what it has heard.
    """
    total = abs(links).sum(axis=1) + 1
    heard = np.zeros(len(values))
    for _ in range(steps):
        heard = links @ np.where(values == 0, heard, values) / total
    return heard


def spread(
    links: sparse.csr_array, prediction: Prediction, steps: int = 1
) -> tuple[Floats, Floats]:
    """Subjectivity (-1 to 1) and polarity as the neighbours have them. Further nodes are blank."""
    blank = np.zeros(links.shape[0] - len(prediction.polarity))
    subjective = propagate(abs(links), np.append(2 * prediction.subjectivity - 1, blank), steps)
    return subjective, propagate(links, np.append(prediction.expected_polarity, blank), steps)


def features(name: str, subjective: Floats, polarity: Floats) -> Iterator[Feature]:
    yield Feature(f"{name}:subjectivity", "subjectivity", subjective)
    yield Feature(f"{name}:polarity", "polarity", polarity)
