"""Tab-separated values, one term a row."""

import csv
from collections.abc import Iterable
from io import StringIO
from typing import TextIO

from lexmine.core.records import Entry
from lexmine.lexicon.formats import records, table
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.cells import inert


def write_rows(rows: Iterable[Iterable[object]], out: TextIO, delimiter: str = "\t") -> None:
    """Rows for a spreadsheet, in which text stays text."""
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(
        [inert(cell) if type(cell) is str else cell for cell in row] for row in rows
    )


def write(entries: Iterable[Entry], out: TextIO) -> None:
    """A header, then one row for each entry, in order."""
    write_rows([records.NAMES], out)
    write_rows(map(records.cells, entries), out)


def _write(export: Export) -> str:
    rows = (row.values() for row in records.rows(export))
    write_rows([records.header(export), *rows], out := StringIO())
    return out.getvalue()


FORMAT = Format(read=table.read, write=_write, suffixes=(".tsv",))
