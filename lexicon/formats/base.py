"""What a format is, and what its writer is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import copysign

from lexmine.configs.pack import Pack
from lexmine.core.records import Entry, Example, ScoreColumn, is_polar, side
from lexmine.db.examples import ExampleSide
from lexmine.db.exports import ExtraRows, FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.source import LexiconFile

PHRASES = "phrases"
MODIFIERS = "negators and boosters"
UNSIGNED = "terms with no polarity"


def rounded(value: float, digits: int) -> float:
    """Rounded, but never to 0, which would lose the sign."""
    return round(value, digits) or (copysign(10**-digits, value) if value else 0.0)


@dataclass(frozen=True, slots=True)
class Export:
    """What is to be written. With no `score`, it is each term's `side`. `evidence` gives JSON."""

    entries: Sequence[FileEntry]
    pack: Pack
    score: ScoreColumn | None
    evidence: Callable[[str], str] = lambda term: "{}"
    examples: Callable[[str], Mapping[Example, ExampleSide | None]] | None = None
    notes: Mapping[str, str] = field(default_factory=dict)
    """The reviewers' notes, by term. Tables have a column for them if there are any."""

    def value(self, entry: Entry) -> float:
        """The one number, -1 to 1, for a format that holds no more.

        A release of format 1 may hold opinions that weigh 0. Their polarity stands in.
        """
        value = float(getattr(entry, self.score)) if self.score else side(entry)
        return value or entry.polarity * is_polar(entry)

    def sign(self, entry: Entry) -> str:
        """`positive`, `negative` or nothing, for a format that holds no number."""
        value = self.value(entry) if is_polar(entry) else 0
        return "positive" if value > 0 else "negative" if value < 0 else ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    """A way to read lexicons, to write them, or both."""

    read: Callable[[LexiconFile], Iterable[ImportedTerm | FileEntry]]
    """Gives whole entries where the file holds them, as lexmine's own tables do."""
    recognises: Callable[[LexiconFile], bool] = lambda source: False
    write: Callable[[Export], str | bytes] | None = None
    suffixes: tuple[str, ...] = ()
    """An output file with one of these is written in this format."""
    refuses: Callable[[FileEntry, Export], str | None] = lambda entry, export: None
    """Why the format cannot hold an entry, as a plural that can follow a number."""
    score: ScoreColumn | None = "weight"
    """What is written by default. None in a format that holds a sign alone."""
    extra: ExtraRows | None = None
    stock: tuple[str, str] | None = None
    """The package that ships the format's own list, and the list's path in it."""
