"""The terms that wait for review, and what a reviewer is shown of each."""

import json
from dataclasses import asdict, dataclass
from typing import Any, Literal

from lexmine.core.errors import ConfigError
from lexmine.core.records import Entry
from lexmine.core.tokens import fold
from lexmine.db.connection import Database
from lexmine.db.lexicon import COLUMNS

Row = dict[str, Any]

SIDE = "iif(decision = 'ambiguous' AND kind = 'opinion', weight, polarity)"
"""An ambiguous term that the corpus puts clearly on one side is on the side of its weight."""

QUEUES = {
    "uncertain": "queue_uncertain",
    "new": "queue_new",
    "own": "queue_own",
    "disputed": "queue_disputed",
    "phrases": "queue_phrases",
    "common": "queue_common",
    "overlap": "(SELECT * FROM decided WHERE origin = 'verdict' AND term NOT IN "
    "(SELECT term FROM answers WHERE reviewer = :reviewer) ORDER BY count DESC, term)",
    "disagreements": "queue_disagreements",
    "contradicted": "queue_contradicted",
    "reviewed": "queue_reviewed",
    "all": "(SELECT * FROM lexicon ORDER BY term != :search, count DESC, term)",
}
"""Each queue's rows, in order."""
DIVIDED = ("uncertain", "new", "own", "disputed", "phrases", "common")
"""The queues in which no two reviewers are offered the same term."""
RESERVED = "SELECT term FROM reservations WHERE reviewer != :reviewer AND expires > datetime('now')"


@dataclass(frozen=True, slots=True, kw_only=True)
class Query:
    """A queue, and the filters on it."""

    queue: str = "uncertain"
    search: str = ""
    length: Literal["", "words", "phrases"] = ""
    sign: Literal["", "positive", "negative"] = ""
    min_count: int = 0
    limit: int = 100
    reviewer: str = ""


def entries(db: Database, query: Query) -> list[Entry]:
    source, values = _filtered(query)
    found = db.execute(f"SELECT {COLUMNS} FROM {source} LIMIT :limit", values)
    return [Entry(*row) for row in found]


def size(db: Database, query: Query) -> int:
    """How many terms there are, whatever the limit.

    The subquery's ORDER BY and LIMIT let SQLite skip the queue's own order, and its columns.
    """
    source, values = _filtered(query)
    sql = f"SELECT count(*) FROM (SELECT 1 FROM {source} ORDER BY 1 LIMIT -1)"
    return int(db.execute(sql, values).fetchone()[0])


def details(db: Database, term: str) -> Row | None:
    """The term's row of `lexicon`, with what the evidence alone says."""
    found = rows(db, "SELECT * FROM lexicon WHERE term = :term", term=term)
    scored = rows(
        db,
        "SELECT model_subjectivity, model_polarity, kind AS model_kind, weight AS fitted_weight "
        "FROM scores WHERE term = :term",
        term=term,
    )
    return found[0] | (scored[0] if scored else {}) if found else None


def feature_ranges(db: Database) -> dict[str, tuple[float, float]]:
    """The usual least and greatest value of each feature, from a sample of about 1,000 terms."""
    sample = db.execute(
        "SELECT evidence FROM scores WHERE rowid % (SELECT max(rowid) / 1000 + 1 FROM scores) = 0"
    )
    columns = zip(*(json.loads(values) for (values,) in sample), strict=False)
    names = dict(db.execute("SELECT position, name FROM features"))
    return {
        names[position]: (values[len(values) // 100], values[-1 - len(values) // 100])
        for position, column in enumerate(columns)
        if position in names and (values := sorted(v for v in column if v is not None))
    }


def rows(db: Database, sql: str, **values: object) -> list[Row]:
    cursor = db.execute(sql, values)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def _filtered(query: Query) -> tuple[str, Row]:
    """What follows FROM, and its parameters."""
    if query.queue not in QUEUES:
        raise ConfigError(f"There is no queue '{query.queue}'. Choose from {', '.join(QUEUES)}.")
    filters = {
        "search": "instr(term, :search)",
        "length": "(words > 1) = (:length = 'phrases')",
        "sign": f"iif(:sign = 'positive', {SIDE} > 0, {SIDE} < 0)",
        "min_count": "count >= :min_count",
    }
    values = asdict(query) | {"search": fold(query.search)}
    where = " AND ".join(sql for name, sql in filters.items() if values[name]) or "1"
    if query.search:
        where = f"({where} OR term = :search)"  # no filter may make a term look missing
    if query.reviewer and query.queue in DIVIDED:
        where += f" AND term NOT IN ({RESERVED})"
    return f"{QUEUES[query.queue]} WHERE {where}", values
