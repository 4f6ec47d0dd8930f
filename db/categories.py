"""Terms' categories: the scores of a run, and people's verdicts on them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from lexmine.configs.categories import PREDICTED
from lexmine.core.errors import InputError
from lexmine.core.tokens import fold
from lexmine.db.connection import Database
from lexmine.db.verdicts import checked

IN_ORDER = """
ORDER BY term, origin != 'import', category NOT IN ('affect', 'judgement', 'appreciation'),
         iif(origin = 'import', '', category)
"""
"""A term's imported categories as its files list them, then its attitude, then the rest."""


class CategoryScore(NamedTuple):
    """A row of `category_scores`."""

    term: str
    category: str
    score: float
    member: bool
    origin: str
    occurrences: int


@dataclass(frozen=True, slots=True)
class CategoryTerm:
    """A row of `category_terms`. `score` is None where no run has given one."""

    category: str
    term: str
    member: bool
    score: float | None
    origin: str
    count: int
    note: str | None


@dataclass(frozen=True, slots=True)
class CategoryVerdict:
    """A row of `category_verdicts`. To give one whose `belongs` is None is to withdraw it."""

    term: str
    category: str
    belongs: bool | None
    note: str | None = None


def publish(db: Database, rows: Iterable[CategoryScore]) -> None:
    db.execute("DELETE FROM category_scores")
    db.executemany("INSERT INTO category_scores VALUES (?, ?, ?, ?, ?, ?)", sorted(rows))


def sizes(db: Database) -> dict[str, int]:
    """How many terms each category holds, and how many are placed on each scale."""
    sql = "SELECT category, sum(member OR origin = 'scale') FROM category_terms GROUP BY 1"
    return dict(db.execute(sql))


def _named(db: Database, name: str) -> tuple[str, bool]:
    """A name as the project spells it, whatever its letter case, and whether it is a scale's."""
    for sql in (
        "SELECT category, origin = 'scale' FROM category_scores WHERE category = :name LIMIT 1",
        "SELECT DISTINCT category, origin = 'scale' FROM category_terms",
    ):
        for known, is_scale in db.execute(sql, {"name": fold(name)}):
            if fold(known) == fold(name):
                return known, bool(is_scale)
    if fold(name) in PREDICTED:
        return fold(name), False
    raise InputError(f"There is no category '{name}'. There are: {', '.join(sizes(db)) or 'none'}.")


def reviewable(db: Database, name: str) -> str:
    """The name of a category that exists, as the project spells it."""
    name, is_scale = _named(db, name)
    if is_scale:
        raise InputError(f"'{name}' is a scale. Its ends are '{name}_high' and '{name}_low'.")
    return name


def terms(
    db: Database, name: str, limit: int | None = None, *, search: str = "", unjudged: bool = False
) -> list[CategoryTerm]:
    """A category's terms, surest first, and then its near misses; or a scale's, from the top."""
    rows = db.execute(
        "SELECT * FROM category_terms WHERE category = ?1 AND instr(term, ?2) "
        "AND (NOT ?3 OR origin IN ('predicted', 'grown')) "
        "ORDER BY term != ?2, member DESC, score DESC NULLS FIRST, count DESC, term LIMIT ?4",
        (_named(db, name)[0], fold(search), unjudged, -1 if limit is None else limit),
    )
    return [CategoryTerm(name, term, bool(member), *rest) for name, term, member, *rest in rows]


def by_term(db: Database, wanted: Iterable[str]) -> dict[str, dict[str, bool]]:
    """For each of some terms, whether it is in each category of which anything is known."""
    found: dict[str, dict[str, bool]] = defaultdict(dict)
    rest = iter(wanted)
    while some := list(islice(rest, 10_000)):  # a subquery would have SQLite scan the whole view
        sql = "SELECT term, category, member FROM category_terms WHERE term IN ({}) " + IN_ORDER
        for term, category, member in db.execute(sql.format(",".join("?" * len(some))), some):
            found[term][category] = bool(member)
    return found


def grown(db: Database) -> set[str]:
    """The names of the categories that the last run grew, in lower case."""
    sql = "SELECT DISTINCT category FROM category_scores WHERE origin != 'predicted'"
    return {fold(name) for (name,) in db.execute(sql)}


def imported(db: Database) -> dict[str, list[str]]:
    """The terms of each imported category."""
    found = defaultdict(list)
    for term, category in db.execute("SELECT * FROM imported_categories ORDER BY 2, 1"):
        found[category].append(term)
    return found


def verdicts(db: Database) -> list[CategoryVerdict]:
    rows = db.execute("SELECT * FROM category_verdicts ORDER BY category, term")
    return [CategoryVerdict(term, name, bool(belongs), note) for term, name, belongs, note in rows]


def give(db: Database, verdict: CategoryVerdict) -> None:
    """A verdict without a note keeps the note that is there."""
    key = fold(verdict.term), reviewable(db, verdict.category)
    with checked(db, key[0]):
        if verdict.belongs is None:
            db.execute("DELETE FROM category_verdicts WHERE term = ? AND category = ?", key)
            return
        db.execute(
            "INSERT INTO category_verdicts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET belongs = excluded.belongs, note = coalesce(excluded.note, note)",
            (*key, verdict.belongs, verdict.note),
        )
