"""What an evaluation finds. Shares run from 0 to 1."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean, pvariance

POLARITY = ("positive", "negative")
SUBJECTIVITY = ("subjective", "objective")


@dataclass(frozen=True, slots=True)
class Accuracy:
    """One method's result. `margin` is half the width of the 95% interval of the accuracy."""

    name: str
    balanced_accuracy: float
    margin: float
    recall: dict[str, float]
    precision: dict[str, float | None]
    coverage: float


@dataclass(frozen=True, slots=True)
class Trial:
    """Several methods on the same cases. `gain` is the second one's lead over the first."""

    name: str
    cases: dict[str, int]
    results: list[Accuracy]
    gain: float
    gain_margin: float


@dataclass(frozen=True, slots=True)
class Dispute:
    term: str
    count: int
    polarity: float
    other: float


@dataclass(frozen=True, slots=True)
class Comparison:
    """The polar terms of two lexicons. `taught` counts shared ones whose polarity we were given."""

    name: str
    only_ours: int
    shared: int
    only_theirs: int
    taught: int
    agreement: float | None
    untaught_agreement: float | None
    disputes: list[Dispute]


@dataclass(frozen=True, slots=True)
class Confusion:
    """Two labellings of the same texts: `counts[first][second]`.

    `chance` is the agreement of unrelated labellings with the same shares.
    """

    name: str
    counts: dict[str, dict[str, int]]
    agreement: float
    margin: float
    chance: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`entries` counts by origin and `sources` counts documents. `notes` say what was left out."""

    project: str
    lang: str
    sources: dict[str, int]
    entries: dict[str, int]
    terms: list[Trial] = field(default_factory=list)
    texts: Trial | None = None
    comparison: Comparison | None = None
    notes: list[str] = field(default_factory=list)
    classifier: Confusion | None = None
    translations: Confusion | None = None


def trial(
    name: str, classes: tuple[str, str], truth: Sequence[bool], said: Mapping[str, Sequence[float]]
) -> Trial:
    """Measure each method's answers: above zero for the first class, below it for the second.

    An answer of zero is no answer. It counts as half right, as a toss of a coin would be.
    """
    marks = [_marks(truth, answers) for answers in said.values()]
    results = []
    for (method, answers), sides in zip(said.items(), marks, strict=True):
        given = Counter(answer > 0 for answer in answers if answer)
        recall = {kind: round(fmean(side), 4) for kind, side in zip(classes, sides, strict=True)}
        precision = {
            kind: share(side.count(1), given[first])
            for kind, side, first in zip(classes, sides, (True, False), strict=True)
        }
        coverage = round(given.total() / len(truth), 4)
        results.append(Accuracy(method, *_balanced(sides), recall, precision, coverage))
    leads = [[b - a for a, b in zip(*pair, strict=True)] for pair in zip(*marks[:2], strict=True)]
    cases = dict(zip(classes, map(len, marks[0]), strict=True))
    return Trial(name, cases, results, *_balanced(leads, least=-1))


def confusion(name: str, labels: Sequence[str], pairs: Mapping[tuple[str, str], int]) -> Confusion:
    """From the number of texts that have each pair of labels."""
    counts = {
        first: {second: pairs.get((first, second), 0) for second in labels} for first in labels
    }
    total, same = sum(pairs.values()), sum(counts[label][label] for label in labels)
    chance = sum(sum(counts[x].values()) * sum(row[x] for row in counts.values()) for x in labels)
    eased = (same + 1) / (total + 2)
    margin = 1.96 * (eased * (1 - eased) / (total + 2)) ** 0.5
    return Confusion(
        name, counts, *(round(x, 4) for x in (same / total, margin, chance / total**2))
    )


def share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


def _marks(truth: Sequence[bool], answers: Sequence[float]) -> list[list[float]]:
    """For each class, 1, a half or 0 for each of its cases."""
    cases = list(zip(truth, answers, strict=True))
    return [
        [float((answer > 0) == side) if answer else 0.5 for true, answer in cases if true == side]
        for side in (True, False)
    ]


def _balanced(sides: list[list[float]], least: float = 0) -> tuple[float, float]:
    """The mean of the classes' means, and its margin by the normal approximation.

    A best and a worst case join each class, so that a few cases that agree give no certainty.
    """
    variance = sum(pvariance([*side, least, 1]) / (len(side) + 2) for side in sides) / 4
    return round(fmean(map(fmean, sides)), 4), round(1.96 * variance**0.5, 4)
