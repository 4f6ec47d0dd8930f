"""People's verdicts: each reviewer's changes, and the outcome that they give for a term."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass, replace
from math import fsum
from typing import Literal

from lexmine.core.errors import InputError
from lexmine.core.records import Decision
from lexmine.core.tokens import fold
from lexmine.db.connection import Database, transaction

VerdictDecision = Literal[Decision, "fact", "topic"]
"""Facts and topics are objective. A fact has a side, as an opinion does."""
POLAR = ("subjective", "fact")
EVERYTHING = 2**63 - 1
"""As a change's `settles`: overrule whatever the history holds."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """A row of `verdicts`: the decision that counts for a term."""

    term: str
    decision: VerdictDecision
    polarity: float | None = None
    note: str | None = None


@dataclass(frozen=True, slots=True)
class VerdictChange:
    """A row for `verdict_history`. A change without a reviewer's name settles everything."""

    term: str
    decision: Literal[VerdictDecision, "withdrawn"] | None = None
    polarity: float | None = None
    note: str | None = None
    reviewer: str = ""
    fitted: bool = False
    settles: int = 0
    request: str | None = None


@dataclass(frozen=True, slots=True)
class StandingVerdict:
    """A row of `standing_verdicts`."""

    reviewer: str
    decision: VerdictDecision
    polarity: float | None
    fitted: bool
    answer: str

    @property
    def side(self) -> str:
        return self.answer.partition(" ")[2]


def make_interactive(db: Database) -> None:
    """Suit a connection to a person at the keyboard: wait briefly, and write through to disk."""
    db.execute("PRAGMA busy_timeout = 1000")
    db.execute("PRAGMA synchronous = FULL")


def verdicts(db: Database) -> list[Verdict]:
    rows = db.execute("SELECT term, decision, polarity, note FROM verdicts ORDER BY term")
    return [Verdict(*row) for row in rows]


def standing(db: Database, term: str) -> list[StandingVerdict]:
    """The earliest first."""
    rows = db.execute(
        "SELECT reviewer, decision, polarity, fitted, answer FROM standing_verdicts "
        "WHERE term = ? ORDER BY id",
        (term,),
    )
    return [StandingVerdict(*row) for row in rows]


@contextmanager
def checked(db: Database, term: str) -> Iterator[None]:
    """A transaction in which a broken constraint refuses the verdict on a term, and says why."""
    try:
        with transaction(db):
            yield
    except sqlite3.IntegrityError as error:
        reason = str(error).removeprefix("CHECK constraint failed: ")
        raise InputError(f"The verdict on '{term}' is refused: {reason}.") from error


def record(db: Database, change: VerdictChange) -> None:
    """Add a change to the history, once however often its `request` is sent."""
    with checked(db, term := fold(change.term)):
        db.execute(
            "INSERT INTO verdict_history "
            "(term, decision, polarity, note, reviewer, fitted, settles, request) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (request) DO NOTHING",
            astuple(_completed(db, change)),
        )
        _publish(db, term)


def undo(db: Database, request: str) -> None:
    """Take back one verdict or withdrawal. Notes, and other reviewers' verdicts, stay."""
    _amend(db, "undone = 1", "request = :request", request=request)


def rename(db: Database, old: str, new: str) -> None:
    _amend(db, "reviewer = :new", "reviewer = :old AND reviewer != ''", old=old, new=new)


def outcome(given: Sequence[StandingVerdict]) -> tuple[VerdictDecision, float | None]:
    """The commonest answer, with the mean of the strengths that were given for it.

    In a tie the earliest wins, unless the tied differ on the side: then the term is ambiguous.
    """
    votes = Counter(each.answer for each in given)
    tied = [each for each in given if votes[each.answer] == max(votes.values())]
    if len({each.side for each in tied}) > 1:
        return "ambiguous", None
    first = tied[0]
    alike = [each for each in tied if each.answer == first.answer and not each.fitted]
    strengths = [each.polarity for each in alike if each.polarity is not None]
    return first.decision, fsum(strengths) / len(strengths) if strengths else first.polarity


def _completed(db: Database, change: VerdictChange) -> VerdictChange:
    """An opinion or fact without a polarity keeps that of the reviewer's earlier verdict."""
    term, reviewer = fold(change.term), change.reviewer.strip()
    note = change.note and change.note.strip()
    settles = min(change.settles if reviewer else EVERYTHING, _last_id(db))
    change = replace(change, term=term, reviewer=reviewer, note=note, settles=settles)
    if change.decision in POLAR and change.polarity is None:
        for earlier in reversed(standing(db, term)):
            if earlier.reviewer in (reviewer, "") or settles:
                return replace(change, polarity=earlier.polarity, fitted=earlier.fitted)
    return change


def _amend(db: Database, assignment: str, where: str, **values: str) -> None:
    with transaction(db):
        sql = f"SELECT DISTINCT term FROM verdict_history WHERE {where}"
        terms = db.execute(sql, values).fetchall()
        db.execute(f"UPDATE verdict_history SET {assignment} WHERE {where}", values)
        for (term,) in terms:
            _publish(db, term)


def _publish(db: Database, term: str) -> None:
    """Write the term's outcome to `verdicts`, whose constraints check each verdict on the way."""
    given, last = standing(db, term), _last_id(db)
    sql = "SELECT group_concat(note, ' | ') FROM notes WHERE term = ?"
    (note,) = db.execute(sql, (term,)).fetchone()
    if given:
        rows = [*((each.decision, each.polarity) for each in given[1:]), outcome(given)]
        db.executemany(
            "REPLACE INTO verdicts VALUES (?, ?, ?, ?)", [(term, *row, note) for row in rows]
        )
    else:
        db.execute("DELETE FROM verdicts WHERE term = ?", (term,))
    # The triggers have recorded that as someone's edit in plain SQL, which it was not.
    db.execute("DELETE FROM verdict_history WHERE id > ?", (last,))


def _last_id(db: Database) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM verdict_history").fetchone()[0])
