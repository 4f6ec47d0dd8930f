"""From features to beliefs. The corpus and the encoder each give a view, and the two are added."""

from collections.abc import Sequence

import numpy as np

from lexmine.core.arrays import Floats
from lexmine.scoring.features import Feature
from lexmine.scoring.svm import FEWEST, calibration, margins, standardised
from lexmine.scoring.terms import Prediction, Terms
from lexmine.scoring.training_sets import TrainingSets

CORPUS = 0.8
"""The corpus's say in a term's polarity, against the encoder's 1."""
LEAN_OF_PHRASE = 0.35
"""The say of the company that a phrase keeps. The encoder knows idioms badly, and words well."""
LEAN_ALONE = 0.2
"""Its say for any term, when there is no encoder."""
OVERLAP = 0.7
"""The two views partly say the same, so their log odds add up to only this share of their sum."""


def table(features: Sequence[Feature], size: int, *target: str) -> Floats:
    columns = [feature.values for feature in features if feature.target in target]
    return np.column_stack(columns or [np.zeros(size)]).astype(np.float32)


def guess(terms: Terms, features: Sequence[Feature]) -> Prediction:
    """What the counts suggest with no labels at all: intensified terms are opinions."""
    markers = next((f.values for f in features if f.name == "markers"), np.zeros(len(terms)))
    polarity = table(features, len(terms), "lean").sum(axis=1)
    return Prediction(2 * markers + np.abs(polarity) - 1, np.tanh(polarity / 2))


def blend(
    terms: Terms,
    features: Sequence[Feature],
    training_sets: TrainingSets,
    meaning: Prediction | None,
) -> Prediction:
    like, lean = (
        _polarity(table(features, len(terms), k), training_sets) for k in ("polarity", "lean")
    )
    if meaning:
        say = LEAN_OF_PHRASE * terms.is_phrase
        polarity = (meaning.polarity + CORPUS * like + say * lean) / (1 + CORPUS / 2)
    else:
        polarity = 0.9 * like + LEAN_ALONE * lean
    examples, targets = training_sets.subjectivity
    columns = np.column_stack([table(features, len(terms), "subjectivity"), np.abs(polarity)])
    corpus = margins(columns, examples, targets > 0, cost=0.003)
    slope, offset = calibration(corpus[examples], targets > 0)
    log_odds = slope * corpus + offset
    if meaning:
        log_odds += meaning.log_odds
        given = examples[terms.is_labelled[examples]]
        truth = terms.answers[0][given] > 0
        enough = min(truth.sum(), (~truth).sum()) >= 5 * FEWEST
        log_odds *= calibration(log_odds[given], truth)[0] if enough else OVERLAP
    return Prediction(tempered(log_odds, polarity), polarity)


def tempered(log_odds: Floats, polarity: Floats) -> Floats:
    """Allow for the labels being clear cases, which most terms are not.

    Odds fitted to them are too sure, and a mild term's polarity is a further sign of opinion.
    """
    return np.asarray(0.6 * log_odds + 1.6 * (np.abs(polarity) - 0.1))


def _polarity(columns: Floats, training_sets: TrainingSets) -> Floats:
    """Ridge regression, so strong that each feature counts by how well it does alone.

    Labels are clear cases. Weights fitted closely to them would suit mild terms less well.
    """
    examples, targets = training_sets.polarity
    if len(examples) < FEWEST:
        return np.asarray(np.tanh(columns.sum(axis=1) / 2) / 2)
    scaled = standardised(columns, examples, centre=False)
    taught = scaled[examples]
    gram = taught.T @ taught + len(examples) * np.eye(columns.shape[1])
    predicted: Floats = scaled @ np.linalg.solve(gram, taught.T @ targets)
    fit = predicted[examples]
    return predicted * float(fit @ targets) / max(float(fit @ fit), 1e-9)
