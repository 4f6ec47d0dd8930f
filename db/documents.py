"""Documents, and the sources that hold them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from lexmine.core.records import Document
from lexmine.db.connection import Database, transaction


@dataclass(frozen=True, slots=True)
class Reading:
    """A reading of a file. It has no fingerprint until it has reached the file's end."""

    location: str
    origin: str
    fingerprint: str | None = None
    given: dict[str, Any] = field(default_factory=dict)
    used: dict[str, Any] | None = None


def source_id(db: Database, location: str, origin: str) -> int:
    """The id of a source, which is created if it is new."""
    db.execute("INSERT OR IGNORE INTO sources (location, origin) VALUES (?, ?)", (location, origin))
    return int(db.execute("SELECT id FROM sources WHERE location = ?", (location,)).fetchone()[0])


def hold(db: Database, source: int, documents: Iterable[Document], *, only: bool = False) -> int:
    """Let a source hold these documents, or `only` these. Says how many the project lacked."""
    rows = [_row(document) for document in documents]
    with transaction(db):
        new = db.executemany(
            "INSERT OR IGNORE INTO documents (digest, kind, rating, best, share, date, product, "
            "cues, pros, cons, text) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            rows,
        ).rowcount
        if only:
            kept = {row[0] for row in rows}
            held = db.execute(
                "SELECT id, digest FROM holdings JOIN documents ON id = document_id "
                "WHERE source_id = ?",
                (source,),
            )
            db.executemany(
                "DELETE FROM holdings WHERE source_id = ? AND document_id = ?",
                [(source, document) for document, digest in held if digest not in kept],
            )
        db.executemany(
            "INSERT OR IGNORE INTO holdings "
            "VALUES (?, (SELECT id FROM documents WHERE digest = ?))",
            [(source, row[0]) for row in rows],
        )
    return new


def release(db: Database, source: int, documents: Iterable[Document]) -> None:
    """Let a source no longer hold these documents."""
    with transaction(db):
        db.executemany(
            "DELETE FROM holdings WHERE source_id = ? "
            "AND document_id = (SELECT id FROM documents WHERE digest = ?)",
            [(source, _row(document)[0]) for document in documents],
        )


def last_reading(db: Database, location: str, origin: str) -> Reading:
    """How a file was last read. A new file takes the options of the folder that it came in."""
    sql = "SELECT fingerprint, options FROM sources WHERE location = ? AND options NOT NULL"
    if row := db.execute(sql, (location,)).fetchone():
        return Reading(location, origin, row[0], **json.loads(row[1]))
    sql = "SELECT options FROM sources WHERE origin = ? AND options NOT NULL ORDER BY id LIMIT 1"
    row = db.execute(sql, (origin,)).fetchone()
    return Reading(location, origin, given=json.loads(row[0])["given"] if row else {})


def note_reading(db: Database, reading: Reading) -> int:
    """Record how a file is read, and give its source's id."""
    options = json.dumps({"given": reading.given, "used": reading.used})
    with transaction(db):
        source = source_id(db, reading.location, reading.origin)
        sql = "UPDATE sources SET fingerprint = ?, options = ? WHERE id = ?"
        db.execute(sql, (reading.fingerprint, options, source))
    return source


def _row(document: Document) -> tuple[object, ...]:
    """All that bears on the lexicon is in the digest, so which copy came first does not matter."""
    pros, cons = ("\n".join(i.text for i in items) for items in (document.pros, document.cons))
    identity = f"{document.text}\0{pros}\0{cons}\0{document.share}\0{document.kind}"
    return (
        blake2b(identity.encode(), digest_size=16).digest(),
        document.kind,
        document.rating,
        document.best,
        document.share,
        document.date,
        document.product,
        " ".join(item.cue for item in document.pros + document.cons),
        pros,
        cons,
        document.text,
    )
