"""A phrase tends to mean what its words do, or the opposite if it holds a negator."""

from collections.abc import Iterator

import numpy as np

from lexmine.scoring import graph
from lexmine.scoring.study import Counts, Feature, Study


def weigh(counts: Counts, study: Study) -> Iterator[Feature]:
    terms = study.terms
    polarity = graph.propagate(terms.words, study.belief.expected_polarity)
    yield Feature("parts", "polarity", np.where(terms.holds_negator, -polarity, polarity))
