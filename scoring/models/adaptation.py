"""Adapting the shipped model to a project's verdicts.

The correction to each output is a Gaussian process with the SVM's own kernel, fitted to what the
verdicts say beyond the shipped prediction (Rasmussen & Williams 2006, chapters 2 and 3).
"""

from collections.abc import Mapping

import numpy as np
from scipy import linalg
from scipy.special import expit

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats, Ints
from lexmine.core.records import Entry
from lexmine.scoring.models.svm import SVM
from lexmine.scoring.terms import Columns


def targets(verdict: Entry) -> dict[str, float]:
    """What a verdict says of each output. It is silent on those that it lacks."""
    said = {
        "entry": float(verdict.kind in ("opinion", "fact")),
        "topic": float(verdict.kind == "topic"),
    }
    if verdict.decision != "ambiguous":
        said["subjective"] = float(verdict.decision == "subjective")
    if verdict.kind in ("opinion", "fact"):
        said |= {"fact": float(verdict.kind == "fact"), "polarity": verdict.polarity}
    return said


def adapted(svm: SVM, points: Floats, outputs: Columns, verdicts: Mapping[int, Entry]) -> Columns:
    """The `outputs`, corrected. A judged row gets what the other verdicts alone would give it."""
    rows = np.array(list(verdicts)[-MODEL.labels.verdicts :], int)
    if len(rows):
        said = [targets(verdicts[row]) for row in rows.tolist()]
        kernel = svm.kernel(points[rows], points[rows]).astype(float)
        origin = np.array([verdicts[row].origin for row in rows.tolist()])
        bias = MODEL.adaptation.bias * (origin[:, None] == origin)
        names = [name for name in outputs if any(name in each for each in said)]
        weights, held_out = np.zeros((2, len(rows), len(names)))
        for j, name in enumerate(names):
            y = np.array([each.get(name, np.nan) for each in said])
            weights[:, j], held_out[:, j] = _correction(kernel + bias, outputs[name][rows], y, name)
        corrections = svm.product(points, points[rows], weights)
        corrections[rows] = held_out - bias @ weights
        outputs = outputs | {
            name: outputs[name] + corrections[:, j] for j, name in enumerate(names)
        }
    return outputs


def _correction(kernel: Floats, prior: Floats, y: Floats, name: str) -> tuple[Floats, Floats]:
    """Each example's coefficient, and its leave-one-out correction. Newton's method for a class."""
    known: Ints = np.flatnonzero(np.isfinite(y))
    gram, prior, y = kernel[np.ix_(known, known)], prior[known], y[known]
    correction = np.zeros(len(y))
    for _ in range(1 if name == "polarity" else 4):
        if name == "polarity":
            noise, wanted = np.full(len(y), MODEL.adaptation.polarity_noise), y - prior
        else:
            p = expit(prior + correction).clip(0.02, 0.98)
            noise = 1 / (p * (1 - p) * MODEL.adaptation.variance)
            wanted = correction + (y - p) / (p * (1 - p))
        factor = linalg.cho_factor(gram + np.diag(noise), check_finite=False)
        coefficients = linalg.cho_solve(factor, wanted, check_finite=False)
        correction = gram @ coefficients
    weights = np.zeros(len(kernel))
    weights[known] = coefficients
    held_out = kernel @ weights
    held_out[known] = wanted - coefficients / linalg.lapack.dpotri(factor[0])[0].diagonal()
    return weights, held_out
