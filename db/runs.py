"""The record of each run."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from lexmine.db.connection import Database, transaction

Outcome = Literal["success", "partial", "failure", "stopped"]


@dataclass(slots=True)
class Run:
    """What one command did. Stages count their outcomes by name, and list what failed."""

    id: int
    counts: Counter[str] = field(default_factory=Counter)
    seconds: dict[str, float] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)

    @property
    def outcome(self) -> Outcome:
        """Of a run that reached its end. It failed if it has errors and did nothing else."""
        if not self.errors:
            return "success"
        return "partial" if self.counts.total() else "failure"


@dataclass(frozen=True, slots=True)
class PastRun:
    """A run as it is recorded. Its new terms are those still in the lexicon, commonest first."""

    id: int
    command: str
    started: str
    finished: str | None
    outcome: Outcome | Literal["running"]
    job: dict[str, Any]
    counts: dict[str, int]
    seconds: dict[str, float]
    errors: list[str]
    new_terms: list[str]


def start(db: Database, command: str, job: object) -> Run:
    """Record a new run. The caller holds the lock, so any unfinished run is a dead one."""
    with transaction(db):
        db.execute("UPDATE runs SET outcome = 'stopped' WHERE outcome IS NULL")
        sql = "INSERT INTO runs (command, job) VALUES (?, ?) RETURNING id"
        return Run(db.execute(sql, (command, json.dumps(job))).fetchone()[0])


def amend(db: Database, run: Run, job: object) -> None:
    db.execute("UPDATE runs SET job = ? WHERE id = ?", (json.dumps(job), run.id))


def finish(db: Database, run: Run, outcome: Outcome) -> None:
    db.execute(
        "UPDATE runs SET finished = datetime('now'), outcome = ?, counts = ?, seconds = ?, "
        "errors = ? WHERE id = ?",
        (outcome, *map(json.dumps, (run.counts, run.seconds, run.errors)), run.id),
    )


def recent(db: Database, count: int) -> list[PastRun]:
    """The latest runs, the latest first."""
    rows = db.execute(
        "SELECT id, command, started, finished, coalesce(outcome, 'running'), "
        "job, counts, seconds, errors FROM runs ORDER BY id DESC LIMIT ?",
        (count,),
    ).fetchall()
    terms: dict[int, list[str]] = {row[0]: [] for row in rows}
    sql = "SELECT first_run, term FROM lexicon WHERE confident AND first_run >= ? "
    for run, term in db.execute(sql + "ORDER BY count DESC, term", (min(terms, default=None),)):
        terms.setdefault(run, []).append(term)
    values: list[list[Any]] = [[*row[:5], *map(json.loads, row[5:]), terms[row[0]]] for row in rows]
    return [PastRun(*each) for each in values]
