"""Scored records as a spreadsheet: the user's own columns, and the results beside them."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO, StringIO
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from lexmine.core.errors import InputError
from lexmine.lexicon.formats.cells import inert
from lexmine.lexicon.formats.xlsx import MAX_ROWS, fill

MAX_COLUMNS, MAX_CELL = 2**14, 2**15 - 1
"""Excel's limits, the second in characters."""

OwnCells = Iterable[tuple[tuple[str, int], object]]
"""A record's cells. Each has its column's name, and how many columns before it have that name."""
Table = list[list[object]]

_NUMBER = re.compile(r"[-+]?[\d.,]+(?:[eE][-+]?\d+)?%?")
_LEFT_OUT = ("text", "row", "matches", "sentences", "opinions")


def table(rows: Iterable[tuple[OwnCells, Struct]]) -> Table:
    """A header, and a row for each record. Records need not have the same columns."""
    own: dict[tuple[str, int], int] = {}
    added: dict[str, int] = {}
    parts = [(_placed(cells, own), _placed(_results(result), added)) for cells, result in rows]
    names = [name for name, _ in own]
    for name in added:
        while name.casefold() in map(str.casefold, names):
            name = f"lexmine_{name}"
        names.append(name)
    padded = (
        [*a, *[None] * (len(own) - len(a)), *b, *[None] * (len(added) - len(b))] for a, b in parts
    )
    return [[*names], *padded]


def _placed(cells: Iterable[tuple[Any, object]], places: dict[Any, int]) -> list[object]:
    """The values by their columns' places. New columns join `places`."""
    found = {places.setdefault(column, len(places)): _plain(value) for column, value in cells}
    return list(map(found.get, range(len(places))))


def _plain(value: object) -> object:
    if value is None or type(value) in (str, int, float):
        return value
    return msgspec.json.encode(value).decode()


def _results(result: Struct) -> Iterator[tuple[str, object]]:
    """A mapping, such as counts of categories, takes a column for each key."""
    fields = asdict(result)
    place = [(name, fields.pop(name)) for name in ("sheet", "file")]
    for name, value in fields.items():
        if isinstance(value, Mapping):
            yield from ((f"{name}:{key}", each) for key, each in value.items())
        elif name not in _LEFT_OUT:
            yield name, value
    for name, side in (("praise", 1), ("blame", -1)) if "opinions" in fields else ():
        said = (
            (each.target, each.opinion) for each in fields["opinions"] if each.polarity * side > 0
        )
        yield name, "; ".join(": ".join(filter(None, each)) for each in said)
    yield from (each for each in place if each[1])


def as_csv(rows: Table) -> bytes:
    """What a spreadsheet would calculate gets an apostrophe. A signed number stays as it is."""
    csv.writer(out := StringIO()).writerows(
        [inert(cell) if type(cell) is str and not _NUMBER.fullmatch(cell) else cell for cell in row]
        for row in rows
    )
    return out.getvalue().encode(errors="replace")


def as_xlsx(rows: Table) -> bytes:
    from xlsxwriter import Workbook

    longest = max((len(cell) for row in rows for cell in row if type(cell) is str), default=0)
    for size, most, what in (
        (len(rows) - 1, MAX_ROWS, "rows"),
        (len(rows[0]), MAX_COLUMNS, "columns"),
        (longest, MAX_CELL, "characters in a cell"),
    ):
        if size > most:
            raise InputError(f"A worksheet holds {most:,} {what}, not {size:,}. Give --format csv.")
    with Workbook(out := BytesIO(), {"constant_memory": True}) as book:
        sheet = book.add_worksheet("scores")
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.set_column(0, len(rows[0]), 16)
        sheet.freeze_panes(1, 0)
        fill(sheet, ([_exact(cell) for cell in row] for row in rows))
    return out.getvalue()


def _exact(cell: object) -> object:
    """Excel keeps 15 digits of a number, so a longer one, such as an id, is written as text."""
    return str(cell) if type(cell) is int and abs(cell) >= 10**15 else cell


WRITERS = {"csv": as_csv, "xlsx": as_xlsx}
