"""An Excel workbook with the TSV's columns, a frozen header and filters."""

from datetime import UTC, datetime
from io import BytesIO

from lexmine.core.errors import ConfigError
from lexmine.lexicon.formats import records, table
from lexmine.lexicon.formats.base import Export, Format

MAX_ROWS = 2**20 - 1


def write(export: Export) -> bytes:
    from xlsxwriter import Workbook

    if len(export.entries) > MAX_ROWS:
        raise ConfigError(f"A worksheet holds {MAX_ROWS:,} terms at most. Export csv instead.")
    with Workbook(out := BytesIO(), {"in_memory": True}) as book:
        book.set_properties(
            {"created": datetime(2000, 1, 1, tzinfo=UTC)}
        )  # the same bytes each time
        sheet = book.add_worksheet("lexicon")
        sheet.write_row(0, 0, records.NAMES, book.add_format({"bold": True}))
        for row, entry in enumerate(export.entries, 1):
            for column, cell in enumerate(records.cells(entry)):
                if cell not in (None, ""):  # `write` would take some text for a formula or a link
                    put = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    put(row, column, cell)
        sheet.set_column(0, 1, 28)
        sheet.set_column(2, len(records.NAMES) - 1, 13)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(export.entries), len(records.NAMES) - 1)
    return out.getvalue()


FORMAT = Format(read=table.read, write=write, suffixes=(".xlsx",))
