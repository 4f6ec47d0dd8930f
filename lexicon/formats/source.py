"""A lexicon file that is being read."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import TypeVar

from lexmine.configs.lexicons import Orientation
from lexmine.core.errors import ConfigError, InputError
from lexmine.core.files import file_type, open_text
from lexmine.crawler.files.tables import WORKBOOKS
from lexmine.lexicon.formats.language import Language

Raw = TypeVar("Raw")
Parsed = TypeVar("Parsed")

MAX_SIZE = 200_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportOptions:
    """What a user says of a file that does not say it itself."""

    scale: tuple[float, float] | None = None
    """The most negative and the most positive score."""
    polarity: Orientation | None = None
    """Of every term in a plain list."""
    neutral: float | None = None
    """Scores within this distance of the middle are neutral. The scale's ends are at 1."""
    term_column: str | None = None
    score_column: str | None = None

    def __post_init__(self) -> None:
        if self.scale and not 0 < abs(self.scale[1] - self.scale[0]) < math.inf:
            raise ConfigError("The scale needs two different numbers, as in --scale 1 9.")
        if not 0 <= (self.neutral or 0) < 1:
            raise ConfigError("--neutral takes a share from 0 to under 1, such as 0.25.")


@dataclass
class LexiconFile:
    """The file, and what its reader has to report: lines it skipped, and choices it made."""

    path: Path
    options: ImportOptions = field(default_factory=ImportOptions)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    language: Language = field(default_factory=Language)

    @cached_property
    def text(self) -> str:
        """Empty for a workbook."""
        if file_type(self.path) in WORKBOOKS:
            return ""
        with open_text(self.path) as file:
            text = file.read(MAX_SIZE + 1)
        if len(text) > MAX_SIZE:
            raise self.error(f"is past {MAX_SIZE:,} characters, the limit for a lexicon")
        return text

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def lines(self, comment: str | tuple[str, ...] = ()) -> Iterator[tuple[int, str]]:
        """The number and the trimmed text of each line, apart from empty ones and comments."""
        lines = enumerate(map(str.strip, self._lines), 1)
        return ((number, line) for number, line in lines if line and not line.startswith(comment))

    def mostly(self, pattern: str, comment: str | tuple[str, ...] = ()) -> bool:
        """Whether most of the first lines start with a pattern."""
        found = [re.match(pattern, line[:2000]) for _, line in islice(self.lines(comment), 100)]
        return 2 * sum(map(bool, found)) > len(found)

    def each(
        self, lines: Iterable[tuple[int | str, Raw]], parse: Callable[[Raw], Iterable[Parsed]]
    ) -> Iterator[Parsed]:
        """Parse line by line. A line that raises a ValueError is named, and the rest are read."""
        for number, line in lines:
            try:
                yield from list(parse(line))
            except ValueError as error:
                self.problems.append(f"{self.path}, line {number}: {str(error)[:200]}")

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.path} {problem}.")


def stock_list(package: str, name: str) -> Path:
    """The path of a list that comes with a Python package."""
    if (spec := find_spec(package)) is None or spec.origin is None:
        raise ConfigError(f"That list comes with the package {package}: pip install {package}")
    return Path(spec.origin).parent / name
