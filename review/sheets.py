"""A queue as a spreadsheet: out with an empty `verdict` column, and back with it filled in."""

from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from math import copysign
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.core.progress import log
from lexmine.core.records import Entry
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import read_table
from lexmine.db import lexicon, verdicts
from lexmine.db.connection import Database, transaction
from lexmine.db.examples import examples
from lexmine.db.verdicts import VerdictChange, VerdictDecision
from lexmine.lexicon.formats.base import side
from lexmine.lexicon.formats.cells import plain
from lexmine.lexicon.formats.tsv import write_rows
from lexmine.lexicon.formats.values import as_number
from lexmine.lexicon.formats.xlsx import fill

Cells = Sequence[str | float | None]

EXAMPLES = 3
WIDTHS = {"term": 26, "verdict": 12, "polarity": 9, "note": 20, "now": 12, "count": 8, "weight": 8}
WIDTHS |= {f"example {number + 1}": 50 for number in range(EXAMPLES)} | {
    "source": 40,
    "proposed": 9,
}

ANSWERS: dict[str, tuple[VerdictDecision, int]] = {
    "accept": ("subjective", 0),
    "positive": ("subjective", 1),
    "negative": ("subjective", -1),
    "fact": ("fact", 0),
    "topic": ("topic", 0),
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


def read(db: Database, path: Path, reviewer: str) -> int:
    """Store every verdict of the sheet or, if one row is wrong, none."""
    found: dict[str, tuple[int, VerdictChange]] = {}
    with transaction(db):
        for number, row in _filled(path):
            try:
                verdict = _verdict(row, reviewer)
                if verdict.decision:
                    first, earlier = found.setdefault(verdict.term, (number, verdict))
                    if earlier != verdict:
                        raise InputError(f"Row {first} has another verdict on '{verdict.term}'.")
                if not lexicon.entry(db, verdict.term):
                    log.warning("%s, row %d: '%s' is a new term.", path, number, verdict.term)
                verdicts.record(db, verdict)
            except InputError as error:
                raise InputError(f"{path}, row {number}: {error} Nothing was stored.") from error
    return len(found)


def _row(db: Database, entry: Entry) -> Cells:
    shown = examples(db, entry.term)[:EXAMPLES]
    sentences = [f"{each.before}[{each.match}]{each.after}" for each in shown]
    proposed = round(side(entry), 3) or None
    return [
        *(entry.term, None, proposed, None),
        entry.kind if entry.kind in ANSWERS else entry.decision,
        *(entry.count, round(entry.weight, 3)),
        *sentences,
        *[None] * (EXAMPLES - len(shown)),
        shown[0].source if shown else None,
        proposed,
    ]


def _text(rows: Sequence[Cells], separator: str) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    write_rows(rows, out := StringIO(), separator)
    return out.getvalue().encode("utf-8-sig")


def _workbook(rows: Sequence[Cells]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(out := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("queue")
        for column, width in enumerate(WIDTHS.values()):
            sheet.set_column(
                column, column, width, book.add_format({"text_wrap": True, "valign": "top"})
            )
        sheet.set_row(0, None, book.add_format({"bold": True}))
        fill(sheet, rows)
        sheet.freeze_panes(1, 2)
        choices = [answer for answer in ANSWERS if answer not in ("subjective", "objective")]
        sheet.data_validation(1, 1, len(rows), 1, {"validate": "list", "source": choices})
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
        if row["verdict"] or (row["note"] and row["term"]):
            yield number, row


def _verdict(row: dict[str, str], reviewer: str) -> VerdictChange:
    term, note = fold(row["term"]), row["note"] or None
    if not row["verdict"]:
        return VerdictChange(term, note=note, reviewer=reviewer)
    if fold(row["verdict"]) not in ANSWERS:
        raise InputError(f"'{row['verdict']}' is no verdict. Write one of: {', '.join(ANSWERS)}.")
    decision, sign = ANSWERS[fold(row["verdict"])]
    polarity = as_number(row["polarity"])
    if row["polarity"] and (polarity is None or not abs(polarity) <= 1):
        raise InputError(f"The polarity '{row['polarity']}' is not a number from -1 to 1.")
    if sign:
        polarity = copysign(polarity or USUAL, sign)
    fitted = polarity is not None and polarity == as_number(row["proposed"])  # left as it was
    return VerdictChange(term, decision, polarity, note, reviewer, fitted)
