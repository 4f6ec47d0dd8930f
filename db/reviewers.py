"""A team of reviewers: who is offered which terms, what each has said, and how far they agree."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from lexmine.db.connection import Database, transaction
from lexmine.db.queues import RESERVED, Row, rows

MINUTES = 15
"""How long the terms on a reviewer's page are kept from the others."""


def reserve(db: Database, reviewer: str, terms: Sequence[str]) -> set[str]:
    """Reserve these terms in place of the reviewer's earlier ones. Returns those that others hold.

    Reviewing goes on without reservations while the database cannot be written.
    """
    db.execute("PRAGMA busy_timeout = 200")
    with suppress(sqlite3.OperationalError), transaction(db):
        sql = "DELETE FROM reservations WHERE reviewer = ? OR expires <= datetime('now')"
        db.execute(sql, (reviewer,))
        db.executemany(
            "INSERT OR IGNORE INTO reservations VALUES (?, ?, datetime('now', ?))",
            [(term, reviewer, f"{MINUTES} minutes") for term in terms],
        )
    return {term for (term,) in db.execute(RESERVED, {"reviewer": reviewer})}


def on_term(db: Database, term: str) -> Row:
    """The rows of a term in each of three tables, the earliest first."""
    tables = {"verdicts": "standing_verdicts", "notes": "notes", "history": "verdict_history"}
    return {
        name: rows(db, f"SELECT * FROM {table} WHERE term = :term ORDER BY id", term=term)
        for name, table in tables.items()
    }


def agreement(db: Database) -> list[Row]:
    """For each pair of named reviewers, on the terms that both judged. Settling does not count."""
    said: dict[str, dict[str, str]] = defaultdict(dict)
    for reviewer, term, answer, _ in db.execute(
        "SELECT reviewer, term, answer, max(id) FROM answers WHERE reviewer != '' AND NOT settles "
        "GROUP BY reviewer, term ORDER BY reviewer"
    ):
        if answer != "withdrawn":
            said[reviewer][term] = answer
    return [
        {
            "reviewers": [one, other],
            "terms": len(pairs),
            "same": sum(a == b for a, b in pairs),
            "kappa": kappa(pairs),
        }
        for one, other in combinations(said, 2)
        if (pairs := [(a, said[other][t]) for t, a in said[one].items() if t in said[other]])
    ]


def kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Cohen's (1960): (observed - chance) / (1 - chance). None if all answers are the same."""
    first, second = (Counter(answers) for answers in zip(*pairs, strict=True))
    chance = sum(count * second[answer] for answer, count in first.items()) / len(pairs) ** 2
    observed = sum(a == b for a, b in pairs) / len(pairs)
    return (observed - chance) / (1 - chance) if chance < 1 else None
