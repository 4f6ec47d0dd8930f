"""Plain text: one review on each line."""

from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.files import read_lines
from lexmine.crawler.files import sheets
from lexmine.crawler.files.fields import Records, holds_prose, named


def records(path: Path, columns: Columns) -> Records:
    """A header with tabs marks the table that a spreadsheet has saved as text."""
    first = next(read_lines(path), "")
    if "\t" in first and (named(columns) or holds_prose(first.split("\t"), columns)):
        yield from sheets.records(path, columns)
        return
    absent = dict.fromkeys(named(columns).values())
    for number, line in enumerate(read_lines(path), 1):
        yield number, {**absent, columns.text or "text": line}
