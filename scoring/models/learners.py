"""Learners that are fitted within one project, and never predict an example from its own label.

Each has a closed form for leaving an example out, so none needs cross-validation.
"""

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.special import expit

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints

BIAS, FEWEST = MODEL.learners.bias, MODEL.labels.fewest


def least_squares(kernel: Floats, targets: Floats, ridge: float = 1.0) -> tuple[Floats, Floats]:
    """A least-squares SVM (Suykens & Vandewalle 1999): each example's coefficients, and what would
    be predicted for it had it been left out, which has a closed form. Targets are columns.
    """
    if not len(kernel):
        return targets, targets
    system = kernel + np.float32(BIAS)
    system[np.diag_indices(len(system))] += ridge
    lower, _ = lapack.spotrf(system.T, lower=1, overwrite_a=1)  # in Fortran's order, so not copied
    inverse, _ = lapack.strtri(lower, lower=1, overwrite_c=1)
    coefficients = inverse.T @ (inverse @ targets.astype(np.float32))
    return coefficients, targets - coefficients / np.vecdot(inverse.T, inverse.T)[:, None]


def linear_predictions(rows: sparse.csr_array, tasks: list[tuple[Ints, Floats]]) -> list[Floats]:
    """For each task's examples and their targets, predictions for all rows, none from itself."""
    used = np.unique(np.concatenate([examples for examples, _ in tasks]))
    kernel = _gram(rows[used])
    results = []
    for examples, targets in tasks:
        at = used.searchsorted(examples)
        coefficients, left_out = least_squares(kernel[np.ix_(at, at)], targets)
        predicted = rows @ (rows[examples].T @ coefficients) + BIAS * coefficients.sum(axis=0)
        predicted[examples] = left_out
        results.append(predicted)
    return results


def margins(features: Floats, examples: Ints, truth: Flags, ridge: float) -> Floats:
    """A linear least-squares SVM's margin for every row; for an example, had it been left out."""
    if min(truth.sum(), (~truth).sum()) < FEWEST:
        return np.zeros(len(features))
    scaled = np.column_stack([standardised(features, examples), np.ones(len(features))])
    known, targets, weights = scaled[examples], 2.0 * truth - 1, _balanced(truth)
    weighted = known.T * weights
    solved = np.linalg.solve(weighted @ known + ridge * np.eye(len(weighted)), weighted)
    result: Floats = scaled @ (solved @ targets)
    leverage = (known * solved.T).sum(axis=1)
    result[examples] = (result[examples] - leverage * targets) / (1 - leverage)
    return result


def calibration(scores: Floats, truth: Flags) -> tuple[float, float]:
    """Platt's slope and offset, which turn held-out scores into log odds among balanced classes."""
    if min(truth.sum(), (~truth).sum()) < FEWEST:
        return 2.0, 0.0
    x, weights, fit = np.stack([scores, np.ones(len(scores))]), _balanced(truth), np.zeros(2)
    for _ in range(10):  # Newton's method, with a standard normal prior
        p = expit(fit @ x)
        curvature = x * weights * p * (1 - p) @ x.T + np.eye(2)
        fit += np.linalg.solve(curvature, x @ (weights * (truth - p)) - fit)
    return max(float(fit[0]), 0.0), float(fit[1])


def _balanced(truth: Flags) -> Floats:
    """The weights by which both classes count equally."""
    return np.asarray(0.5 / np.where(truth, truth.mean(), 1 - truth.mean()))


def standardised(features: Floats, examples: Ints, *, centre: bool = True) -> Floats:
    """Columns of unit spread among the examples. One that does not vary there becomes 0."""
    spread = features[examples].std(axis=0)
    centred = features - centre * features[examples].mean(axis=0)
    scaled: Floats = centred * np.divide(1, spread, np.zeros_like(spread), where=spread > 1e-4)
    return scaled.clip(-4, 4)


def _gram(rows: sparse.csr_array) -> Floats:
    """Columns that many rows share are multiplied densely, which is far quicker."""
    common = np.bincount(rows.indices, minlength=rows.shape[1]) > rows.shape[0] / 16
    dense, rest = rows[:, common].toarray(), rows[:, ~common]
    gram: Floats = (dense @ dense.T + (rest @ rest.T).toarray()).astype(np.float32)
    return gram


def gaussian(a: Floats, b: Floats) -> Floats:
    """exp(-|a - b|²), for each row of `a` and each of `b`."""
    kernel: Floats = (2 * a) @ b.T
    kernel -= np.vecdot(a, a)[:, None]
    kernel -= np.vecdot(b, b)
    return np.exp(kernel, out=kernel)


def centred(vectors: Floats, centre: Floats) -> Floats:
    """Vectors from the centre, of unit length."""
    moved = vectors - centre
    moved /= np.sqrt(np.vecdot(moved, moved)).clip(min=1e-6)[:, None]
    return moved
