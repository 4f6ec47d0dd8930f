"""Learning two sides from unlabelled texts (after Zagibalov & Carroll 2008).

The lexicon labels the texts of which it is surest, and an SVM learns from them. The two together
then label more. Each half of the texts is labelled by the SVM of the other, so that none merely
repeats what it was taught, and the sides keep their first shares, or one would swallow the other.
"""

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats, Ints
from lexmine.core.errors import EmptyError
from lexmine.lexicon.classifier.features import Features
from lexmine.lexicon.classifier.learner import UNLABELLED, Learner, dealt

SETTINGS = MODEL.self_training


def self_trained(
    learner: Learner, features: Features, known: Ints, hints: Floats | float = 0
) -> tuple[Floats, Ints]:
    """Weights that give log odds, and the labels that were last learnt.

    `known` labels are kept. `hints` are a second teacher's scores, which join the lexicon's in
    labelling, but not in the model. All scores are in standard deviations.
    """
    balance = features.lexicon[:, 0]
    scores = balance / (spread := balance.std() or 1) + hints
    if min((scores > 0).sum(), (scores < 0).sum()) < SETTINGS.fewest:
        raise EmptyError(
            f"The classifier needs {SETTINGS.fewest} positive and {SETTINGS.fewest} negative "
            "texts, by their ratings or by the lexicon. Add more, or give a file of labelled texts."
        )
    polar = scores != 0
    share = _positive_share(scores[polar])
    for surest in SETTINGS.surest:
        low, high = np.quantile(scores[polar], [surest * (1 - share), 1 - surest * share])
        sure = [known != UNLABELLED, polar & (scores <= low), polar & (scores >= high)]
        labels = np.select(sure, [known, 0, 1], UNLABELLED)
        half = dealt(labels, 2)
        fits = [learner.svm(np.where(half == n, UNLABELLED, labels), lexicon=False) for n in (0, 1)]
        margins = np.choose(half, [learner.margins(weights)[:, 0] for weights in fits])
        own = margins / (unit := margins.std() or 1) + SETTINGS.lexicon * balance / spread
        scores = own + SETTINGS.lexicon * hints
    weights: Floats = np.mean(fits, axis=0) / unit
    weights[len(learner.ngrams)] += SETTINGS.lexicon / spread
    weights[-1] -= np.quantile(own[polar], 1 - share)
    return weights * SETTINGS.slope / own.std(), labels


def _positive_share(scores: Floats) -> float:
    """By two means. Zero would be a poor divide, as even low ratings come with praise."""
    divide = scores.mean()
    for _ in range(20):
        divide = (scores[scores > divide].mean() + scores[scores <= divide].mean()) / 2
    return float((scores > divide).mean())
