"""Carrying labels from texts of one language to texts of another (after Banea et al. 2008).

The multilingual encoder places the openings of both in one space, where a logistic regression
learns the labels. Only training needs it: the classifier then learns from the labelled targets.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats, Ints
from lexmine.scoring.encoders.encoder import Encoder

SETTINGS = MODEL.projection
OPENING = 500
"""Characters that surely hold all that the encoder reads of a text."""


def projected(
    encoder: Encoder, sources: Sequence[str], labels: Ints, targets: Sequence[str]
) -> Floats:
    """The log probability of each label for each target."""
    each = SETTINGS.sources // (labels.max() + 1)
    chosen = np.concatenate([np.flatnonzero(labels == n)[:each] for n in np.unique(labels)])
    vectors = encoder([text[:OPENING] for text in (*(sources[at] for at in chosen), *targets)])
    regression = LogisticRegression(C=SETTINGS.cost, class_weight="balanced", max_iter=1000)
    regression.fit(vectors[: len(chosen)], labels[chosen])
    odds: Floats = regression.predict_log_proba(vectors[len(chosen) :])
    return odds
