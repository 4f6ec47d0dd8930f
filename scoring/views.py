"""Learning every task from one sparse description of the terms."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from lexmine.scoring import graph
from lexmine.scoring.study import Feature, Study
from lexmine.scoring.svm import linear_view
from lexmine.scoring.terms import ROLES


def unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    """Scale each row to length 1, in place."""
    squares = sparse.csr_array((rows.data**2, rows.indices, rows.indptr), rows.shape)
    rows.data /= np.sqrt(squares.sum(axis=1)).repeat(np.diff(rows.indptr))
    return rows


def taught(name: str, rows: sparse.csr_array, study: Study) -> Iterator[Feature]:
    lessons, roles = study.lessons, study.terms.answers[2]
    tasks = [(e, t[:, None]) for e, t in (lessons.subjectivity, lessons.polarity, lessons.entries)]
    tagged = np.union1d(lessons.subjectivity[0], lessons.polarity[0])
    tagged = tagged[roles[tagged].any(axis=1)]
    subjective, polarity, entry, role = linear_view(rows, [*tasks, (tagged, roles[tagged])])
    yield from graph.features(name, subjective[:, 0], polarity[:, 0])
    yield Feature(f"{name}:entry", "entry", entry[:, 0])
    for pos, values in zip(ROLES, role.T, strict=True):
        yield Feature(pos, "role", values)
