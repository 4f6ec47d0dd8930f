"""People's verdicts."""

import sqlite3
from dataclasses import astuple, dataclass

from lexmine.core.errors import InputError
from lexmine.core.records import Decision, Label
from lexmine.core.tokens import fold
from lexmine.db.connection import Database, transaction


@dataclass(frozen=True, slots=True)
class Verdict:
    """A person's decision on a term. Without a polarity, an accepted term keeps the one it has."""

    term: str
    decision: Decision
    polarity: float | None = None
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Previous:
    """All that `restore` needs to undo a change to one term."""

    term: str
    verdict: Verdict | None = None
    overruled: float | None = None


def attend(db: Database) -> None:
    """Suit a connection to a person at the keyboard: wait briefly, and write through to disk."""
    db.execute("PRAGMA busy_timeout = 1000")
    db.execute("PRAGMA synchronous = FULL")


def verdicts(db: Database) -> list[Verdict]:
    rows = db.execute("SELECT term, decision, polarity, note FROM verdicts ORDER BY term")
    return [Verdict(*row) for row in rows]


def labels(db: Database) -> list[Label]:
    """The verdicts, to train on."""
    rows = db.execute(
        "SELECT term, decision, polarity, pos FROM decided WHERE origin = 'verdict' ORDER BY term"
    )
    return [Label(term, decision, sign, pos, "verdict") for term, decision, sign, pos in rows]


def give(db: Database, verdict: Verdict) -> Previous:
    """Store a verdict in place of any earlier one, whose note stays unless a new one is given."""
    with transaction(db):
        previous = _previous(db, verdict.term)
        earlier = previous.verdict or Verdict(previous.term, "ambiguous")
        polarity = earlier.polarity if verdict.polarity is None else verdict.polarity
        note = earlier.note if verdict.note is None else verdict.note.strip() or None
        _write(db, Verdict(previous.term, verdict.decision, polarity, note))
    return previous


def withdraw(db: Database, term: str) -> Previous:
    with transaction(db):
        previous = _previous(db, term)
        db.execute("DELETE FROM verdicts WHERE term = ?", (previous.term,))
    return previous


def restore(db: Database, previous: Previous) -> None:
    with transaction(db):
        withdraw(db, previous.term)
        if previous.verdict:
            _write(db, previous.verdict)
            db.execute(
                "UPDATE overruled SET conflict = ? WHERE term = ?",
                (previous.overruled or 0.0, previous.term),
            )


def _previous(db: Database, term: str) -> Previous:
    row = db.execute(
        "SELECT term, decision, polarity, note, conflict "
        "FROM verdicts LEFT JOIN overruled USING (term) WHERE term = ?",
        (fold(term),),
    ).fetchone()
    return Previous(row[0], Verdict(*row[:4]), row[4]) if row else Previous(fold(term))


def _write(db: Database, verdict: Verdict) -> None:
    try:
        db.execute("REPLACE INTO verdicts VALUES (?, ?, ?, ?)", astuple(verdict))
    except sqlite3.IntegrityError as error:
        reason = str(error).removeprefix("CHECK constraint failed: ")
        raise InputError(f"The verdict on '{verdict.term}' is refused: {reason}.") from error
