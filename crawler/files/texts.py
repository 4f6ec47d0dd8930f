"""Plain text: one review on each line, unless the lines form a table."""

from itertools import islice
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.files import read_lines
from lexmine.crawler.files import sheets
from lexmine.crawler.files.fields import PROSE, Note, Record, Records, holds_prose, named
from lexmine.crawler.files.tables import HEAD, best_fit


def records(path: Path, columns: Columns, note: Note) -> Records:
    """An option such as `--label negative` names no column here, but the value of every line."""
    if _is_table(list(islice(read_lines(path), 4 * HEAD)), columns):
        yield from sheets.records(path, columns, note)
        return
    given = named(columns)
    values = [names[0] for role, names in given.items() if role not in (*PROSE, "title")]
    header = (given.get("text", ("text",))[0], *values)
    for number, line in enumerate(read_lines(path), 1):
        yield Record(number, header, [line.rstrip("\n"), *values])


def _is_table(lines: list[str], columns: Columns) -> bool:
    """Whether the lines split alike, under a known header or at marks that prose would space."""
    headed, alike, separator = best_fit(lines, lambda cells: holds_prose(cells, columns))
    first = next(filter(str.strip, lines), "")
    if headed and (alike > 0.6 or separator == "\t"):
        return True
    several = sum(separator in line for line in lines) > 1
    unspaced = separator in "\t|" or f"{separator} " not in first
    return alike >= 0.9 and (sheets.is_numbered(columns) or (several and unspaced))
