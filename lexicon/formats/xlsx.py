"""An Excel workbook with the TSV's columns, a frozen header and filters."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from lexmine.core.errors import ConfigError
from lexmine.lexicon.formats import records, table
from lexmine.lexicon.formats.base import Export, Format

MAX_ROWS = 2**20 - 1
CREATED = datetime(2000, 1, 1, tzinfo=UTC)
"""Fixed, so that a release gives the same bytes each time."""


def fill(sheet: Any, rows: Iterable[Iterable[object]]) -> None:
    """Text stays text: the sheet's own `write` would take some for a formula or a link."""
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell not in (None, ""):
                put = sheet.write_string if isinstance(cell, str) else sheet.write_number
                put(row, column, cell)


def write(export: Export) -> bytes:
    from xlsxwriter import Workbook

    if len(export.entries) > MAX_ROWS:
        raise ConfigError(f"A worksheet holds {MAX_ROWS:,} terms at most. Export csv instead.")
    with Workbook(out := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": CREATED})
        sheet = book.add_worksheet("lexicon")
        sheet.set_row(0, None, book.add_format({"bold": True}))
        fill(sheet, [records.NAMES, *map(records.cells, export.entries)])
        sheet.set_column(0, 1, 28)
        sheet.set_column(2, len(records.NAMES) - 1, 13)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(export.entries), len(records.NAMES) - 1)
    return out.getvalue()


FORMAT = Format(read=table.read, write=write, suffixes=(".xlsx",))
