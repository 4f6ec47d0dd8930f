"""How each term leans in this corpus: a logistic regression on ratings and pros/cons.

Each weight's prior is the term's meaning. There is no intercept, so that the plain sum of the
weights in a text is positive for praise and negative for blame.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import optimize, sparse
from scipy.special import expit

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.scoring.counts import Labelled
from lexmine.scoring.terms import Terms

GAIN = 6.0
"""Log odds for a text whose one opinion term weighs 1."""
PRIOR = 0.35
"""The weight expected of a term of polarity 1."""
DOUBT = 0.3
"""The prior's standard deviation."""
CLEAR = 0.4
"""A polarity this far from 0 is a clear meaning."""
FEWEST = 20
"""Units of each side without which no weights are fitted."""


@dataclass(frozen=True)
class Weights:
    lean: Floats
    margin: Floats
    """Half the width of a 95% interval; NaN with no labelled units."""
    disputed: Flags


def usable(labelled: Labelled) -> bool:
    return bool(min((labelled.side > 0).sum(), (labelled.side < 0).sum()) >= FEWEST)


def fit(
    terms: Terms, labelled: Labelled, meaning: Floats, readers: list[Flags], clear: Flags
) -> Weights:
    """Fit one set of weights for several `readers`, each of which sees only some of the terms.

    A term that no reader sees gets the weight that it would take if it alone were added.
    """
    if not usable(labelled):
        return Weights(meaning, np.full(len(terms), np.nan), np.zeros(len(terms), bool))
    fitted = np.logical_or.reduce(readers)
    designs = [_design(terms, labelled.uses, seen) for seen in readers]
    scales = [GAIN / np.sqrt(abs(design).sum(axis=1) + 1) for design in designs]
    design = sparse.vstack(
        [sparse.diags_array(s) @ d for s, d in zip(scales, designs, strict=True)]
    )
    design = design.tocsr()[:, fitted]
    side = np.tile(labelled.side, len(readers))
    balance = _balance(labelled)
    importance = np.tile(balance, len(readers)) / len(readers)
    prior = PRIOR * meaning

    solve = partial(_solve, design, side, importance, prior[fitted])
    lean = prior.copy()
    lean[fitted] = solve(prior[fitted], np.zeros(fitted.sum(), bool))
    reversing = clear & (lean * meaning < 0)
    held = solve(lean[fitted], reversing[fitted])
    lean[fitted & ~reversing] = held[~reversing[fitted]]

    wrong = expit(-labelled.side * (design[: len(balance)] @ held))
    uses = sparse.diags_array(scales[0]) @ labelled.uses
    precision = (balance * wrong * (1 - wrong)) @ uses.power(2) + DOUBT**-2
    step = (balance * wrong * labelled.side) @ uses / precision
    lean[~fitted] += step[~fitted]
    margin = 1.96 / np.sqrt(precision)
    disputed = clear & (lean * meaning < 0) & (np.abs(lean) > margin / 2)
    lean[clear & (lean * meaning < 0) & ~disputed] = 0  # too slight to be worth a reviewer's time
    return Weights(lean.clip(-1, 1), margin, disputed)


def _design(terms: Terms, uses: sparse.csr_array, seen: Flags) -> sparse.csr_array:
    """The uses as a reader counts them: a phrase that it knows hides its words."""
    keep = sparse.diags_array(seen.astype(np.float32))
    known = uses @ keep
    hidden = (known @ terms.words @ keep).maximum(0).minimum(known.maximum(0))
    return sparse.csr_array(known - hidden)


def _balance(labelled: Labelled) -> Floats:
    """Let high and low count equally, however many more five-star reviews there are."""
    group = 2 * labelled.is_item + (labelled.side > 0)
    sizes = np.bincount(group, minlength=4).reshape(2, 2) + FEWEST
    balance: Floats = (np.sqrt(sizes.prod(axis=1, keepdims=True)) / sizes).ravel()[group]
    return balance


def _solve(
    design: sparse.csr_array,
    side: Ints,
    importance: Floats,
    prior: Floats,
    start: Floats,
    zero: Flags,
) -> Floats:
    """The most probable weights from -1 to 1, solved in units that make the problem round."""
    unit = 1 / np.sqrt(importance @ design.power(2) / 10 + DOUBT**-2)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * unit
        margin, off = side * (design @ weights), (weights - prior) / DOUBT
        slope = off / DOUBT - (importance * side * expit(-margin)) @ design
        return float(importance @ np.logaddexp(0, -margin) + off @ off / 2), slope * unit

    if not len(prior):
        return prior
    bounds = optimize.Bounds(-1 / unit * ~zero, 1 / unit * ~zero)
    found = optimize.minimize(
        loss,
        start * ~zero / unit,
        method="L-BFGS-B",
        jac=True,
        bounds=bounds,
        options={"ftol": 1e-6},
    )
    weights: Floats = found.x * unit
    return weights
