"""What a kind of evidence is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from scipy import sparse

from lexmine.core.arrays import Floats, Ints
from lexmine.scoring.matches import Matches
from lexmine.scoring.terms import Prediction, Terms
from lexmine.scoring.training_sets import TrainingSets

Counts = dict[str, Any]
"""Arrays or sparse matrices, which are summed over the shards."""


@dataclass(frozen=True)
class Feature:
    """One value for each term, and what it target of. 0 says nothing either way.

    A "lean" is the company that a term keeps, which is not always what it means.
    """

    name: str
    target: Literal["subjectivity", "polarity", "lean", "entry", "role"]
    values: Floats


@dataclass(frozen=True)
class Thesaurus:
    """Signed links between words. The terms come first, in their order."""

    words: list[str]
    links: sparse.csr_array


@dataclass(frozen=True)
class Contexts:
    """For each of the commonest forms, its word class and a number for its first four letters."""

    classes: Ints
    stems: Ints


@dataclass(frozen=True)
class FeatureContext:
    terms: Terms
    training_sets: TrainingSets
    prediction: Prediction
    """What the earlier rounds have made of each term, never from its own label."""
    contexts: Contexts
    hits: Mapping[str, int] = field(default_factory=dict)
    thesaurus: Thesaurus | None = None


@dataclass(frozen=True)
class Evidence:
    """`count` runs on each shard in a worker, and `weigh` on the totals.

    "supervised" evidence may use the training sets, and "propagated" the prediction too.
    """

    weigh: Callable[[Counts, FeatureContext], Iterable[Feature]]
    count: Callable[[Matches], Counts] | None = None
    round: Literal["unsupervised", "supervised", "propagated"] = "unsupervised"
    default: bool = True
