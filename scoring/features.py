"""What a kind of evidence needs, and what it gives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, Literal

from scipy import sparse

from lexmine.core.arrays import Floats, Ints
from lexmine.scoring.matches import Matches
from lexmine.scoring.terms import Columns, Terms
from lexmine.scoring.training_sets import TrainingSets

Counts = dict[str, Any]
"""Arrays, sparse matrices or `Cells`, which are summed over the shards."""
Features = Iterable[tuple[str, Floats]]
"""Each feature's name, and its value for each term."""

Target = Literal["subjectivity", "polarity", "lean", "kind", "shape"]
"""What a feature is evidence of. `lean` is co-occurrence with praise or blame, which is not always
what a term means. `shape` is form and syntax, which only the shipped model can interpret."""
Need = Literal["terms", "counts", "labels", "predictions", "words"]
"""In order: the terms alone; counts in the corpus; the training sets too; the predictions made from
all of those; the final scores of the words."""


@dataclass(frozen=True)
class ThesaurusGraph:
    """Signed links between words. The terms come first, in their order."""

    words: list[str]
    links: sparse.csr_array


@dataclass(frozen=True)
class FeatureContext:
    """What evidence is computed from, beside its own counts."""

    terms: Terms
    domains: Sequence[str] = ()
    """The labelled domains to consult."""
    annotated: Columns = field(default_factory=dict)
    """The mean label that each term has in those."""
    training_sets: TrainingSets = field(default_factory=TrainingSets)
    predictions: Columns = field(default_factory=dict)
    """`subjectivity` (0 to 1) and `polarity` so far, never from a term's own label."""
    context_classes: Ints | None = None
    """The word class of each of the commonest forms."""
    hits: Mapping[str, int] = field(default_factory=dict)
    thesaurus: ThesaurusGraph | None = None


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """`count` runs on each shard in a worker, and `features` on the totals."""

    needs: Need
    gives: Mapping[str, Target]
    """Its features' names, in which `*` stands for any text."""
    features: Callable[[Counts, FeatureContext], Features]
    count: Callable[[Matches], Counts] | None = None
    optional: bool = True
    """Whether a job may leave it out."""

    def target(self, name: str) -> Target | None:
        return next((t for pattern, t in self.gives.items() if fnmatchcase(name, pattern)), None)
