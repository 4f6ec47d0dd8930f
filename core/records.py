"""The records that stages exchange."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

Decision = Literal["subjective", "objective", "ambiguous"]
Origin = Literal["seed", "label", "verdict", "import", "model", "mined", "unseen"]
Kind = Literal["opinion", "fact", "topic", ""]
"""An opinion, a polar fact, what is praised or blamed, or none of these."""
ScoreColumn = Literal["weight", "polarity"]
DocumentKind = Literal["review", "text", "snippet"]
PassageKind = Literal["review", "pro", "con", "text", "snippet"]

HIGH = 0.7
"""A rating of this share of its scale, or more, is high."""
LOW = 0.4
"""A rating of this share of its scale, or less, is low."""
ELLIPSES = ("...", "…")
"""How a teaser ends: a review that a site has cut short."""


@dataclass(frozen=True, slots=True)
class Item:
    """One pro or con: a single line of text, and the one-word name of the cue that found it."""

    text: str
    cue: str


class Document(Struct, frozen=True, gc=False):
    """A review, a page's remaining text, or a search snippet. Thumbs are 1 or 0 out of 1."""

    text: str = ""
    pros: tuple[Item, ...] = ()
    cons: tuple[Item, ...] = ()
    rating: float | None = None
    best: float | None = None
    date: str | None = None
    product: str | None = None
    kind: DocumentKind = "review"
    worst: float = 0
    """The scale's other end. It is above `best` where 1 is the best mark."""
    author: str | None = None
    key: str | None = None
    """Its id in its source. This and the author tell reviews apart, and are stored as hashes."""

    @property
    def full_text(self) -> str:
        """The text, the pros and the cons, one below the other."""
        if not (self.pros or self.cons):
            return self.text
        return "\n".join(filter(None, [self.text, *(item.text for item in self.pros + self.cons)]))

    @property
    def share(self) -> float | None:
        """The rating as a share of its scale.

        Marks from 1 count from 0, so that 4 of 1 to 5 is "4/5", unless the worst would not be low.
        """
        if self.rating is None or self.best is None or self.best == self.worst:
            return None
        span, step = abs(self.best - self.worst), min(self.best, self.worst) == 1
        extra = step and 1 / (span + 1) <= LOW
        above = self.rating - self.worst if self.best > self.worst else self.worst - self.rating
        return round((above + extra) / (span + extra), 6)


@dataclass(frozen=True, slots=True)
class Passage:
    """The stretch `text[start:end]` of a document's text that is to be mined, and as what."""

    kind: PassageKind
    start: int
    end: int
    cue: str | None = None


@dataclass(frozen=True, slots=True)
class Label:
    """A term whose answer is given. Polarity is 0 unless it is subjective."""

    term: str
    decision: Decision
    polarity: float
    pos: str = ""
    origin: Origin = "label"

    @property
    def is_clear(self) -> bool:
        """A stock list's faint entries, such as VADER's "pay", would blur what an opinion is."""
        return self.origin != "import" or self.decision != "subjective" or abs(self.polarity) >= 0.4


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of the lexicon. docs/schema.md explains the columns."""

    term: str
    lemma: str
    pos: str
    count: int
    subjectivity: float
    decision: Decision
    polarity: float
    weight: float
    origin: Origin
    high: int | None = 0
    low: int | None = 0
    weight_min: float | None = None
    weight_max: float | None = None
    kind: Kind = ""


def domain_decides(entry: Entry) -> bool:
    """Whether an entry has no clear meaning, and takes its side from the domain."""
    return entry.decision == "ambiguous" and entry.kind == "opinion"


def side(entry: Entry) -> float:
    """What a term means or, if the domain decides its side, its weight."""
    return entry.weight if domain_decides(entry) else entry.polarity


def is_polar(entry: Entry) -> bool:
    """Whether it is an opinion or a polar fact."""
    return entry.decision == "subjective" or entry.kind in ("opinion", "fact")


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence that uses a term, in three parts, and where it was found."""

    before: str
    match: str
    after: str
    source: str


class Classified(Struct, frozen=True, gc=False):
    """`probability` is that of `label`. A text with no tokens has no label."""

    text: str
    label: str | None
    probability: float | None
    polarity: float | None
    """The probability of the positive side less that of the negative, if the labels have sides."""
    probabilities: dict[str, float]


class Candidate(Struct, frozen=True, gc=False):
    """A term worth scoring, or one that is `rejected` for a reason before that.

    There are a hundred thousand of these, and a Struct is far quicker to make than a dataclass.
    """

    term: str
    forms: tuple[str, ...]
    found_by: str
    rejected: str | None = None
    cohesion: float = 0.0
    """For a phrase, the PMI across its weakest split."""
    enclosed: float = 0.0
    """The share of its uses that stand inside one longer phrase."""
    count: int = 0
    lemma: str = ""
    pos: str = ""
    capitals: float = 0.0
    """The share of its uses within sentences that are written as names are."""
