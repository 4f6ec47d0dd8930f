"""Scored records as a spreadsheet: the user's own columns, and the results beside them."""

import csv
import pickle
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from io import StringIO
from itertools import chain
from tempfile import TemporaryFile

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from lexmine.core.errors import InputError
from lexmine.lexicon.formats.cells import inert
from lexmine.lexicon.formats.xlsx import MAX_ROWS, fill

MAX_COLUMNS, MAX_CELL = 2**14, 2**15 - 1
"""Excel's limits, the second in characters."""

Cells = tuple[tuple[str, ...], Sequence[object]]
"""The names of a record's columns, which may have twins, and its values."""
Batches = Iterable[Iterable[tuple[Cells, Cells]]]
"""Each record's own cells, and those of its results."""
Rows = list[list[object]]

_NUMBER = re.compile(r"[-+]?[\d.,]+(?:[eE][-+]?\d+)?%?")
_LEFT_OUT = ("text", "row", "matches", "sentences", "opinions", "sheet", "file")
_PLAIN = frozenset((str, int, float, type(None)))


def result_cells(results: Iterable[Struct]) -> list[Cells]:
    return [(tuple(cells), tuple(cells.values())) for cells in map(_by_column, results)]


def _by_column(result: Struct) -> dict[str, object]:
    """A mapping, such as counts of categories, takes a column for each key."""
    fields, cells = asdict(result), dict[str, object]()
    for name, value in fields.items():
        if type(value) is dict:
            cells.update(zip(_key_columns(name, *value), value.values(), strict=True))
        elif name not in _LEFT_OUT:
            cells[name] = value
    for name, side in (("praise", 1), ("blame", -1)) if "opinions" in fields else ():
        said = (each for each in fields["opinions"] if each.polarity * side > 0)
        cells[name] = "; ".join(": ".join(filter(None, (x.target, x.opinion))) for x in said)
    return cells | {name: fields[name] for name in ("sheet", "file") if fields[name]}


@lru_cache
def _key_columns(name: str, *keys: str) -> list[str]:
    return [f"{name}:{key}" for key in keys]


class _Columns:
    """The columns of all records so far, in the order in which they first came."""

    def __init__(self) -> None:
        self.places: dict[tuple[str, int], int] = {}
        """By name, and how many columns of a record have that name up to this one."""
        self._of_header = lru_cache(self._places)

    def row(self, header: tuple[str, ...], values: Sequence[object]) -> list[object]:
        places = self._of_header(header)
        row: list[object] = [None] * len(self.places)
        for place, value in zip(places, values, strict=True):
            row[place] = value if type(value) in _PLAIN else msgspec.json.encode(value).decode()
        return row

    def _places(self, header: tuple[str, ...]) -> list[int]:
        seen, places = Counter[str](), []
        for name in header:
            seen[name] += 1
            places.append(self.places.setdefault((name, seen[name]), len(self.places)))
        return places


def _table(batches: Batches, most_rows: int | None = None) -> Iterator[Rows]:
    """The header, then the rows. They wait in a file, since the last may bring a new column."""
    own, added, sizes = _Columns(), _Columns(), list[int]()
    with TemporaryFile() as waiting:
        for batch in batches:
            pickle.dump(rows := [(own.row(*a), added.row(*b)) for a, b in batch], waiting)
            sizes.append(len(rows))
            if most_rows:
                _check(sum(sizes), most_rows, "rows")
        names = [name for name, _ in own.places]
        for name, _ in added.places:
            while name.casefold() in map(str.casefold, names):
                name = f"lexmine_{name}"
            names.append(name)
        yield [[*names]]
        waiting.seek(0)
        for _ in sizes:
            yield [
                a + [None] * (len(own.places) - len(a)) + b + [None] * (len(added.places) - len(b))
                for a, b in pickle.load(waiting)
            ]


def as_csv(batches: Batches) -> Iterator[bytes]:
    for rows in _table(batches):
        csv.writer(out := StringIO()).writerows(
            [_for_csv(cell) if type(cell) is str else cell for cell in row] for row in rows
        )
        yield out.getvalue().encode(errors="replace")


def _for_csv(cell: str) -> str:
    """What a spreadsheet would calculate gets an apostrophe. A signed number stays as it is."""
    safe = inert(cell)
    return cell if safe is cell or _NUMBER.fullmatch(cell) else safe


def as_xlsx(batches: Batches) -> Iterator[bytes]:
    from xlsxwriter import Workbook

    rows = (row for each in _table(batches, MAX_ROWS) for row in each)
    header = next(rows)
    _check(len(header), MAX_COLUMNS, "columns")
    with TemporaryFile() as out:
        with Workbook(out, {"constant_memory": True}) as book:
            sheet = book.add_worksheet("scores")
            sheet.set_row(0, None, book.add_format({"bold": True}))
            sheet.set_column(0, len(header), 16)
            sheet.freeze_panes(1, 0)
            fill(sheet, (map(_for_xlsx, row) for row in chain([header], rows)))
        out.seek(0)
        yield from iter(partial(out.read, 1 << 20), b"")


def _for_xlsx(cell: object) -> object:
    """Excel keeps 15 digits of a number, so a longer one, such as an id, is written as text."""
    if type(cell) is str:
        _check(len(cell), MAX_CELL, "characters in a cell")
    return str(cell) if type(cell) is int and abs(cell) >= 10**15 else cell


def _check(size: int, most: int, what: str) -> None:
    if size > most:
        raise InputError(f"A worksheet holds no more than {most:,} {what}. Give --format csv.")


WRITERS = {"csv": as_csv, "xlsx": as_xlsx}
