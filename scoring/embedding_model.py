"""What terms mean, whatever the corpus: SVMs with a Gaussian kernel on the encoder's vectors.

The encoder is multilingual, so English labels teach every language.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.records import Label
from lexmine.scoring.svm import BIAS, calibration, least_squares
from lexmine.scoring.terms import Prediction, answers

WORD, PHRASE, POLARITY, POS_TAGS = 0, 1, 2, slice(3, None)
"""The columns of a prediction: log odds of subjectivity as a word and as a phrase, and so on."""


@dataclass(frozen=True)
class EmbeddingModel:
    centre: Floats
    examples: Floats
    coefficients: Floats
    offsets: Floats

    def predict(self, vectors: Floats) -> Floats:
        parts = np.split(vectors, range(2000, len(vectors), 2000))
        kernels = (gaussian(_centred(part, self.centre), self.examples) for part in parts)
        return np.vstack([kernel @ self.coefficients + self.offsets for kernel in kernels])


def learn(
    labels: Sequence[Label], is_phrase: Flags, vectors: Floats
) -> tuple[EmbeddingModel, Floats]:
    """The model, and its predictions for the labels, each made as if that label were unknown."""
    subjective, polarity, roles = answers(labels)
    centre = vectors.mean(axis=0)
    examples = _centred(vectors, centre)
    kernel = gaussian(examples, examples)
    heads = [
        (~is_phrase, subjective[:, None], 1.0),
        (is_phrase, subjective[:, None], 1.0),
        (subjective > 0, polarity[:, None], 2.0),
        (roles.any(axis=1) & (np.cumsum(roles.any(axis=1)) <= 2000), roles, 1.0),
    ]
    coefficients, held_out = [], []
    for taught, targets, ridge in heads:
        column = np.zeros(targets.shape, np.float32)
        column[taught], left_out = least_squares(
            kernel[np.ix_(taught, taught)], targets[taught], ridge
        )
        predicted = (kernel + BIAS) @ column
        predicted[taught] = left_out
        coefficients.append(column)
        held_out.append(predicted)
    weights, predictions = np.hstack(coefficients), np.hstack(held_out)
    slopes, offsets = np.ones(weights.shape[1], np.float32), np.zeros(weights.shape[1], np.float32)
    for head in (WORD, PHRASE):
        clear = heads[head][0] & (subjective != 0)
        slopes[head], offsets[head] = calibration(predictions[clear, head], subjective[clear] > 0)
    weights *= slopes
    model = EmbeddingModel(centre, examples, weights, offsets + BIAS * weights.sum(axis=0))
    return model, predictions * slopes + offsets


def prediction(predictions: Floats, is_phrase: Flags) -> Prediction:
    log_odds = np.where(is_phrase, predictions[:, PHRASE], predictions[:, WORD])
    return Prediction(log_odds, predictions[:, POLARITY])


def likeness(vectors: Floats, examples: Ints, targets: Floats) -> Floats:
    """One more such SVM, taught by some of the vectors themselves."""
    centre = vectors[examples].mean(axis=0)
    taught = _centred(vectors[examples], centre)
    coefficients, left_out = least_squares(gaussian(taught, taught), targets[:, None])
    predicted = EmbeddingModel(centre, taught, coefficients, BIAS * coefficients.sum(0)).predict(
        vectors
    )
    predicted[examples] = left_out
    return predicted[:, 0]


def gaussian(a: Floats, b: Floats) -> Floats:
    """exp(-|a - b|²) for vectors of unit length."""
    kernel: Floats = (2 * a) @ b.T
    kernel -= 2
    return np.exp(kernel, out=kernel)


def _centred(vectors: Floats, centre: Floats) -> Floats:
    moved = vectors - centre
    moved /= np.linalg.norm(moved, axis=1, keepdims=True).clip(min=1e-6)
    return moved
