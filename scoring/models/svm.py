"""An SVM on a term's features and its vector together, small enough to ship.

The kernel is a Gaussian on the features, plus its product with a Gaussian on the vectors. Nyström's
method (Williams & Seeger 2001) holds the support vectors to a fixed number, so that scikit-learn's
linear SVMs can fit it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.scoring.models.base import Model
from lexmine.scoring.models.learners import centred, gaussian
from lexmine.scoring.terms import Columns


@dataclass(frozen=True)
class Inputs:
    """Some terms' features, and their vectors, which have no columns if there are none."""

    features: Columns
    vectors: Floats

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, rows: Ints | Flags) -> "Inputs":
        return Inputs({name: v[rows] for name, v in self.features.items()}, self.vectors[rows])

    def table(self, names: Sequence[str] | NDArray[np.str_]) -> Floats:
        """A column for each name: `x` is that feature, `|x|` its size, `?x` whether it is there,
        and `x*y` the product of two."""
        table = np.ones((len(names), len(self)), np.float32)
        for column, name in zip(table, names, strict=True):
            for factor in name.strip("|?").split("*"):
                column *= self.features.get(factor, np.nan)
            if name[0] in "|?":
                column[:] = np.abs(column) if name[0] == "|" else np.isfinite(column)
        return table.T


@dataclass(frozen=True)
class SVM(Model):
    inputs: NDArray[np.str_]
    mean: Floats
    deviation: Floats
    relevance: Floats
    """Each standardised input's weight in the kernel. A missing input stands at its mean."""
    centre: Floats
    support: Ints
    """The support vectors, a byte to a dimension; `step` is the unit of each dimension."""
    step: Floats
    outputs: NDArray[np.str_]
    coefficients: Floats
    offsets: Floats
    direction: Floats
    """A linear regression of the last output on the vector alone, which gives `linear`."""

    @classmethod
    def fit(
        cls,
        inputs: Inputs,
        names: Sequence[str],
        targets: Columns,
        balanced: Sequence[str],
        weights: Floats,
    ) -> Self:
        """A target of 0s and 1s is a class, and gives log odds: for those that are `balanced`, as
        if its two sides were equally common. A NaN target is left out."""
        table, nothing = inputs.table(names), np.zeros(0, np.float32)
        unfitted: dict[str, Any] = dict.fromkeys((field.name for field in fields(cls)), nothing)
        svm = replace(
            cls(**unfitted),
            inputs=np.array(names),
            outputs=np.array([*targets]),
            mean=np.nanmean(table, axis=0),
            deviation=np.nanstd(table, axis=0) + 1e-4,
            relevance=np.ones(len(names), np.float32),
            centre=inputs.vectors.mean(axis=0),
        )
        svm = replace(svm, relevance=_relevance(svm.points(inputs)[:, : len(names)], targets))
        points, chance = svm.points(inputs), 1 + np.nan_to_num(next(iter(targets.values())))
        size = min(MODEL.svm.support, len(points))
        support = np.random.default_rng(0).choice(
            points, size, False, chance / chance.sum(dtype=float)
        )
        step = np.abs(support).max(axis=0).clip(min=1e-6) / 127
        svm = replace(svm, support=np.rint(support / step).astype(np.int8), step=step)

        values, axes = np.linalg.eigh(svm.kernel(svm._support, svm._support))
        whitening = axes / np.sqrt(values.clip(min=1e-4))
        mapped = svm.product(points, svm._support, whitening)
        fitted, offsets = zip(
            *(_linear(mapped, y, weights, name in balanced) for name, y in targets.items()),
            strict=True,
        )
        coefficients = (whitening @ np.column_stack(fitted)).astype(np.float32)
        last, vectors = [*targets.values()][-1], points[:, len(names) :]
        direction = _linear(vectors, last, weights, False)[0] if len(svm.centre) else nothing
        return replace(
            svm, coefficients=coefficients, offsets=np.array(offsets), direction=direction
        )

    def predict(self, inputs: Inputs) -> Columns:
        return self.decision_function(self.points(inputs))

    def points(self, inputs: Inputs) -> Floats:
        """The inputs as the kernel takes them: weighted features, then the centred vector."""
        scaled = np.nan_to_num((inputs.table(self.inputs) - self.mean) / self.deviation).clip(-4, 4)
        vectors = centred(inputs.vectors, self.centre) * MODEL.svm.vector_width**0.5
        return np.hstack([scaled * self.relevance, vectors], dtype=np.float32)

    def decision_function(self, points: Floats) -> Columns:
        values = self.product(points, self._support, self.coefficients) + self.offsets
        linear = (
            {"linear": points[:, len(self.inputs) :] @ self.direction} if len(self.centre) else {}
        )
        return dict(zip(self.outputs.tolist(), values.T, strict=True)) | linear

    def kernel(self, a: Floats, b: Floats) -> Floats:
        width = len(self.inputs)
        kernel = gaussian(a[:, :width], b[:, :width])
        kernel *= 1 + gaussian(a[:, width:], b[:, width:]) if len(self.centre) else 2
        return kernel

    def product(self, a: Floats, b: Floats, weights: Floats) -> Floats:
        """`kernel(a, b) @ weights`, a block of rows at a time."""
        blocks = np.split(a, range(1000, len(a), 1000))
        return np.vstack([self.kernel(block, b) @ weights for block in blocks])

    @cached_property
    def _support(self) -> Floats:
        return (self.support * self.step).astype(np.float32)


def _relevance(scaled: Floats, targets: Columns) -> Floats:
    """The root of each input's coefficients in a ridge regression, as in automatic relevance
    determination, so that a hundred weak features do not drown ten strong ones."""
    y = np.column_stack(list(targets.values()))
    y = np.nan_to_num(y - np.nanmean(y, axis=0))
    gram = scaled.T @ scaled + MODEL.svm.ridge * len(scaled) * np.eye(scaled.shape[1])
    sizes = np.abs(np.linalg.solve(gram, scaled.T @ y))
    squares = sizes[:, 0] + sizes.mean(axis=1)
    return np.asarray(np.sqrt(MODEL.svm.feature_width * squares / squares.sum()), np.float32)


def _linear(mapped: Floats, y: Floats, weights: Floats, balanced: bool) -> tuple[Floats, float]:
    """One output's weights and offset. A class's margins become log odds by Platt's method."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.svm import LinearSVC, LinearSVR

    known = np.isfinite(y)
    x, y, weights = mapped[known], y[known], weights[known]
    settings = {"C": MODEL.svm.cost, "dual": True, "tol": 0.02, "random_state": 0}
    if not np.isin(y, (0, 1)).all():
        svr = LinearSVR(loss="squared_epsilon_insensitive", **settings).fit(x, y, weights)
        return svr.coef_, svr.intercept_[0]
    svc = LinearSVC(**settings).fit(x, y, weights)
    platt = LogisticRegression(class_weight="balanced" if balanced else None)
    platt.fit(svc.decision_function(x)[:, None], y, weights)
    slope = platt.coef_[0, 0]
    return slope * svc.coef_[0], slope * svc.intercept_[0] + platt.intercept_[0]
