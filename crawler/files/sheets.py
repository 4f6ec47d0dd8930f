"""CSV, TSV and workbooks: one review in each row."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.configs.lexicons import names
from lexmine.crawler.files.fields import PROSE, Note, Record, Records, holds_prose, named
from lexmine.crawler.files.tables import HEAD, Row, Table, headed, read_tables

FOOT = 10
"""Rows at the end of a table that may be totals."""

_FRACTION = re.compile(r"\d[.,](?![05]$)\d")
_LAST_HEADER = ('{"ImportId":', "Open-Ended Response")
"""How cells begin in the last of the header rows that Qualtrics and SurveyMonkey write."""


def records(path: Path, columns: Columns, note: Note) -> Records:
    """The rows of every sheet that has a column of reviews. Numbered columns mean no header."""
    numbered = is_numbered(columns)
    others: dict[str, list[Row]] = {}
    found = False
    for table in read_tables(
        path, lambda cells: not numbered and holds_prose(cells, columns), columns.sheet
    ):
        if table.header is not None or numbered:
            found = True
            yield from _without_totals(_records(table), note)
        else:
            others[table.sheet] = list(islice((row for row in table.rows if any(row[1])), HEAD))
    if not found and others:  # the fullest, so that the message can list its columns
        sheet = max(others, key=lambda name: sum(len(cells) for _, cells in others[name]))
        header = headed(sheet, iter(others[sheet]), any).header or []
        yield from (Record(at, tuple(header), [""] * len(header), sheet) for at, _ in others[sheet])
    for sheet in filter(others.get, others):
        note(f"the sheet '{sheet}' has no known column of reviews, and was not read (--text).")


def is_numbered(columns: Columns) -> bool:
    given = named(columns)
    return any(name.isdecimal() for role in PROSE for name in given.get(role, ()))


def _records(table: Table) -> Records:
    """Empty rows are records too, but not below the last row of a table of several columns."""
    sheet, header = table.sheet, tuple(table.header or ())
    empty: list[int] = []
    for number, cells in _below_questions(table.rows):
        if not any(cells):
            empty.append(number)
            continue
        if table.header is None and len(cells) > len(header):
            header = tuple(str(place + 1) for place in range(len(cells)))
        if empty:
            yield from (Record(at, header, [""] * len(header), sheet) for at in empty)
            empty = []
        problem = ""
        if len(cells) != (width := len(header)):
            if any(cells[width:]):
                problem = (
                    f"it has {len(cells)} cells, but the header has {width}. A cell that holds "
                    "the separator needs quotation marks around it"
                )
            cells = (cells + [""] * width)[:width]
        yield Record(number, header, cells, sheet, problem)
    if len(header) == 1:
        yield from (Record(at, header, [""], sheet) for at in empty)


def _without_totals(records: Records, note: Note) -> Records:
    """The last rows may sum up the others: a word such as "Total", and otherwise only numbers.

    "Average" may be a review too, so it must stand apart, below a total, or beside a fraction.
    """
    means, last = names().means, deque[Record]()
    for record in records:
        last.append(record)
        if len(last) > FOOT:
            yield last.popleft()
    start = len(last)
    while start and _caption(last[start - 1]) in ("", *names().totals, *means):
        start -= 1
    is_foot = False
    for place, record in enumerate(last):
        if place >= start:
            word = _caption(record)
            is_foot |= word not in means or any(map(_FRACTION.search, map(str, record.cells)))
            if is_foot and word:
                note(f"row {record.number} sums up the table, and was not read.")
                record = record._replace(cells=[""] * len(record.header), problem="")
        yield record


def _caption(record: Record) -> str:
    """A row's cells that have letters, in lower case."""
    worded = (cell for cell in map(str, record.cells) if any(map(str.isalpha, cell)))
    return " ".join(worded).casefold().strip(" :")


def _below_questions(rows: Iterator[Row]) -> Iterator[Row]:
    head = list(islice(rows, 2))
    for place, (_, cells) in enumerate(head, 1):
        if any(cell.startswith(_LAST_HEADER) for cell in cells):
            return chain(head[place:], rows)
    return chain(head, rows)
