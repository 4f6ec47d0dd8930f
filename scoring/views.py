"""Learning every task from one sparse description of the terms."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from lexmine.scoring import graph
from lexmine.scoring.features import Feature, FeatureContext
from lexmine.scoring.svm import linear_view
from lexmine.scoring.terms import POS_TAGS


def unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    """Scale each row to length 1, in place."""
    squares = sparse.csr_array((rows.data**2, rows.indices, rows.indptr), rows.shape)
    rows.data /= np.sqrt(squares.sum(axis=1)).repeat(np.diff(rows.indptr))
    return rows


def taught(name: str, rows: sparse.csr_array, context: FeatureContext) -> Iterator[Feature]:
    training_sets, roles = context.training_sets, context.terms.answers[2]
    tasks = [
        (e, t[:, None])
        for e, t in (training_sets.subjectivity, training_sets.polarity, training_sets.entries)
    ]
    tagged = np.union1d(training_sets.subjectivity[0], training_sets.polarity[0])
    tagged = tagged[roles[tagged].any(axis=1)]
    subjective, polarity, entry, role = linear_view(rows, [*tasks, (tagged, roles[tagged])])
    yield from graph.features(name, subjective[:, 0], polarity[:, 0])
    yield Feature(f"{name}:entry", "entry", entry[:, 0])
    for pos, values in zip(POS_TAGS, role.T, strict=True):
        yield Feature(pos, "role", values)
