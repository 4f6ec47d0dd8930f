"""Propagation over a signed graph: the one way in which terms borrow from their neighbours."""

import numpy as np
from scipy import sparse

from lexmine.core.arrays import Floats
from lexmine.scoring.features import Features, Target
from lexmine.scoring.terms import Columns


def propagate(links: sparse.csr_array, values: Floats, steps: int = 1) -> Floats:
    """The weighted mean of each node's neighbours, reversed along negative links.

    It shrinks toward 0 for a node with few links, so it fades with distance from what is known.
    On later steps, a node with no value of its own passes on what it has received.
    """
    total = abs(links).sum(axis=1) + 1
    received = np.zeros(len(values))
    for _ in range(steps):
        received = links @ np.where(values == 0, received, values) / total
    return received


def spread(links: sparse.csr_array, predictions: Columns, steps: int = 1) -> tuple[Floats, Floats]:
    """Subjectivity (-1 to 1) and polarity as the neighbours have them. Further nodes are blank."""
    subjectivity, polarity = predictions["subjectivity"], predictions["polarity"]
    blank = np.zeros(links.shape[0] - len(polarity))
    subjective = propagate(abs(links), np.append(2 * subjectivity - 1, blank), steps)
    return subjective, propagate(links, np.append(subjectivity * polarity, blank), steps)


def gives(name: str) -> dict[str, Target]:
    return {f"{name}:subjectivity": "subjectivity", f"{name}:polarity": "polarity"}


def features(name: str, subjective: Floats, polarity: Floats) -> Features:
    return zip(gives(name), (subjective, polarity), strict=True)
