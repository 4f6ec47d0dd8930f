"""What terms mean, whatever the corpus: least-squares SVMs with a Gaussian kernel on their vectors.

It is fitted within the project, so it serves any encoder, and English labels teach every language.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lexmine.core.arrays import Floats
from lexmine.core.records import Label
from lexmine.scoring.models.base import Model
from lexmine.scoring.models.learners import BIAS, calibration, centred, gaussian, least_squares
from lexmine.scoring.terms import POS_TAGS, Columns, label_targets

OUTPUTS = ("subjectivity", "polarity", *POS_TAGS)
"""Log odds, a polarity, and a score for each part of speech."""


@dataclass(frozen=True)
class EmbeddingModel(Model):
    centre: Floats
    examples: Floats
    coefficients: Floats
    offsets: Floats
    held_out: Floats
    """For each example, what would be predicted had its label been unknown."""

    @classmethod
    def fit(cls, vectors: Floats, labels: Sequence[Label]) -> Self:
        subjective, polarity, tags = label_targets(labels)
        centre = vectors.mean(axis=0)
        examples = centred(vectors, centre)
        kernel = gaussian(examples, examples)
        heads = [(np.ones(len(labels), bool), np.c_[subjective, tags]), (subjective > 0, polarity)]
        weights, held_out = [], []
        for known, targets in heads:
            targets = targets.reshape(len(labels), -1)
            column = np.zeros(targets.shape, np.float32)
            column[known], left_out = least_squares(kernel[np.ix_(known, known)], targets[known])
            weights.append(column)
            held_out.append((kernel + BIAS) @ column)
            held_out[-1][known] = left_out
        order = [0, -1, *range(1, 1 + len(POS_TAGS))]
        coefficients, predicted = np.hstack(weights)[:, order], np.hstack(held_out)[:, order]
        slopes, offsets = np.ones(len(OUTPUTS), np.float32), np.zeros(len(OUTPUTS), np.float32)
        clear = subjective != 0
        slopes[0], offsets[0] = calibration(predicted[clear, 0], subjective[clear] > 0)
        coefficients *= slopes
        intercepts = offsets + BIAS * coefficients.sum(axis=0)
        return cls(centre, examples, coefficients, intercepts, predicted * slopes + offsets)

    def predict(self, vectors: Floats) -> Columns:
        """The vector of one of the examples gets its held-out prediction."""
        predicted = []
        for part in np.split(vectors, range(2000, len(vectors), 2000)):
            kernel = gaussian(centred(part, self.centre), self.examples)
            nearest = kernel.argmax(axis=1)
            same = kernel[np.arange(len(part)), nearest, None] > 0.9999
            fitted = kernel @ self.coefficients + self.offsets
            predicted.append(np.where(same, self.held_out[nearest], fitted))
        return dict(zip(OUTPUTS, np.vstack(predicted).T, strict=True))
