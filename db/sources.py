"""How files of reviews were read: their options, and the scales of their ratings."""

import json
from dataclasses import dataclass, field
from typing import Any

from lexmine.db import documents
from lexmine.db.connection import Database, transaction

Options = list[dict[str, Any]]
"""The options for a file, or for each of its sheets that has been named."""


@dataclass(frozen=True, slots=True)
class FileState:
    """A file as it was read. `used` is `given` laid over the job's columns."""

    location: str
    origin: str
    fingerprint: str | None = None
    given: Options = field(default_factory=lambda: [{}])
    used: Options | None = None
    guessed: bool = False
    """Whether its scale was taken from the numbers of its ratings alone."""


@dataclass(frozen=True, slots=True)
class FileScale:
    """The scale that most of a file's last thousand ratings have, and how many have it."""

    source: int
    guessed: bool
    worst: float
    best: float
    ratings: int


def last_state(db: Database, location: str, origin: str) -> FileState:
    """How a file was last read. A new file takes the options of most files in its folder."""
    sql = "SELECT fingerprint, options FROM sources WHERE location = ? AND options NOT NULL"
    if row := db.execute(sql, (location,)).fetchone():
        kept = json.loads(row[1])
        given, used = _listed(kept["given"]), _listed(kept["used"])
        return FileState(location, origin, row[0], given, used, kept.get("guessed", False))
    row = db.execute(
        "SELECT json_extract(options, '$.given') FROM sources WHERE origin = ? "
        "AND options NOT NULL GROUP BY 1 ORDER BY count(*) DESC, min(id) LIMIT 1",
        (origin,),
    ).fetchone()
    return FileState(location, origin, given=_listed(json.loads(row[0]) if row else {}))


def put_state(db: Database, state: FileState) -> int:
    """Record how a file is read, and give its source's id."""
    options = json.dumps({"given": state.given, "used": state.used, "guessed": state.guessed})
    with transaction(db):
        source = documents.source_id(db, state.location, state.origin)
        sql = "UPDATE sources SET fingerprint = ?, options = ? WHERE id = ?"
        db.execute(sql, (state.fingerprint, options, source))
    return source


def files(db: Database) -> list[tuple[str, str]]:
    """The location and origin of each file of reviews."""
    return db.execute("SELECT location, origin FROM sources WHERE options NOT NULL").fetchall()


def scale(db: Database, location: str) -> FileScale | None:
    """None for a file of thumbs, or of no ratings."""
    row = db.execute(
        "SELECT *, count(*) FROM ("
        "  SELECT id, json_extract(options, '$.guessed') IS 1, own_worst, own_best"
        "  FROM sources JOIN holdings ON source_id = id WHERE location = ?"
        "  AND own_rating NOT NULL ORDER BY document_id DESC LIMIT 1000"
        ") GROUP BY own_worst, own_best ORDER BY count(*) DESC LIMIT 1",
        (location,),
    ).fetchone()
    return FileScale(*row) if row and max(row[2:4]) > 1 else None


def rescale(db: Database, old: FileScale, worst: float, best: float) -> None:
    sql = "SELECT document_id FROM holdings WHERE (source_id, own_worst, own_best) = (?, ?, ?)"
    found = db.execute(sql, (old.source, old.worst, old.best)).fetchall()
    documents.rescale(db, [number for (number,) in found], best, worst)


def _listed(options: Any) -> Options:
    """Format 1 stored one set of options."""
    return options if isinstance(options, list) else [options]
