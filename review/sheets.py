"""A queue as a spreadsheet: out with an empty `verdict` column, and back with it filled in."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from io import BytesIO, StringIO
from math import copysign
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.core.progress import log
from lexmine.core.records import Entry, side
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import read_table
from lexmine.db import lexicon, verdicts
from lexmine.db.connection import Database, transaction
from lexmine.db.examples import examples
from lexmine.db.verdicts import VerdictChange, VerdictDecision
from lexmine.lexicon.formats.cells import plain
from lexmine.lexicon.formats.tsv import write_rows
from lexmine.lexicon.formats.values import as_number
from lexmine.lexicon.formats.xlsx import fill

Cells = Sequence[str | float | None]

EXAMPLES = 3
EXAMPLE_WIDTHS = {f"example {number + 1}": 50 for number in range(EXAMPLES)} | {"source": 40}
WIDTHS = {"term": 26, "verdict": 12, "polarity": 9, "note": 20, "now": 12, "count": 8, "weight": 8}
WIDTHS |= EXAMPLE_WIDTHS | {"proposed": 9}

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
    choices = [answer for answer in ANSWERS if answer not in ("subjective", "objective")]
    save(path, WIDTHS, [_row(db, entry) for entry in entries], choices)


def save(path: Path, widths: Mapping[str, int], rows: Sequence[Cells], choices: list[str]) -> None:
    """The second column takes one of the `choices`. No file is replaced: it may hold verdicts."""
    if (suffix := path.suffix.lower()) not in (".xlsx", ".csv", ".tsv"):
        raise InputError(f"{path}: a queue is written as .xlsx, .csv or .tsv.")
    rows, separator = [list(widths), *rows], "," if suffix == ".csv" else "\t"
    content = _workbook(rows, widths, choices) if suffix == ".xlsx" else _text(rows, separator)
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error


def read(db: Database, path: Path, reviewer: str) -> int:
    """Store every verdict of the sheet or, if one row is wrong, none."""
    found: dict[str, tuple[int, VerdictChange]] = {}
    with transaction(db):
        for number, row in filled(path, "verdict", WIDTHS):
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
    proposed = round(side(entry), 3) or None
    return [
        *(entry.term, None, proposed, None),
        entry.kind if entry.kind in ANSWERS else entry.decision,
        *(entry.count, round(entry.weight, 3)),
        *example_cells(db, entry.term),
        proposed,
    ]


def example_cells(db: Database, term: str) -> Cells:
    """One for each of `EXAMPLE_WIDTHS`."""
    shown = examples(db, term)[:EXAMPLES]
    sentences = [f"{each.before}[{each.match}]{each.after}" for each in shown]
    return [*sentences, *[None] * (EXAMPLES - len(shown)), shown[0].source if shown else None]


def _text(rows: Sequence[Cells], separator: str) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    write_rows(rows, out := StringIO(), separator)
    return out.getvalue().encode("utf-8-sig")


def _workbook(rows: Sequence[Cells], widths: Mapping[str, int], choices: list[str]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(out := BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("queue")
        for column, width in enumerate(widths.values()):
            sheet.set_column(
                column, column, width, book.add_format({"text_wrap": True, "valign": "top"})
            )
        sheet.set_row(0, None, book.add_format({"bold": True}))
        fill(sheet, rows)
        sheet.freeze_panes(1, 2)
        sheet.data_validation(1, 1, len(rows), 1, {"validate": "list", "source": choices})
    return out.getvalue()


def is_of_category(path: Path) -> bool:
    """Whether the column to be filled in is `belongs`. A `verdict` beside it would be lost."""
    header, _ = read_table(path, is_header)
    names = set(map(fold, header or ()))
    if {"verdict", "belongs"} <= names:
        raise InputError(f"{path} has the columns 'verdict' and 'belongs'. Keep one.")
    return "belongs" in names


def is_header(cells: Iterable[str]) -> bool:
    names = set(map(fold, cells))
    return "term" in names and not names.isdisjoint(("verdict", "belongs"))


def filled(path: Path, answer: str, known: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows with an answer or a note, each with its number and all the `known` columns."""
    header, rows = read_table(path, is_header)
    if header is None:
        raise InputError(f"{path} has no header with the columns 'term' and '{answer}'.")
    names = [fold(name) for name in header]
    if twice := [name for name in known if names.count(name) > 1]:
        raise InputError(f"{path} has two columns named '{twice[0]}'. Keep one.")
    for number, cells in rows:
        row = dict.fromkeys(known, "") | dict(zip(names, map(plain, cells), strict=False))
        if row[answer] or (row["note"] and row["term"]):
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
