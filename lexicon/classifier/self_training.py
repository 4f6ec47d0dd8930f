"""Learning two sides from unlabelled texts (after Zagibalov & Carroll 2008).

The lexicon labels the texts of which it is surest, and an SVM learns from them. The two together
then label more. Each half of the texts is labelled by the SVM of the other, so that none merely
repeats its training labels, and the sides keep their first shares, or one would swallow the other.
"""

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats, Ints
from lexmine.core.errors import EmptyError
from lexmine.lexicon.classifier.features import Features
from lexmine.lexicon.classifier.learner import UNLABELLED, Learner, stratified

SETTINGS = MODEL.self_training


def self_trained(
    learner: Learner, features: Features, known: Ints, hints: Floats | float = 0
) -> tuple[Floats, Ints]:
    """Weights that give log odds, and the labels that were last learnt.

    `known` labels are kept. `hints` are a second model's scores, which join the lexicon's in
    labelling, but not in the model. All scores are in standard deviations.
    """
    balance = features.lexicon[:, 0]
    scores = balance / (spread := balance.std() or 1) + hints
    _require(np.where(known == UNLABELLED, np.sign(scores), 2 * known - 1), SETTINGS.fewest)
    polar = scores != 0
    share = _positive_share(scores[polar])
    for surest in SETTINGS.surest:
        low, high = np.quantile(scores[polar], [surest * (1 - share), 1 - surest * share])
        sure = [known != UNLABELLED, polar & (scores <= low), polar & (scores >= high)]
        labels = np.select(sure, [known, 0, 1], UNLABELLED)
        _require(2 * labels[labels != UNLABELLED] - 1, 2)  # each half needs both
        half = stratified(labels, 2)
        fits = [learner.svm(np.where(half == n, UNLABELLED, labels), lexicon=False) for n in (0, 1)]
        margins = np.choose(half, [learner.margins(weights)[:, 0] for weights in fits])
        own = margins / (unit := margins.std() or 1) + SETTINGS.lexicon * balance / spread
        scores = own + SETTINGS.lexicon * hints
    weights: Floats = np.mean(fits, axis=0) / unit
    weights[len(learner.ngrams)] += SETTINGS.lexicon / spread
    weights[-1] -= np.quantile(own[polar], 1 - share)
    return weights * SETTINGS.slope / own.std(), labels


def _require(sides: Floats | Ints, fewest: int) -> None:
    if min((sides > 0).sum(), (sides < 0).sum()) < fewest:
        raise EmptyError(
            f"The classifier needs {SETTINGS.fewest} positive and {SETTINGS.fewest} negative "
            "texts, by their ratings or by the lexicon. Add more, or give a file of labelled texts."
        )


def _positive_share(scores: Floats) -> float:
    """By two means. Zero would be a poor divide, as even low ratings come with praise."""
    divide = scores.mean()
    for _ in range(20):
        divide = (scores[scores > divide].mean() + scores[scores <= divide].mean()) / 2
    return float((scores > divide).mean())
