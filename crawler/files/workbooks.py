"""The sheets of Excel and OpenDocument workbooks, as rows of text."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from lexmine.core.errors import InputError
from lexmine.core.files import open_bytes

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

Row = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its stripped cells."""

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_WORKBOOK = 500_000_000
MAX_EMPTY = 5_000_000
"""Empty cells within a sheet's bounds. Each takes memory."""

_LAST_CELL = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"')


def sheets(path: Path, only: str | None) -> Iterator[tuple[str, Iterator[Row]]]:
    with _opened(path) as book:
        if only is not None and only not in book.sheet_names:
            names = ", ".join(book.sheet_names)
            raise InputError(f"{path} has no sheet '{only}'. It has: {names}.")
        for name in book.sheet_names if only is None else [only]:
            yield name, _rows(book.get_sheet_by_name(name, load_merged_cells=False))


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    if sheet.start is not None:
        margin = [""] * sheet.start[1]
        for number, row in enumerate(sheet.iter_rows(), 1):
            yield number, [] if row.count("") == len(row) else [*margin, *map(_cell, row)]


def _cell(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()


@contextmanager
def _opened(path: Path) -> Iterator["CalamineWorkbook"]:
    from python_calamine import CalamineError, CalamineWorkbook

    with open_bytes(path) as stream:
        content = stream.read(MAX_WORKBOOK + 1)
    if len(content) > MAX_WORKBOOK:
        raise InputError(f"{path} is past {MAX_WORKBOOK:,} bytes. Save it as CSV.")
    _check_bounds(path, content)
    try:
        yield CalamineWorkbook.from_filelike(BytesIO(content))
    except CalamineError as error:
        raise InputError(f"{path} is not a workbook that can be read ({error}).") from error


def _check_bounds(path: Path, content: bytes) -> None:
    """Refuse a sheet whose bounds hold far more cells than its XML has bytes."""
    from zipfile import BadZipFile, ZipFile

    with suppress(BadZipFile, zlib.error, RuntimeError), ZipFile(BytesIO(content)) as archive:
        for member in archive.infolist():
            with archive.open(member) as xml:
                last = _LAST_CELL.search(xml.read(4096))
            width = reduce(lambda n, letter: 26 * n + letter - 64, last[1], 0) if last else 0
            if last and width * int(last[2]) > member.file_size + MAX_EMPTY:
                raise InputError(
                    f"{path} has a sheet that reaches to {(last[1] + last[2]).decode()}, far past "
                    "its table. Delete the stray rows and columns, or save the table as CSV."
                )
