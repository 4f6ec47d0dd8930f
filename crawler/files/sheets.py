"""CSV, TSV and workbooks: one review in each row."""

from collections.abc import Iterator
from itertools import chain, count, islice, zip_longest
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.crawler.files.fields import Records, holds_prose, named
from lexmine.crawler.files.tables import HEAD, Row, read_table

_LAST_HEADER = ('{"ImportId":', "Open-Ended Response")
"""How cells begin in the last of the header rows that Qualtrics and SurveyMonkey write."""


def records(path: Path, columns: Columns) -> Records:
    """Columns that are named by number mean a table with no header."""
    numbered = any(name.isdecimal() for name in named(columns).values())
    header, rows = read_table(
        path, lambda cells: not numbered and holds_prose(cells, columns), columns.sheet
    )
    if numbered:
        yield from ((at, dict(zip(map(str, count(1)), cells, strict=False))) for at, cells in rows)
        return
    if header is None:  # the likeliest row, so that the message can list the columns
        head = list(islice(rows, HEAD))
        header = max((cells for _, cells in head), key=lambda row: sum(map(bool, row)), default=[])
        rows = iter(head)
    for number, cells in _below_questions(rows):
        if any(cells[len(header) :]):
            raise InputError(
                f"{path}: the row at line {number} has {len(cells)} cells, but the header has "
                f"{len(header)}. A cell that holds the separator needs quotation marks around it."
            )
        yield number, dict(zip_longest(header, cells[: len(header)], fillvalue=""))


def _below_questions(rows: Iterator[Row]) -> Iterator[Row]:
    head = list(islice(rows, 2))
    for place, (_, cells) in enumerate(head, 1):
        if any(cell.startswith(_LAST_HEADER) for cell in cells):
            return chain(head[place:], rows)
    return chain(head, rows)
