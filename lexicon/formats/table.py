"""Any table of terms with a score or a label. Columns are found by heading, or else by content."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn

from lexmine.configs.lexicons import ColumnRole, names, orientation_of
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import Row, read_table
from lexmine.db.exports import FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import records
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.cells import plain
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import (
    SIGNS,
    as_number,
    labelled,
    number,
    oriented,
    scored,
    usual_scale,
)

_MARK = re.compile(r"x|true|-?(?:19|20)\d\d|1(?:\.0)?", re.IGNORECASE)
"""A tick in a category's column. Loughran & McDonald give the year, negative once withdrawn."""
_FIGURE = re.compile(r"\W*\d[\W\deE]*")
_BLANK = ("", "0", "0.0", "false", "FALSE", "False")


@dataclass(frozen=True, eq=False)
class Column:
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

    @property
    def numbers(self) -> list[float]:
        return [value for value in map(as_number, self.cells) if value is not None]

    @property
    def ticks(self) -> bool:
        return all(cell in _BLANK or _MARK.fullmatch(cell) for cell in set(self.cells))


def read(source: LexiconFile) -> Iterator[ImportedTerm | FileEntry]:
    header, found = read_table(source.path, partial(_is_header, source))
    rows = [row for row in found if not row[1][0].startswith("# ")]
    if header and set(map(fold, header)) >= records.NEEDED and not source.options.score_column:
        return records.read_rows(source, header, rows)
    if header is None:
        if named := source.options.score_column or source.options.term_column:
            raise source.error(f"has no header with the column '{named}'")
        header, rows = _unknown_header(rows)
    width = max([len(header), *(len(cells) for _, cells in rows[:100])])
    columns = [
        Column(name, [cells[i] if i < len(cells) else "" for _, cells in rows])
        for i, name in enumerate(header + [""] * (width - len(header)))
    ]
    places = ((line, place) for place, (line, _) in enumerate(rows))
    return source.each(places, _ColumnRoles(source, columns).terms)


def _is_header(source: LexiconFile, cells: list[str]) -> bool:
    headings = set(map(_heading, cells))
    if given := {
        _heading(n) for n in (source.options.term_column, source.options.score_column) if n
    }:
        return given <= headings
    if any(as_number(cell) is not None for cell in cells):
        return False
    if senses := {orientation_of(cell) for cell in cells if len(cell) > 1} - {None}:
        return senses >= set(SIGNS) or (len(cells) > 2 and not headings.isdisjoint(_known("term")))
    return len(cells) > 1 and not headings.isdisjoint((*_known("value"), *_known("categories")))


