"""An Excel workbook for people to read: the TSV's columns, an example for each, and a legend."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from lexmine.configs.legend import load_legend
from lexmine.core.errors import ConfigError
from lexmine.core.records import Entry, Example, side
from lexmine.lexicon.formats import records, table
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.cells import inert

EXAMPLE_LENGTH = 80
"""The length of the ideal example, which fills one line of its column."""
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
    names = [*records.header(export), "example"]
    with Workbook(out := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": CREATED})
        heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEEEEE"})
        _entries_sheet(book, heading, names, export)
        _legend_sheet(book, heading, names, export)
    return out.getvalue()


def _entries_sheet(book: Any, heading: Any, names: list[str], export: Export) -> None:
    """Technical and empty columns are folded away, and stay for `import` and `apply`."""
    sheet, rows = book.add_worksheet("lexicon"), list(records.rows(export))
    for place, name in enumerate(names):
        column = load_legend().columns[name]
        style = {"num_format": column.format, "valign": "top", "text_wrap": name == "example"}
        empty = name != "example" and all(row[name] in (None, "") for row in rows)
        folded = {"hidden": True, "level": 1} if column.folded or (empty and rows) else {}
        sheet.set_column(place, place, column.width, book.add_format(style), folded)
    sheet.set_row(0, None, heading)
    fill(sheet, [names, *(map(_readable, row.values()) for row in rows)])
    bold, last = book.add_format({"bold": True}), len(names) - 1
    for number, entry in enumerate(export.entries, 1):
        if example := _example(entry, export):
            parts = [*filter(None, [example.before, bold, example.match, example.after])]
            if len(parts) > 2:
                sheet.write_rich_string(number, last, *parts)
            else:
                sheet.write_string(number, last, example.match)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(rows), last)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _readable(cell: object) -> object:
    """Reading takes an apostrophe off '=, as it must for a TSV that was saved as a workbook."""
    return inert(cell) if isinstance(cell, str) and cell.startswith("'") else cell


def _example(entry: Entry, export: Export) -> Example | None:
    """One of a handy length: if possible not negated, and from a review on the entry's side."""
    found = export.examples(entry.term) if export.examples else {}
    own = ("pro", "high") if side(entry) > 0 else ("con", "low")

    def faults(example: Example) -> tuple[bool, bool, int]:
        negated = not set(example.before.lower().split()[-3:]).isdisjoint(export.pack.negators)
        length = len(example.before + example.match + example.after)
        return negated, found[example] not in own, abs(length - EXAMPLE_LENGTH)

    return min(found, key=faults, default=None)


def _legend_sheet(book: Any, heading: Any, names: list[str], export: Export) -> None:
    sheet, legend = book.add_worksheet("legend"), load_legend()
    sheet.set_column(0, 0, 14, book.add_format({"bold": True, "valign": "top"}))
    sheet.set_column(1, 1, 110, book.add_format({"text_wrap": True, "valign": "top"}))
    about = legend.about.format(
        count=len(export.entries), language=export.pack.name or export.pack.lang
    )
    columns = ((name, legend.columns[name].meaning) for name in names)
    sheet.set_row(2, None, heading)
    fill(sheet, [("About", about), (), ("Column", "Meaning"), *columns])


FORMAT = Format(read=table.read, write=write, suffixes=(".xlsx",))
