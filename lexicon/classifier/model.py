"""The fitted classifier. Predicting needs its arrays alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexmine.core.arrays import Floats, Ints, running
from lexmine.lexicon.classifier.features import COLUMNS, Features
from lexmine.scoring.models.base import Model


@dataclass(frozen=True)
class TextModel(Model):
    """Log odds are linear in a text's features. The weights have a column for each label."""

    labels: NDArray[np.str_]
    sides: Ints
    """For each label 1 if it is positive, -1 if it is negative, and else 0."""
    characters: Ints
    ngrams: Ints
    """The hashes of the n-grams that count, in order."""
    weights: Floats
    """A row for each of those n-grams, then for each feature of the lexicon, then the bias."""

    def predict(self, features: Features) -> dict[str, NDArray[Any]]:
        known = selected(features, self._places, len(self.ngrams))
        odds = margins(known, features.lexicon, self.weights)
        probabilities = np.exp(odds - odds.max(axis=1, keepdims=True))
        probabilities /= probabilities.sum(axis=1, keepdims=True)
        return {"probabilities": probabilities, "polarity": probabilities @ self.sides}

    @cached_property
    def _places(self) -> Ints:
        return places(self.ngrams)


def places(ngrams: Ints) -> Ints:
    """For every hash, its place among these, counted from 1, or else 0."""
    table = np.zeros(COLUMNS, np.int32)
    table[ngrams] = np.arange(1, len(ngrams) + 1)
    return table


def selected(features: Features, places: Ints, width: int) -> sparse.csr_array:
    """The texts' scaled n-grams, with a column for each that has a place."""
    columns = places[features.ngrams.indices]
    known = columns > 0
    starts = running(known)[features.ngrams.indptr]
    values = features.scale.astype(np.float32).repeat(np.diff(starts))
    return sparse.csr_array((values, columns[known] - 1, starts), (len(features.scale), width))


def margins(ngrams: sparse.csr_array, lexicon: Floats, weights: Floats) -> Floats:
    width, weights = ngrams.shape[1], weights.astype(np.float32, copy=False)
    sums: Floats = ngrams @ weights[:width] + lexicon @ weights[width:-1] + weights[-1]
    return sums
