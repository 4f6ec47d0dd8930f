"""What a format is, and what its reader and writer are given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from lexmine.configs.pack import Pack
from lexmine.core.records import Entry
from lexmine.db.exports import Extra, Listed

Score = Literal["weight", "polarity"]


@dataclass(frozen=True, slots=True)
class Export:
    """What is to be written."""

    entries: Sequence[Listed]
    pack: Pack
    score: Score

    def value(self, entry: Entry) -> float:
        """The one number, -1 to 1, for a format that holds no more."""
        return entry.weight if self.score == "weight" else entry.polarity


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    write: Callable[[Export], str | bytes]
    suffixes: tuple[str, ...] = ()
    refuses: Callable[[Listed, Export], str | None] = lambda entry, export: None
    """Why the format cannot hold an entry, as a plural that can follow a number."""
    score: Score = "weight"
    extra: Extra = None
