"""What a format is, and what its writer is given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from lexmine.configs.pack import Pack
from lexmine.core.records import Entry, Example
from lexmine.db.exports import ExtraRows, FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.source import LexiconFile

ScoreColumn = Literal["weight", "polarity"]
Score = ScoreColumn

PHRASES = "phrases"
MODIFIERS = "negators and boosters"
UNSIGNED = "terms with no polarity"


def domain_decides(entry: Entry) -> bool:
    """Whether an entry has no clear meaning, and takes its side from the domain."""
    return entry.decision == "ambiguous" and entry.kind == "opinion"


def side(entry: Entry) -> float:
    """What a term means or, if the domain decides its side, its weight."""
    return entry.weight if domain_decides(entry) else entry.polarity


@dataclass(frozen=True, slots=True)
class Export:
    """What is to be written. With no `score`, it is each term's `side`. `evidence` gives JSON."""

    entries: Sequence[FileEntry]
    pack: Pack
    score: ScoreColumn | None
    evidence: Callable[[str], str] = lambda term: "{}"
    examples: Callable[[str], Sequence[Example]] | None = None

    def value(self, entry: Entry) -> float:
        """The one number, -1 to 1, for a format that holds no more."""
        return float(getattr(entry, self.score)) if self.score else side(entry)

    def sign(self, entry: Entry) -> str:
        """`positive`, `negative` or nothing, for a format that holds no number."""
        polar = entry.decision == "subjective" or entry.kind in ("opinion", "fact")
        value = self.value(entry) if polar else 0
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
