"""A queue as a spreadsheet: out with an empty `verdict` column, and back with it filled in."""

import csv
from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from math import copysign
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.core.progress import log
from lexmine.core.records import Decision, Entry
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import read_table
from lexmine.db import lexicon, verdicts
from lexmine.db.connection import Database, transaction
from lexmine.db.examples import examples
from lexmine.db.verdicts import Verdict
from lexmine.lexicon.formats.cells import inert, plain

Cells = Sequence[str | float | None]

EXAMPLES = 3
WIDTHS = {"term": 26, "verdict": 12, "polarity": 9, "note": 20, "now": 12, "count": 8, "weight": 8}
WIDTHS |= {f"example {number + 1}": 50 for number in range(EXAMPLES)} | {"source": 40}

ANSWERS: dict[str, tuple[Decision, int]] = {
    "accept": ("subjective", 0),
    "positive": ("subjective", 1),
    "negative": ("subjective", -1),
    "reject": ("objective", 0),
    "ambiguous": ("ambiguous", 0),
    "subjective": ("subjective", 0),
    "objective": ("objective", 0),
}
"""What may stand in the `verdict` column: its decision, and the sign that it gives, if any."""
USUAL = 0.6
"""The strength of a term called positive or negative, if its row has no polarity."""


def write(db: Database, entries: Sequence[Entry], path: Path) -> None:
    """Never replaces a file, which may hold verdicts that were not read back."""
    if (suffix := path.suffix.lower()) not in (".xlsx", ".csv", ".tsv"):
        raise InputError(f"{path}: a queue is written as .xlsx, .csv or .tsv.")
    rows = [list(WIDTHS), *(_row(db, entry) for entry in entries)]
    content = (
        _workbook(rows) if suffix == ".xlsx" else _text(rows, "," if suffix == ".csv" else "\t")
    )
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error


def read(db: Database, path: Path) -> int:
    """Store every verdict of the sheet or, if one row is wrong, none."""
    found: dict[str, tuple[int, Verdict]] = {}
    with transaction(db):
        for number, row in _filled(path):
            try:
                verdict = _verdict(row)
                first, earlier = found.setdefault(verdict.term, (number, verdict))
                if earlier != verdict:
                    raise InputError(f"Row {first} has another verdict on '{verdict.term}'.")
                if not lexicon.entry(db, verdict.term):
                    log.warning("%s, row %d: '%s' is a new term.", path, number, verdict.term)
                verdicts.give(db, verdict)
            except InputError as error:
                raise InputError(f"{path}, row {number}: {error} Nothing was stored.") from error
    return len(found)


def _row(db: Database, entry: Entry) -> Cells:
    shown = examples(db, entry.term)[:EXAMPLES]
    sentences = [f"{each.before}[{each.match}]{each.after}" for each in shown]
    return [
        *(entry.term, None, round(entry.polarity, 3) or None, None),
        *(entry.decision, entry.count, round(entry.weight, 3)),
        *sentences,
        *[None] * (EXAMPLES - len(shown)),
        shown[0].source if shown else None,
    ]


def _text(rows: Sequence[Cells], separator: str) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    csv.writer(out := StringIO(), delimiter=separator).writerows(
        [inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def _workbook(rows: Sequence[Cells]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.datavalidation import DataValidation

    sheet = (book := Workbook()).active
    wrapped = Alignment(wrap_text=True, vertical="top")
    for row in rows:
        sheet.append(
            [inert(ILLEGAL_CHARACTERS_RE.sub(" ", c)) if isinstance(c, str) else c for c in row]
        )
    for column, width in zip(sheet.columns, WIDTHS.values(), strict=True):
        column[0].font = Font(bold=True)
        sheet.column_dimensions[column[0].column_letter].width = width
        for cell in column:
            cell.alignment = wrapped
    sheet.freeze_panes = "C2"
    choices = ",".join(answer for answer in ANSWERS if not answer.endswith("jective"))
    sheet.add_data_validation(DataValidation("list", f'"{choices}"', sqref=f"B2:B{len(rows) + 1}"))
    book.save(out := BytesIO())
    return out.getvalue()


def _filled(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    header, rows = read_table(path, lambda cells: {"term", "verdict"} <= set(map(fold, cells)))
    if header is None:
        raise InputError(f"{path} has no header with the columns 'term' and 'verdict'.")
    names = [fold(name) for name in header]
    if twice := [name for name in WIDTHS if names.count(name) > 1]:
        raise InputError(f"{path} has two columns named '{twice[0]}'. Keep one.")
    for number, cells in rows:
        row = dict.fromkeys(WIDTHS, "") | dict(zip(names, map(plain, cells), strict=False))
        if row["verdict"]:
            yield number, row
        elif row["note"]:
            log.warning("%s, row %d: a note without a verdict is not stored.", path, number)


def _verdict(row: dict[str, str]) -> Verdict:
    if fold(row["verdict"]) not in ANSWERS:
        raise InputError(f"'{row['verdict']}' is no verdict. Write one of: {', '.join(ANSWERS)}.")
    decision, sign = ANSWERS[fold(row["verdict"])]
    polarity = _number(row["polarity"]) if row["polarity"] else None
    if sign:
        polarity = copysign(polarity or USUAL, sign)
    return Verdict(fold(row["term"]), decision, polarity, row["note"] or None)


def _number(cell: str) -> float:
    """No polarity is large enough to have its digits grouped, so a comma is a decimal one."""
    try:
        number = float(cell.replace(",", ".").replace("−", "-"))
        if abs(number) <= 1:
            return number
    except ValueError:
        pass
    raise InputError(f"The polarity '{cell}' is not a number from -1 to 1.")
