"""Tables as people save them: any common separator or workbook, with title rows and empty rows."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from statistics import median_low

from lexmine.core.errors import InputError
from lexmine.core.files import MAX_RECORD, file_type, open_bytes, read_lines

Row = tuple[int, list[str]]
"""A row's number, as an editor or spreadsheet shows it, and its stripped cells."""
Wanted = Callable[[list[str]], object]

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = "\t,;|"
MAX_WORKBOOK = 500_000_000
HEAD = 50
"""The header stands within this many rows."""

_reader = partial(csv.reader, skipinitialspace=True)


def read_table(
    path: Path, is_header: Wanted = any, sheet: str | None = None
) -> tuple[list[str] | None, Iterator[Row]]:
    """The header, and the rows below it. With no header: None, and every row.

    The header is the first row that `is_header` accepts and that is neither a title nor data.
    Empty rows and repeats of the header are left out. A workbook gives the named sheet, or else
    the first that has a header.
    """
    tables = _sheets(path, sheet) if file_type(path) in WORKBOOKS else [_delimited(path, is_header)]
    headless: list[Iterator[Row]] = []
    for table in tables:
        rows = (row for row in table if any(row[1]))
        head = list(islice(rows, HEAD))
        place = _header([cells for _, cells in head], is_header)
        if place is not None:
            header = head[place][1]
            return header, (row for row in chain(head[place + 1 :], rows) if row[1] != header)
        headless += [chain(head, rows)] * bool(head)
    return None, next(iter(headless), iter(()))


def _header(head: list[list[str]], is_header: Wanted) -> int | None:
    widths = [sum(map(bool, cells)) for cells in head]
    for place, cells in enumerate(head):
        below = median_low(widths[place + 1 :] or [1])
        title = widths[place] == 1 and below > (1 if cells[0] else 2)  # an index has no name
        data = max(widths[:place], default=0) >= max(widths[place], 3)
        if is_header(cells) and not title and not data:
            return place
    return None


def _delimited(path: Path, is_header: Wanted) -> Iterator[Row]:
    csv.field_size_limit(MAX_RECORD)
    lines = read_lines(path)
    head = list(islice(lines, 4 * HEAD))
    usual = "\t" if file_type(path) == ".tsv" else ","
    fits = {each: _fit(head, each, is_header) for each in usual + SEPARATORS}
    separator = max(fits, key=fits.__getitem__)
    if fits[separator] < (False, 0.6):  # one column, whose commas need no quoting
        separator = "\t"
    # Programs that write tabs seldom quote, and then a review may well begin with a quotation.
    quote = None if separator == "\t" and not _is_quoted(path) else '"'
    reader = _reader(chain(head, lines), delimiter=separator, quotechar=quote, strict=True)
    number = 1
    try:
        for cells in reader:
            if not (number == 1 and cells[:1] and cells[0].startswith("sep=")):
                yield number, [cell.strip() for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}: the row at line {number} is cut short or wrongly quoted ({error}). "
            'A quotation mark inside a quoted cell is written twice: "".'
        ) from error


def _fit(head: list[str], separator: str, is_header: Wanted) -> tuple[bool, float]:
    """Whether this separator shows a header, and the share of rows that it splits alike."""
    rows = [[cell.strip() for cell in row] for row in _reader(head, delimiter=separator) if row]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    headed = any(len(row) > 1 and is_header(row) for row in rows[:HEAD])
    return headed, max(widths.values(), default=0) / (len(rows) or 1)


def _is_quoted(path: Path) -> bool:
    with suppress(csv.Error):
        return all(True for _ in _reader(read_lines(path), delimiter="\t", strict=True))
    return False


def _sheets(path: Path, sheet: str | None) -> Iterator[Iterator[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    with open_bytes(path) as stream:
        content = stream.read(MAX_WORKBOOK + 1)
    if len(content) > MAX_WORKBOOK:
        raise InputError(f"{path} is past {MAX_WORKBOOK:,} bytes. Save it as CSV.")
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        if sheet is not None and sheet not in book.sheet_names:
            raise InputError(
                f"{path} has no sheet '{sheet}'. It has: {', '.join(book.sheet_names)}."
            )
        for name in book.sheet_names if sheet is None else [sheet]:
            table = book.get_sheet_by_name(name, load_merged_cells=False)
            rows = table.to_python(skip_empty_area=False)
            yield ((number, [*map(_cell, row)]) for number, row in enumerate(rows, 1))
    except CalamineError as error:
        raise InputError(f"{path} is not a workbook that can be read ({error}).") from error


def _cell(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
