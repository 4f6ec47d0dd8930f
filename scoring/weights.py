"""How strong each term is in this corpus: a logistic regression on ratings and pros/cons.

Each coefficient's prior is a share of the term's polarity. There is no intercept, so that the plain
sum of the weights in a text is positive for praise and negative for blame. A free coefficient is no
word's value ("murder" stands in good reviews of thrillers), so it is fitted twice: freely for the
term's `lean`, and within bounds that keep it on the side of its meaning for its `weight`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import optimize, sparse
from scipy.special import expit

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.scoring.pmi import contrast
from lexmine.scoring.uses import Uses

FIT = MODEL.weights


@dataclass(frozen=True)
class Weights:
    weight: Floats
    lean: Floats
    margin: Floats
    """Half the width of the lean's 95% interval; NaN with too few rated texts."""


def marginal_lean(documents: Floats) -> tuple[Floats, Floats]:
    """A lean and its margin from each term's own counts in high and low texts, without a fit."""
    high, low = documents
    margin = 1.96 * np.sqrt(1 / (high + 1) + 1 / (low + 1))
    return contrast(documents, 1) / FIT.gain, margin / FIT.gain


def least_lean(documents: Floats) -> Floats:
    """The end of each marginal lean's interval that is nearer to 0, or 0 if it holds 0."""
    lean, margin = marginal_lean(documents)
    return np.asarray(np.sign(lean) * (np.abs(lean) - margin).clip(min=0))


def fit(
    uses: Uses,
    lexicons: Sequence[Flags],
    documents: Floats,
    polarity: Floats,
    least: Floats,
    most: Floats,
) -> Weights:
    """Weights from `least` to `most` in size, on the side of `polarity`, for all lexicons at once.

    A term that no lexicon holds keeps its polarity as its weight.
    """
    if min((uses.side > 0).sum(), (uses.side < 0).sum()) < FIT.fewest:
        return Weights(polarity, polarity, np.full(len(polarity), np.nan))
    designs = (uses.design(lexicon, polarity > 0) for lexicon in lexicons)
    scaled = [sparse.diags_array(FIT.gain / np.sqrt(abs(d).sum(1) + 1)) @ d for d in designs]
    fitted = most > 0
    design = sparse.vstack(scaled, format="csr")[:, fitted]
    side = np.tile(uses.side, len(scaled))
    importance = np.tile(_balance(uses), len(scaled)) / len(scaled)
    prior, ones = FIT.prior * polarity[fitted], np.ones(fitted.sum())
    low, high = np.sort(np.sign(prior) * np.stack([least, most])[:, fitted], axis=0)

    weight, (lean, margin) = polarity.copy(), marginal_lean(documents)
    lean[fitted] = _solve(design, side, importance, prior, -ones, ones)
    weight[fitted] = _solve(design, side, importance, prior, low, high)
    wrong = expit(-side * (design @ lean[fitted]))
    precision = (importance * wrong * (1 - wrong)) @ design.power(2) + FIT.deviation**-2
    margin[fitted] = 1.96 / np.sqrt(precision)
    return Weights(weight, lean, margin)


def _balance(uses: Uses) -> Floats:
    """Let high and low count equally, however many more five-star reviews there are."""
    group = 2 * uses.is_item + (uses.side > 0)
    sizes = np.bincount(group, minlength=4).reshape(2, 2) + FIT.fewest
    balance: Floats = (np.sqrt(sizes.prod(axis=1, keepdims=True)) / sizes).ravel()[group]
    return balance


def _solve(
    design: sparse.csr_array,
    side: Ints,
    importance: Floats,
    prior: Floats,
    low: Floats,
    high: Floats,
) -> Floats:
    """The most probable coefficients within bounds, by L-BFGS with diagonal preconditioning."""
    if not len(prior):
        return prior
    unit = 1 / np.sqrt(importance @ design.power(2) / 10 + FIT.deviation**-2)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * unit
        margin, off = side * (design @ weights), (weights - prior) / FIT.deviation
        slope = off / FIT.deviation - (importance * side * expit(-margin)) @ design
        return float(importance @ np.logaddexp(0, -margin) + off @ off / 2), slope * unit

    found = optimize.minimize(
        loss,
        prior.clip(low, high) / unit,
        method="L-BFGS-B",
        jac=True,
        bounds=optimize.Bounds(low / unit, high / unit),
        options={"ftol": 1e-6},
    )
    weights: Floats = found.x * unit
    return weights
