"""What a kind of evidence is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from scipy import sparse

from lexmine.core.arrays import Floats, Ints
from lexmine.scoring.lessons import Lessons
from lexmine.scoring.scene import Scene
from lexmine.scoring.terms import Belief, Terms

Counts = dict[str, Any]
"""Arrays or sparse matrices, which are summed over the shards."""


@dataclass(frozen=True)
class Feature:
    """One value for each term, and what it tells of. 0 says nothing either way.

    A "lean" is the company that a term keeps, which is not always what it means.
    """

    name: str
    tells: Literal["subjectivity", "polarity", "lean", "entry", "role"]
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
class Study:
    terms: Terms
    lessons: Lessons
    belief: Belief
    """What the earlier rounds have made of each term, never from its own label."""
    contexts: Contexts
    hits: Mapping[str, int] = field(default_factory=dict)
    thesaurus: Thesaurus | None = None


@dataclass(frozen=True)
class Evidence:
    """`count` runs on each shard in a worker, and `weigh` on the totals.

    Evidence of the round "taught" may use the lessons, and of the round "spread" the belief too.
    """

    weigh: Callable[[Counts, Study], Iterable[Feature]]
    count: Callable[[Scene], Counts] | None = None
    round: Literal["counted", "taught", "spread"] = "counted"
    default: bool = True