def _unknown_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Rows above the first with a number or a label are titles, and the last of them a header."""
    for place, (_, cells) in enumerate(rows[:50]):
        if len(cells) > 1 and any(as_number(c) is not None or orientation_of(c) for c in cells):
            above = rows[place - 1][1] if place else []
            return above if sum(map(bool, above)) > 1 else [], rows[place:]
    return [], rows


def _heading(name: str) -> str:
    return fold(name.replace("_", " "))


def _known(role: ColumnRole) -> Sequence[str]:
    return names().columns[role]


class _ColumnRoles:
    """Which columns hold what, and so what each row says."""

    def __init__(self, source: LexiconFile, columns: list[Column]) -> None:
        self.source, options = source, source.options
        self.free = [column for column in columns if any(column.cells) or column.name]
        texts = [c for c in self.free if c.share(as_number) < 0.5 and c.share(orientation_of) < 0.9]
        self.term = self._take(
            self._named([options.term_column] if options.term_column else _known("term")) or texts
        ) or self._fail("a column of terms")
        self.sides = {} if options.score_column else self._sides()
        self.pos = self._take(self._named(_known("pos")))
        self.categories = self._take(self._named(_known("categories")))
        values = self._named([options.score_column] if options.score_column else _known("value"))
        if not (values or self.sides or options.polarity):
            values = self._guess()
        self.score = self._take([c for c in values if c.numeric])
        labels = [c for c in values if not c.numeric]
        self.label = self._take(labels) or self._take(self._named(["decision"]))
        if not (self.score or self.label or self.sides or self.categories or options.polarity):
            self._fail("a column of scores or labels")
        self.strict = bool(self.label and self.label.share(orientation_of) >= 0.8)
        self.ticked = [c for c in self.free if c.name and c.ticks]
        self.scale = self._scale()

    def terms(self, row: int) -> Iterator[ImportedTerm]:
        def cell(column: Column | None) -> str:
            return column.cells[row] if column else ""

        term, pos, label = plain(cell(self.term)), cell(self.pos), plain(cell(self.label))
        labels = [name.strip() for name in re.split("[|;,]", cell(self.categories))]
        labels += [column.name for column in self.ticked if _ticked(cell(column))]
        strength = 1.0
        if self.score and not self.scale:  # how strongly a label or category applies, if at all
            strength = min(1.0, number(cell(self.score) or "1") / self.top)
            if not strength and orientation_of(label) in (None, *SIGNS):
                return
        sense = orientation_of(label) if label else self.source.options.polarity
        if self.strict and not (sense or self.scale):
            raise ValueError(f"{label!r} is not positive, negative, neutral or both")
        listed = labelled(term, labels if sense else [label, *labels], pos, strength)
        if self.scale and (cell(self.score) or not sense):
            said = scored(term, number(cell(self.score)), self.scale, pos)
            said = oriented(term, sense, pos) if sense == "ambiguous" else said
        elif sense:
            said = oriented(term, sense, pos, strength)
        elif self.sides:
            said = self._by_sides(term, pos, *map(cell, self.sides.values()))
        else:
            said = listed
        yield replace(said, categories=listed.categories)

    def _by_sides(self, term: str, pos: str, positive: str, negative: str) -> ImportedTerm:
        if self.sides_tick:
            ticked = (
                s for s, cell in zip(SIGNS, (positive, negative), strict=True) if _ticked(cell)
            )
            return labelled(term, ticked, pos)
        difference = abs(number(positive or "0")) - abs(number(negative or "0"))
        return scored(term, difference, (-self.top, self.top), pos)

    def _sides(self) -> dict[str, Column]:
        """A column for positive and one for negative, with ticks or with strengths."""
        sides: dict[str, Column] = {
            s: c for s in SIGNS for c in reversed(self.free) if orientation_of(c.name) == s
        }
        if len(sides) < 2 or any(c.share(as_number) < 0.5 and not c.ticks for c in sides.values()):
            return {}
        self.free = [column for column in self.free if column not in sides.values()]
        self.sides_tick = all(column.ticks for column in sides.values())
        self.top = max([1.0, *(abs(n) for column in sides.values() for n in column.numbers)])
        return sides

    def _guess(self) -> list[Column]:
        """With no known heading: the one column of signed numbers, labels, or any numbers."""
        numeric = [column for column in self.free if column.share(as_number) >= 0.5]
        signed = [column for column in numeric if min(column.numbers) < 0]
        labels = [column for column in self.free if column.share(orientation_of) >= 0.1]
        labels.sort(key=lambda column: column.share(orientation_of), reverse=True)
        if len(signed) == 1:
            return signed
        if labels:
            return labels[:1] + [column for column in numeric if max(column.numbers) <= 1][:1]
        return numeric if len(numeric) < 2 else self._fail("which column of numbers is the score")

    def _scale(self) -> tuple[float, float] | None:
        if not self.score:
            return None
        if scale := self.source.options.scale or usual_scale(self.score.cells):
            name = f" in '{self.score.name}'" if self.score.name else ""
            self.source.notes.append(f"scores{name} were read as {scale[0]:g} to {scale[1]:g}")
            return scale
        numbers = self.score.numbers
        if len(numbers) < sum(map(bool, self.score.cells)) / 2:
            wrong = next(cell for cell in self.score.cells if cell and as_number(cell) is None)
            raise self.source.error(f"has scores such as {wrong!r}. Write them as in -0.5")
        if not (self.label or self.categories or self.source.options.polarity):
            raise self.source.error(
                f"has scores from {min(numbers):g} to {max(numbers):g} and none below 0, so it "
                "does not show which is neutral. Give the ends of its scale, as in --scale 1 9"
            )
        self.top = max([1.0, *numbers])
        return None

    def _named(self, wanted: Sequence[str]) -> list[Column]:
        return [c for name in wanted for c in self.free if _heading(c.name) == _heading(name)]

    def _take(self, columns: Sequence[Column]) -> Column | None:
        self.free = [column for column in self.free if not columns or column is not columns[0]]
        return columns[0] if columns else None

    def _fail(self, what: str) -> NoReturn:
        raise self.source.error(
            f"is in no known lexicon format, and as a table it does not show {what}. "
            "Give --format, or name its columns with --term-column and --score-column"
        )


def _ticked(cell: str) -> bool:
    return cell not in _BLANK and not cell.startswith("-")


FORMAT = Format(read=read, recognises=lambda source: True)
