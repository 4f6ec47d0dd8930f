"""Reviewing a category: as a spreadsheet with an empty `belongs` column, and on the site."""

from dataclasses import asdict, dataclass
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.core.tokens import fold
from lexmine.db import categories
from lexmine.db.categories import CategoryVerdict
from lexmine.db.connection import Database, transaction
from lexmine.db.examples import examples
from lexmine.review import sheets

WIDTHS = {"term": 26, "belongs": 10, "note": 20, "category": 16, "now": 8, "score": 8, "count": 8}
WIDTHS |= sheets.EXAMPLE_WIDTHS
ANSWERS = {"yes": True, "no": False}
_SPELLINGS = ANSWERS | {"y": True, "1": True, "true": True, "accept": True}
_SPELLINGS |= {"n": False, "0": False, "false": False, "reject": False}


def write_sheet(db: Database, name: str, limit: int, path: Path) -> int:
    """The terms that a run has put in a category, and no person has; then its near misses."""
    found = categories.terms(db, categories.reviewable(db, name), limit, unjudged=True)
    rows = [
        [
            *(each.term, None, None, each.category, "yes" if each.member else "no"),
            *(each.score, each.count, *sheets.example_cells(db, each.term)),
        ]
        for each in found
    ]
    sheets.save(path, WIDTHS, rows, [*ANSWERS])
    return len(rows)


def read_sheet(db: Database, path: Path) -> int:
    """Store every verdict of the sheet or, if one row is wrong, none."""
    found: dict[tuple[str, str], tuple[int, bool]] = {}
    with transaction(db):
        for number, row in sheets.filled(path, "belongs", WIDTHS):
            term, name = fold(row["term"]), row["category"]
            try:
                if (belongs := _SPELLINGS.get(fold(row["belongs"]))) is None:
                    raise InputError(f"Under `belongs`, write yes or no, not '{row['belongs']}'.")
                first, earlier = found.setdefault((term, fold(name)), (number, belongs))
                if earlier != belongs:
                    raise InputError(f"Row {first} has another verdict on '{term}'.")
                categories.give(db, CategoryVerdict(term, name, belongs, row["note"] or None))
            except InputError as error:
                raise InputError(f"{path}, row {number}: {error} Nothing was stored.") from error
    return len(found)


@dataclass(frozen=True, slots=True)
class CategoryRequest:
    name: str
    search: str = ""
    limit: int = 100


def shown(db: Database, asked: CategoryRequest) -> object:
    """A category's terms for the site, each with one example."""
    return [
        asdict(each) | {"examples": examples(db, each.term)[:1]}
        for each in categories.terms(db, asked.name, asked.limit, search=asked.search)
    ]
