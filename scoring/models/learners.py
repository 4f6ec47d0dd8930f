"""Learners that are fitted within one project, and never predict an example from its own label.

scikit-learn loads on first use, as the workers that count evidence import this module too.
"""

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints

BIAS, FEWEST = MODEL.learners.bias, MODEL.labels.fewest


def least_squares(kernel: Floats, targets: Floats, ridge: float = 1.0) -> tuple[Floats, Floats]:
    """A least-squares SVM (Suykens & Vandewalle 1999): each example's coefficients, and what would
    be predicted for it had it been left out, which has a closed form. Targets are columns.
    """
    if not len(kernel):
        return targets, targets
    lower, _ = lapack.spotrf(kernel + BIAS + ridge * np.eye(len(kernel), dtype=np.float32), lower=1)
    inverse, _ = lapack.strtri(lower, lower=1, overwrite_c=1)
    coefficients = inverse.T @ (inverse @ targets.astype(np.float32))
    return coefficients, targets - coefficients / (inverse**2).sum(axis=0)[:, None]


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


def margins(features: Floats, examples: Ints, truth: Flags, cost: float) -> Floats:
    """A linear SVM's margin for every row; for the examples, from five-fold cross-validation."""
    from sklearn.model_selection import StratifiedKFold
    from sklearn.svm import LinearSVC

    if min(truth.sum(), (~truth).sum()) < FEWEST:
        return np.zeros(len(features))
    scaled = standardised(features, examples)

    def fitted(chosen: Ints) -> LinearSVC:
        svm = LinearSVC(C=cost, class_weight="balanced", dual=False)
        return svm.fit(scaled[examples[chosen]], truth[chosen])

    result: Floats = fitted(np.arange(len(examples))).decision_function(scaled)
    for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(examples, truth):
        result[examples[test]] = fitted(train).decision_function(scaled[examples[test]])
    return result


def calibration(scores: Floats, truth: Flags) -> tuple[float, float]:
    """Platt's slope and offset, which turn held-out scores into log odds among balanced classes."""
    from sklearn.linear_model import LogisticRegression

    if min(truth.sum(), (~truth).sum()) < FEWEST:
        return 2.0, 0.0
    model = LogisticRegression(class_weight="balanced").fit(scores[:, None], truth)
    return max(float(model.coef_[0, 0]), 0.0), float(model.intercept_[0])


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
    """exp(-|a - b|²) for vectors of unit length."""
    kernel: Floats = (2 * a) @ b.T
    kernel -= 2
    return np.exp(kernel, out=kernel)


def centred(vectors: Floats, centre: Floats) -> Floats:
    """Vectors from the centre, of unit length."""
    moved = vectors - centre
    moved /= np.linalg.norm(moved, axis=1, keepdims=True).clip(min=1e-6)
    return moved
