"""Any table of terms with a score or a label, on one sheet or several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import isclose

from lexmine.configs.lexicons import names, orientation_of
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import Row, Table, read_tables
from lexmine.db.exports import FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import records
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.columns import ColumnRoles, LexiconColumn, heading, known
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import SIGNS, as_number


@dataclass(frozen=True, eq=False)
class _LexiconTable:
    sheet: str
    header: list[str]
    rows: list[Row]
    recognised: bool
    """Whether its header has known headings, or those that the user named."""

    @property
    def is_export(self) -> bool:
        return set(map(fold, self.header)) >= records.NEEDED

    @property
    def is_polar(self) -> bool:
        return orientation_of(self.sheet) in SIGNS

    @property
    def is_cover(self) -> bool:
        """By its name, or because it holds sentences."""
        first = self.rows[:100]
        sentences = sum(len(max(cells, key=len).split()) > 4 for _, cells in first)
        named = not set(fold(self.sheet).split()).isdisjoint(names().covers)
        return not (self.recognised or self.is_polar) and (named or 2 * sentences >= len(first))

    def place(self, line: int) -> str:
        return f"{line} of the sheet '{self.sheet}'" if self.sheet else str(line)


def read(source: LexiconFile) -> Iterator[ImportedTerm | FileEntry]:
    found = map(_sheet, read_tables(source.path, partial(_is_header, source)))
    tables = [table for table in found if table.rows or table.header]
    if not source.options.score_column and (exports := [t for t in tables if t.is_export]):
        for table in exports:
            yield from records.read_rows(source, table.header, table.rows)
        return
    if not any(table.recognised for table in tables) and (named := _named_columns(source)):
        raise source.error(f"has no header with the column '{named[0]}'")
    chosen = _with_terms(tables) or [_LexiconTable("", [], [], False)]
    source.notes += [f"the sheet '{t.sheet}' was not read" for t in tables if t not in chosen]
    by_name = any(table.is_polar for table in chosen)
    alike: dict[tuple[str, ...], list[_LexiconTable]] = {}
    for table in chosen:
        table = _without_totals(source, _one_column_of_terms(table))
        alike.setdefault(tuple(table.header), []).append(table)
    for group in alike.values():
        yield from _terms(source, group, by_name)


def _sheet(table: Table) -> _LexiconTable:
    def is_data(cells: list[str]) -> bool:
        """A comment starts with "# ", as a term of an export may too, beside its other cells."""
        return any(cells) and (not cells[0].startswith("# ") or sum(map(bool, cells)) > 5)

    rows = [row for row in table.rows if is_data(row[1])]
    if table.header:
        return _LexiconTable(table.sheet, table.header, rows, True)
    return _LexiconTable(table.sheet, *_untitled(rows), False)


def _with_terms(tables: list[_LexiconTable]) -> list[_LexiconTable]:
    """Sheets with a known header or a polar name, and any that are laid out like one of them."""
    tables = [table for table in tables if not table.is_cover] or tables[:1]
    sure = [table for table in tables if table.recognised or table.is_polar] or tables[:1]
    return [table for table in tables if any(table.header == other.header for other in sure)]


def _terms(
    source: LexiconFile, tables: list[_LexiconTable], by_name: bool
) -> Iterator[ImportedTerm]:
    """Sheets with one header are one table, and share a scale. Their names may be labels."""
    header, rows = tables[0].header, [cells for table in tables for _, cells in table.rows]
    width = max([len(header), *map(len, rows[:100])])
    columns = [
        LexiconColumn(name, [cells[i] if i < len(cells) else "" for cells in rows])
        for i, name in enumerate(header + [""] * (width - len(header)))
    ]
    labels = None
    if by_name:
        labels = LexiconColumn("", [table.sheet for table in tables for _ in table.rows])
    elif width == 1 and not source.options.polarity and orientation_of(source.path.stem):
        labels = LexiconColumn("", [source.path.stem] * len(rows))
    places = (table.place(line) for table in tables for line, _ in table.rows)
    roles = ColumnRoles(source, columns, labels)
    return source.each(zip(places, range(len(rows)), strict=True), roles.terms)


def _named_columns(source: LexiconFile) -> list[str]:
    given = source.options.score_column, source.options.term_column
    return [name for name in given if name and not name.isdecimal()]


def _is_header(source: LexiconFile, cells: list[str]) -> bool:
    headings = set(map(heading, cells))
    if named := _named_columns(source):
        return set(map(heading, named)) <= headings
    if any(as_number(cell) is not None for cell in cells):
        return False
    if sides := {orientation_of(cell) for cell in cells if len(cell) > 1} - {None}:
        return sides >= set(SIGNS) or (len(cells) > 2 and not headings.isdisjoint(known("term")))
    values = known("value", "graded", "strength", "categories")
    return len(cells) > 1 and not headings.isdisjoint(values)


def _untitled(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Rows above the first with a number or a label are titles, and the last of them a header."""
    for place, (_, cells) in enumerate(rows[:50]):
        telling = any(as_number(cell) is not None or orientation_of(cell) for cell in cells)
        if telling and sum(map(bool, cells)) > 1:
            above = rows[place - 1][1] if place else []
            return above if sum(map(bool, above)) > 1 else [], rows[place:]
    for place, (_, cells) in enumerate(rows[:3]):
        text = "".join(cells)
        if heading(text) in known("term") or (not place and orientation_of(text) in SIGNS):
            return [], rows[place + 1 :]
    return [], rows


def _one_column_of_terms(table: _LexiconTable) -> _LexiconTable:
    """Turn a column of positive terms and one of negative terms into terms and labels."""
    places = [at for at, name in enumerate(table.header) if orientation_of(name)]
    rows: list[Row] = [
        (line, [cells[at], table.header[at]])
        for line, cells in table.rows
        for at in places
        if at < len(cells) and cells[at]
    ]
    terms = LexiconColumn("", [cells[0] for _, cells in rows])
    if len(places) < 2 or terms.numeric or terms.ticks:
        return table
    return replace(table, header=[known("term")[0], known("value")[0]], rows=rows)


def _without_totals(source: LexiconFile, table: _LexiconTable) -> _LexiconTable:
    rows = table.rows[:]
    while len(rows) > 2 and (name := _summary_name(rows[-1][1], rows[:-1])):
        source.problems.append(
            f"{source.path}, line {table.place(rows.pop()[0])}: {name!r} sums up the table"
        )
    return replace(table, rows=rows)


def _summary_name(cells: list[str], above: Sequence[Row]) -> str | None:
    """A last row "Total" is no term. "Mean" and "average" are, unless they hold the mean."""
    name, *rest = [cell for cell in cells if cell]
    word = fold(name).rstrip(":")
    if word in names().totals:
        return None if any(map(orientation_of, rest)) else name
    if word not in names().means:
        return None
    for place, cell in enumerate(cells):
        column = LexiconColumn("", [row[place] for _, row in above if place < len(row)]).numbers
        if (value := as_number(cell)) is not None and column:
            return name if isclose(value, sum(column) / len(column), abs_tol=0.01) else None
    return None


FORMAT = Format(read=read, recognises=lambda source: True)
