"""A phrase tends to mean what its words do, or the opposite if it holds a negator."""

from collections.abc import Iterator

import numpy as np

from lexmine.scoring import graph
from lexmine.scoring.features import Counts, Feature, FeatureContext


def weigh(counts: Counts, context: FeatureContext) -> Iterator[Feature]:
    terms = context.terms
    polarity = graph.propagate(terms.words, context.prediction.expected_polarity)
    yield Feature("parts", "polarity", np.where(terms.holds_negator, -polarity, polarity))
