"""The record of each run."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from lexmine.db.connection import Database, transaction

Outcome = Literal["success", "partial", "failure", "stopped"]


@dataclass(slots=True)
class Run:
    """What one command did. Stages count their outcomes by name, and list what failed."""

    id: int
    counts: Counter[str] = field(default_factory=Counter)
    seconds: dict[str, float] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)


def start(db: Database, command: str, job: object) -> Run:
    """Record a new run. The caller holds the lock, so any unfinished run is a dead one."""
    with transaction(db):
        db.execute("UPDATE runs SET outcome = 'stopped' WHERE outcome IS NULL")
        sql = "INSERT INTO runs (command, job) VALUES (?, ?) RETURNING id"
        return Run(db.execute(sql, (command, json.dumps(job))).fetchone()[0])


def finish(db: Database, run: Run, outcome: Outcome) -> None:
    db.execute(
        "UPDATE runs SET finished = datetime('now'), outcome = ?, counts = ?, seconds = ?, "
        "errors = ? WHERE id = ?",
        (outcome, *map(json.dumps, (run.counts, run.seconds, run.errors)), run.id),
    )
