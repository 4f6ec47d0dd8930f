"""Which columns of a table hold what. They are found by heading, or else by content."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from statistics import median
from typing import NoReturn

from lexmine.configs.lexicons import ColumnRole, names, orientation_of
from lexmine.core.tokens import fold
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import scales
from lexmine.lexicon.formats.cells import plain
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import (
    SIGNS,
    as_number,
    categories_among,
    labelled,
    number,
    oriented,
    scored,
    with_wildcard,
)

_MARK = re.compile(r"x|true|-?(?:19|20)\d\d|1(?:\.0)?", re.IGNORECASE)
"""A tick in a category's column. Loughran & McDonald give the year, negative once withdrawn."""
_FIGURE = re.compile(r"\W*\d[\W\deE]*")
_BLANK = ("", "0", "0.0", "false", "FALSE", "False")


@dataclass(frozen=True, eq=False)
class LexiconColumn:
    name: str
    cells: Sequence[str]

    def share(self, test: Callable[[str], object]) -> float:
        """The share of its filled cells, in a sample, for which a function gives something."""
        sample = [cell for cell in self.cells[:: len(self.cells) // 2000 + 1] if cell]
        return sum(test(cell) is not None for cell in sample) / (len(sample) or 1)

    @property
    def numeric(self) -> bool:
        """Whether it is meant to hold numbers, even if in a form that cannot be read."""
        return self.share(_FIGURE.fullmatch) >= 0.5

    @cached_property
    def values(self) -> list[float | None]:
        return [*map(cache(as_number), self.cells)]

    @cached_property
    def numbers(self) -> list[float]:
        """Its numbers, but for the few that lie far from the rest."""
        found = [value for value in self.values if value is not None]
        limit = scales.largest_usual(found)
        return [value for value in found if abs(value) <= limit]

    @cached_property
    def typical(self) -> float:
        return median(self.numbers)

    @property
    def ticks(self) -> bool:
        return all(cell in _BLANK or _MARK.fullmatch(cell) for cell in set(self.cells))

    def is_a(self, role: ColumnRole) -> bool:
        return heading(self.name) in known(role)


def heading(name: str) -> str:
    return fold(name.replace("_", " "))


def known(*roles: ColumnRole) -> list[str]:
    return [name for role in roles for name in names().columns[role]]


def ticked(cell: str) -> bool:
    return cell not in _BLANK and not cell.startswith("-")


class ColumnRoles:
    """Each column's role, and so what each row says. `sheets` gives each row's sheet as a label."""

    def __init__(
        self, source: LexiconFile, columns: list[LexiconColumn], sheets: LexiconColumn | None
    ) -> None:
        self.source, self.columns, options = source, columns, source.options
        self.free = [column for column in columns if any(column.cells) or column.name]
        texts = [c for c in self.free if c.share(as_number) < 0.5 and c.share(orientation_of) < 0.9]
        self.term = self._take(
            self._named([options.term_column] if options.term_column else known("term")) or texts
        ) or self._fail("a column of terms")
        self.sides = {} if options.score_column else self._sides()
        self.pos = self._take(self._named(known("pos")))
        self.categories = self._take(self._named(known("categories")))
        wanted = [options.score_column] if options.score_column else known("graded", "value")
        values = self._named(wanted)
        if not (values or self.sides or options.polarity):
            values = self._guess(has_labels=bool(sheets))
        self.score = self._take([c for c in values if c.numeric] or self._strengths(values))
        labels = [c for c in values if not c.numeric]
        self.label = self._take(labels) or self._take(self._named(["decision"]))
        self.strict = bool(self.label and self.label.share(orientation_of) >= 0.8)
        self.label = self.label or sheets
        if not (self.score or self.label or self.sides or self.categories or options.polarity):
            self._fail("a column of scores or labels")
        if not self.categories and self.score and not self.term.name:
            self.categories = self._take(
                [c for c in texts if c in self.free and len({*c.cells}) < 99]
            )
        self.ticked = [c for c in self.free if c.name and c.ticks]
        self.neutral = options.neutral or 0.0
        self.scale = self._scale(self.score) if self.score else None

    def terms(self, row: int) -> Iterator[ImportedTerm]:
        def cell(column: LexiconColumn | None) -> str:
            return column.cells[row] if column else ""

        term, pos, label = plain(cell(self.term)), cell(self.pos), plain(cell(self.label))
        side = orientation_of(label) if label else self.source.options.polarity
        strength = 1.0
        if self.score and not self.scale:
            value = number(cell(self.score)) if cell(self.score) else self.score.typical
            if value > self.top or value < 0:
                raise ValueError(f"{value:g} is no strength from 0 to {self.top:g}")
            strength = value / self.top
            if not strength and orientation_of(label) in (None, *SIGNS):
                return
        if self.strict and not (side or self.scale):
            raise ValueError(f"{label!r} is not positive, negative, neutral or both")
        labels = [name.strip() for name in re.split("[|;,]", cell(self.categories))]
        labels += [column.name for column in self.ticked if ticked(cell(column))]
        labels = labels if side else [label, *labels]
        if self.scale and (not side or (side in SIGNS and cell(self.score))):
            said = scored(term, number(cell(self.score)), self.scale, pos, self.neutral)
            if label and said.polarity * SIGNS.get(side or "", 0) < 0:
                raise ValueError(f"{term!r} is called {side}, and scores {cell(self.score)}")
        elif side:
            said = oriented(term, side, pos, strength)
        elif self.sides:
            said = self._by_sides(term, pos, *map(cell, self.sides.values()))
        else:
            said = labelled(term, labels, pos, strength)
        if any(labels):
            said = replace(said, categories=categories_among(labels))
        yield with_wildcard(said)

    def _by_sides(self, term: str, pos: str, positive: str, negative: str) -> ImportedTerm:
        if self.sides_tick:
            cells = zip(SIGNS, (positive, negative), strict=True)
            return labelled(term, (side for side, cell in cells if ticked(cell)), pos)
        difference = abs(number(positive or "0")) - abs(number(negative or "0"))
        return scored(term, difference, (-self.top, self.top), pos, self.neutral)

    def _sides(self) -> dict[str, LexiconColumn]:
        """A column for positive and one for negative, with ticks or with strengths."""
        sides: dict[str, LexiconColumn] = {
            s: c for s in SIGNS for c in reversed(self.free) if orientation_of(c.name) == s
        }
        if len(sides) < 2 or any(c.share(as_number) < 0.5 and not c.ticks for c in sides.values()):
            return {}
        self.free = [column for column in self.free if column not in sides.values()]
        self.sides_tick = all(column.ticks for column in sides.values())
        self.top = max([1.0, *(abs(n) for column in sides.values() for n in column.numbers)])
        return sides

    def _guess(self, has_labels: bool) -> list[LexiconColumn]:
        """With no known heading: the columns that hold labels, and scores."""
        numeric = [column for column in self.free if column.share(as_number) >= 0.5]
        labels = [column for column in self.free if column.share(orientation_of) >= 0.1]
        labels.sort(key=lambda column: column.share(orientation_of), reverse=True)
        if scale := self.source.options.scale:
            low, high = sorted(scale)
            fitting = [c for c in numeric if low <= min(c.numbers) <= max(c.numbers) <= high]
            numeric = [c for c in fitting if not c.name][:1] or fitting or numeric
        signed = [column for column in numeric if min(column.numbers) < 0]
        if len(signed) == 1 or (scale and len(numeric) == 1):
            return (signed or numeric) + [c for c in labels[:1] if c.share(orientation_of) >= 0.8]
        if labels or has_labels:
            return labels[:1] + [column for column in numeric if max(column.numbers) <= 1][:1]
        return numeric if len(numeric) < 2 else self._fail("which column of numbers is the score")

    def _strengths(self, values: list[LexiconColumn]) -> list[LexiconColumn]:
        """Numbers beside labels: under a known heading, or under none, small and after the term."""
        after = self.columns[self.columns.index(self.term) :]
        unnamed = [c for c in after if c in self.free and not c.name and c not in values]
        found = self._named(known("strength")) + [
            c for c in unnamed if 0 < max(c.numbers, default=0) <= 10
        ]
        return [column for column in found if column.numeric and not self.sides]

    def _scale(self, score: LexiconColumn) -> scales.Ends | None:
        """The scores' scale, or None if they say how strongly a label or category applies."""
        options, numbers = self.source.options, score.numbers
        if 2 * len(numbers) < sum(map(bool, score.cells)):
            wrong = next(cell for cell in score.cells if cell and as_number(cell) is None)
            raise self.source.error(f"has scores such as {wrong!r}. Write them as in -0.5")
        self.top = max([1.0, *numbers])
        usual = set(numbers)
        scale = options.scale or scales.usual_scale(
            c for c in set(score.cells) if as_number(c) in usual
        )
        name = "scores in " + (
            repr(score.name) if score.name else f"column {self.columns.index(score) + 1}"
        )
        sided = self._sided(score, usual)
        if sided and min(numbers) >= 0:
            if scale and scales.agrees(scale, sided) < 0.8:
                self.top, scale = max(scale), None
            elif not (scale or score.is_a("strength")):
                scale = scales.rating_scale(sided)
        if scale is None:
            by_category = (self.label or self.categories) and not score.is_a("graded")
            if (
                sided
                or options.polarity
                or (by_category and (self.top == 1 or score.is_a("strength")))
            ):
                self.source.notes.append(f"{name} were read as strengths out of {self.top:g}")
                return None
            raise self.source.error(
                f"has scores from {min(numbers):g} to {max(numbers):g} and none below 0, so it "
                "does not show which is neutral. Give the ends of its scale, as in --scale 1 9"
            )
        self.source.notes.append(f"{name} were read as {scale[0]:g} to {scale[1]:g}")
        graded = score.is_a("graded") or scales.rates_any_word(scale, numbers)
        if options.neutral is None and graded and not sided:
            self.neutral = scales.NEUTRAL
            middle, reach = sum(scale) / 2, self.neutral * abs(scale[1] - scale[0]) / 2
            self.source.notes.append(
                f"those between {middle - reach:g} and {middle + reach:g} are neutral (--neutral)"
            )
        return scale

    def _sided(self, score: LexiconColumn, usual: set[float]) -> list[tuple[float, float]]:
        """The score and the label's sign, for each row with both."""
        if not (labels := self.label or self.categories):
            return []
        pairs = zip(score.values, map(orientation_of, labels.cells), strict=True)
        return [
            (n, SIGNS[s]) for n, s in pairs if n is not None and n in usual and s and s in SIGNS
        ]

    def _named(self, wanted: Sequence[str]) -> list[LexiconColumn]:
        """The free columns with these headings or, counted from 1, these numbers."""
        return [
            column
            for name in wanted
            for place, column in enumerate(self.columns, 1)
            if column in self.free and heading(name) in (heading(column.name), str(place))
        ]

    def _take(self, columns: Sequence[LexiconColumn]) -> LexiconColumn | None:
        self.free = [column for column in self.free if not columns or column is not columns[0]]
        return columns[0] if columns else None

    def _fail(self, what: str) -> NoReturn:
        raise self.source.error(
            f"is in no known lexicon format, and as a table it does not show {what}. "
            "Give --format, or name its columns with --term-column and --score-column"
        )
