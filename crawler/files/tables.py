"""Tables as people save them: any common separator or workbook, with title rows and empty rows."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from lexmine.core.errors import InputError
from lexmine.core.files import MAX_RECORD, file_type, read_lines
from lexmine.crawler.files import workbooks
from lexmine.crawler.files.workbooks import WORKBOOKS, Row

__all__ = ["WORKBOOKS", "Row", "read_table"]

Wanted = Callable[[list[str]], object]

SEPARATORS = "\t;|,"
"""Of those that fit alike, the first is taken: "gut;0,8" has a decimal comma."""
HEAD = 50
"""The header stands within this many rows that are not empty."""

_reader = partial(csv.reader, skipinitialspace=True)


class Table(NamedTuple):
    """A sheet, or a file of text. The rows are those below the header, empty ones too."""

    sheet: str
    header: list[str] | None
    rows: Iterator[Row]


def read_tables(path: Path, is_header: Wanted = any, sheet: str | None = None) -> Iterator[Table]:
    """Each sheet, or the named one.

    The header is the first row that `is_header` accepts and that is neither a title nor data.
    Its repeats are left out.
    """
    is_book = file_type(path) in WORKBOOKS
    for name, rows in workbooks.sheets(path, sheet) if is_book else [("", _split(path, is_header))]:
        yield headed(name, rows, is_header)


def read_table(
    path: Path, is_header: Wanted = any, sheet: str | None = None
) -> tuple[list[str] | None, Iterator[Row]]:
    """The first table that has a header, without empty rows. With none: None, and every row."""
    headless: list[Iterator[Row]] = []
    for _, header, found in read_tables(path, is_header, sheet):
        rows = (row for row in found if any(row[1]))
        if header is not None:
            return header, rows
        headless += [chain([first], rows) for first in islice(rows, 1)]
    return None, next(iter(headless), iter(()))


def headed(sheet: str, rows: Iterator[Row], is_header: Wanted) -> Table:
    head: list[Row] = []
    filled: list[int] = []
    for row in rows:
        filled += [len(head)] * any(row[1])
        head.append(row)
        if len(filled) == HEAD:
            break
    if (place := _header([head[at][1] for at in filled], is_header)) is None:
        return Table(sheet, None, chain(head, rows))
    header, below = head[filled[place]][1], chain(head[filled[place] + 1 :], rows)
    return Table(sheet, header, (row for row in below if row[1] != header))


def _header(head: list[list[str]], is_header: Wanted) -> int | None:
    widths = [sum(map(bool, cells)) for cells in head]
    for place, cells in enumerate(head):
        below = median_low(widths[place + 1 :] or [1])
        title = widths[place] == 1 and below > (1 if cells[0] else 2)  # an index has no name
        data = max(widths[:place], default=0) >= max(widths[place], 3)
        if is_header(cells) and not title and not data:
            return place
    return None


class Fit(NamedTuple):
    """Whether a separator shows a header, and the share of rows that it splits alike."""

    headed: bool
    alike: float
    separator: str


def best_fit(lines: Sequence[str], is_header: Wanted) -> Fit:
    csv.field_size_limit(MAX_RECORD)
    fits = []
    for separator in SEPARATORS:
        rows = [[*map(str.strip, row)] for row in _reader(lines, delimiter=separator) if row]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        has_header = any(len(row) > 1 and is_header(row) for row in rows[:HEAD])
        fits.append(Fit(has_header, max(widths.values(), default=0) / (len(rows) or 1), separator))
    return max(fits, key=lambda fit: fit[:2])


def _split(path: Path, is_header: Wanted) -> Iterator[Row]:
    lines = read_lines(path)
    head = list(islice(lines, 4 * HEAD))
    fit = best_fit(head, is_header)
    separator = "\t" if fit[:2] < (False, 0.6) else fit.separator  # one column needs no quoting
    # Programs that write tabs seldom quote, and then a review may well begin with a quotation.
    quote = None if separator == "\t" and not _is_quoted(path) else '"'
    reader = _reader(chain(head, lines), delimiter=separator, quotechar=quote, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            if not (number == 1 and cells[:1] and cells[0].startswith("sep=")):
                yield number, [*map(str.strip, cells)]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}: the row at line {line} is cut short or wrongly quoted ({error}). "
            'A quotation mark inside a quoted cell is written twice: "".'
        ) from error


def _is_quoted(path: Path) -> bool:
    with suppress(csv.Error):
        return all(True for _ in _reader(read_lines(path), delimiter="\t", strict=True))
    return False
