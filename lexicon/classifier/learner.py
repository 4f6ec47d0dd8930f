"""Fitting: an SVM on naive Bayes ratios (Wang & Manning 2012), with Platt's calibration."""

import warnings
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from lexmine.core.arrays import Floats, Ints
from lexmine.lexicon.classifier.features import CHARACTERS, SETTINGS, Features
from lexmine.lexicon.classifier.model import margins, places, selected

UNLABELLED = -1
WORK, FITS = 100_000_000, 3
"""How many n-grams the SVMs of all folds may read, and how many folds are fitted regardless."""


def stratified(labels: Ints, folds: int) -> Ints:
    """A fold for each text, so that every fold has its share of each label."""
    return np.argsort(np.argsort(labels, kind="stable")) % folds


def _folds(labels: Ints, size: int) -> tuple[int, int]:
    """Into how many folds the texts are split, and how many of those are fitted.

    One rare label has every fold fitted. If that is much work, the folds are fewer and larger.
    """
    counts = np.bincount(labels)
    rarest, outputs = counts.min(), len(counts) if len(counts) > 2 else 1
    held, affordable = min(rarest, SETTINGS.calibration), WORK // (size * outputs + 1)
    usual = np.clip(rarest // held, *SETTINGS.folds)
    folds = min(rarest, usual, max(affordable, FITS) * rarest // held)
    return folds, -(-held * folds // rarest)


def _coefficients(estimator: Any, features: Any, labels: Ints) -> Floats:
    """Fit, and give a column for each output. The limit on iterations is meant, so no warning."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        coefficients: Floats = estimator.fit(features, labels).coef_.T
    return coefficients


class Learner:
    """Fits weights to any labelling of one set of texts. Labels are numbered from 0.

    Weights are laid out as `TextModel`'s are, but two labels have one column: the second's.
    """

    def __init__(self, features: Features) -> None:
        self.ngrams = np.flatnonzero(np.bincount(features.ngrams.indices) > 1).astype(np.int32)
        self._matrix = selected(features, places(self.ngrams), len(self.ngrams))
        self._scale, self._lexicon = features.scale, features.lexicon
        self._kind = np.where(self.ngrams < CHARACTERS, 1, SETTINGS.characters)

    def margins(self, weights: Floats) -> Floats:
        return margins(self._matrix, self._lexicon, weights)

    def calibrated(self, labels: Ints, *, balanced: bool) -> tuple[Floats, Ints]:
        """The mean of some folds' SVMs as log odds, and the labels predicted for those folds.

        Folds are fitted until enough texts have been held out, so a large set takes only one.
        If `balanced`, the odds are those among texts of which each label has an equal share.
        """
        folds, used = _folds(labels, self._matrix.nnz)
        fold = stratified(labels, folds)
        total, scores = np.zeros(()), np.zeros(())
        for number in range(used):
            weights = self.svm(np.where(fold == number, UNLABELLED, labels), balanced=balanced)
            total = total + weights / used
            scores = np.where((fold == number)[:, None], self.margins(weights), scores)
        held = fold < used
        platt = LogisticRegression(C=SETTINGS.platt, class_weight="balanced" if balanced else None)
        weights = total @ _coefficients(platt, scores[held], labels[held])
        weights[-1] += platt.intercept_
        return weights, np.where(held, platt.predict(scores), UNLABELLED)

    def svm(self, labels: Ints, *, balanced: bool = True, lexicon: bool = True) -> Floats:
        """The weights of one SVM for each label against the rest."""
        rows = np.flatnonzero(labels != UNLABELLED)
        ratios = self._ratios(labels) * self._kind
        kept = np.flatnonzero(ratios)
        ngrams = self._matrix[:, kept][rows]
        ngrams.data = ngrams.data * ratios[kept][ngrams.indices]
        unit = np.sqrt(len(rows) / (ngrams.data @ ngrams.data or 1))
        ngrams.data *= unit
        centre, scale = self._lexicon[rows].mean(axis=0), SETTINGS.lexicon * lexicon
        dense = sparse.csr_array((self._lexicon[rows] - centre) * scale)
        svm = LinearSVC(
            C=SETTINGS.cost,
            dual=True,
            tol=SETTINGS.tolerance,
            class_weight="balanced" if balanced else None,
            random_state=0,
        )
        ngrams = sparse.hstack([ngrams, dense], format="csr")
        fitted = _coefficients(svm, ngrams, labels[rows])
        of_ngrams = np.zeros((len(ratios), fitted.shape[1]))
        of_ngrams[kept] = fitted[: len(kept)] * unit * ratios[kept, None]
        of_lexicon = fitted[len(kept) :] * scale
        return np.vstack([of_ngrams, of_lexicon, svm.intercept_ - centre @ of_lexicon])

    def _ratios(self, labels: Ints) -> Floats:
        """The log ratio of each n-gram's highest rate under a label to its lowest, or else 0."""
        members = (labels[:, None] == np.arange(labels.max() + 1)) / self._scale[:, None]
        counts = np.ascontiguousarray((self._matrix.T @ members.astype(np.float32)).T)
        rates = (counts + 1) / (counts + 1).sum(axis=1, keepdims=True)
        ratios = np.log(rates.max(axis=0) / rates.min(axis=0))
        return np.where((counts.sum(axis=0) > 1.5) & (ratios > SETTINGS.faint), ratios, 0)
