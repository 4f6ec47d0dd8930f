"""Documents, and the sources that hold them."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from pathlib import PurePath

from lexmine.core.records import Document, DocumentKind
from lexmine.db import positions
from lexmine.db.connection import Database, transaction
from lexmine.db.copies import COLUMNS, Arrival, Known, Row, identify, load
from lexmine.db.identity import digest, hashed
from lexmine.db.matching import CopyMatcher

BATCH = 2000
_PLACES = ", ".join("?" * len(Row._fields))
_INSERT = f"INSERT INTO documents (id, digest, {COLUMNS}) VALUES (?, ?, {_PLACES})"
_OWN = "own_rating, own_best, own_worst"
_HOLD = (
    f"INSERT INTO holdings (source_id, document_id, key, {_OWN}) VALUES (?, ?, ?, ?, ?, ?) "
    f"ON CONFLICT DO UPDATE SET (missing, key, {_OWN}) = (0, ?3, ?4, ?5, ?6) "
    f"WHERE (missing, key, {_OWN}) IS NOT (0, ?3, ?4, ?5, ?6)"
)


@dataclass(frozen=True, slots=True)
class Held:
    """How many documents a reading added, how many it corrected, and how many it found gone."""

    new: int
    changed: int
    missing: int


def source_id(db: Database, location: str, origin: str) -> int:
    """The id of a source, which is created if it is new."""
    db.execute("INSERT OR IGNORE INTO sources (location, origin) VALUES (?, ?)", (location, origin))
    return int(db.execute("SELECT id FROM sources WHERE location = ?", (location,)).fetchone()[0])


def hold(db: Database, source: int, documents: Iterable[Document], *, reread: bool = False) -> Held:
    """Store all that a source now shows, in its order, or nothing if reading it fails.

    A document that the project has is not added again, and a corrected one replaces its earlier
    self. What the source no longer shows stays, marked `missing`. With `reread`, the source is as
    it was and only the way of reading it has changed, so this reading replaces the last one.
    """
    new = changed = 0
    with transaction(db):
        last, rows = _last_id(db), map(_row, documents)
        matcher, ids = CopyMatcher(db, source, last), count(last + 1)
        while part := list(islice(rows, BATCH)):
            batch = matcher.match(part)
            added = [each for each in batch if each.known is None]
            _add(db, source, added, ids)
            new += len(added)
            held = []
            for each in batch:
                if known := each.known:
                    row, each.number = each.row, known.id
                    if row != known.row:
                        each.number = _update(db, known, _merged(each, known, source), ids)
                        changed += each.number != known.id
                    held.append((source, each.number, each.key, row.rating, row.best, row.worst))
            db.executemany(_HOLD, held)
            if not matcher.is_file:
                positions.store(db, source, batch)
        sql = "SELECT document_id FROM holdings WHERE source_id = ? AND document_id <= ?"
        shown = db.execute(f"{sql} AND NOT missing", (source, last))
        gone = [(source, number) for (number,) in shown if number not in matcher.matched]
        change = "DELETE FROM holdings" if reread else "UPDATE holdings SET missing = 1"
        db.executemany(f"{change} WHERE source_id = ? AND document_id = ?", gone)
    return Held(new, changed, len(gone))


def rescale(db: Database, numbers: Iterable[int], best: float, worst: float = 0) -> None:
    """Put the ratings of these documents on another scale."""
    with transaction(db):
        ids = count(_last_id(db) + 1)
        for known in [load(db, number) for number in numbers]:
            db.execute(
                "UPDATE holdings SET own_best = ?, own_worst = ? "
                "WHERE document_id = ? AND own_rating NOT NULL",
                (best, worst, known.id),
            )
            _rate(db, known, ids, known.row.rating, best, worst)


def restore_ratings(db: Database) -> None:
    """After sources are removed: a rating that only they gave yields to a remaining source's."""
    with transaction(db):
        ids = count(_last_id(db) + 1)
        for number, *rating, _ in db.execute(
            f"SELECT id, {_OWN}, max(iif(own_rating IS NULL, 0, source_id)) FROM documents "
            "JOIN holdings ON document_id = id WHERE rating NOT NULL GROUP BY id "
            f"HAVING NOT total((rating, best, worst) IS ({_OWN}))"
        ).fetchall():
            _rate(db, load(db, number), ids, *rating)


def drop_missing(db: Database, source: int, kind: DocumentKind | None = None) -> int:
    """Let go of the documents, or those of one kind, that a source no longer shows."""
    return db.execute(
        "DELETE FROM holdings WHERE source_id = ?1 AND missing "
        "AND (?2 IS NULL OR ?2 = (SELECT kind FROM documents WHERE id = document_id))",
        (source, kind),
    ).rowcount


def drop_missing_rows(db: Database, path: str | None = None) -> int:
    """The same for a file of reviews, for those in a folder, or for all."""
    files = db.execute("SELECT id, location FROM sources WHERE options NOT NULL").fetchall()
    within = [n for n, name in files if path is None or PurePath(name).is_relative_to(path)]
    return sum(drop_missing(db, source) for source in within)


def _last_id(db: Database) -> int:
    sql = "SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'documents'"
    return int(db.execute(sql).fetchone()[0])


def _row(document: Document) -> tuple[Row, int | None]:
    """With a hash of the id that it has in its source."""
    pros = cons = cues = ""
    if items := document.pros + document.cons:
        pros = "\n".join([item.text for item in document.pros])
        cons = "\n".join([item.text for item in document.cons])
        cues = " ".join([item.cue for item in items])
    rated = _rated(document.rating, document.best, document.worst)
    about = document.date, document.product, hashed(document.author) if document.author else None
    row = Row._make((document.kind, document.text, pros, cons, cues, *rated, *about))
    return row, hashed(document.key) if document.key else None


def _add(db: Database, source: int, arrivals: list[Arrival], ids: Iterator[int]) -> None:
    if not arrivals:
        return
    for each in arrivals:
        each.number = next(ids)
    db.executemany(_INSERT, [_stored(a.number, a.identity.signature, a.row) for a in arrivals])
    db.execute(
        f"INSERT INTO holdings (source_id, document_id, key, {_OWN}) "
        "SELECT ?, d.id, value, rating, best, worst FROM json_each(?) CROSS JOIN documents d "
        "ON d.id = ? + json_each.key",
        (source, json.dumps([each.key for each in arrivals]), arrivals[0].number),
    )


def _merged(arrival: Arrival, known: Known, source: int) -> Row:
    """The newer copy, but never less of a text, nor less than another source has told."""
    new, old, ours, theirs = arrival.row, known.row, arrival.identity, known.identity
    shared = known.holders != {source}
    if theirs.wording.startswith(ours.wording) and (shared or ours.teaser):
        new = new._replace(text=old.text, pros=old.pros, cons=old.cons, cues=old.cues)
    if not shared:
        return new
    return Row._make(was if now is None else now for now, was in zip(new, old, strict=True))


def _update(db: Database, known: Known, row: Row, ids: Iterator[int]) -> int:
    """Give the document's id: a new one if it has changed, as mining looks only at new ids."""
    if row == known.row:
        return known.id
    if (row[:5], row.share) == (known.row[:5], known.row.share):
        sql = f"UPDATE documents SET ({COLUMNS}) = ({_PLACES}) WHERE id = ?"
        db.execute(sql, (*row, known.id))
        return known.id
    db.execute(_INSERT, _stored(number := next(ids), identify(row).signature, row))
    db.execute("UPDATE holdings SET document_id = ? WHERE document_id = ?", (number, known.id))
    db.execute("DELETE FROM documents WHERE id = ?", (known.id,))
    return number


def _rate(
    db: Database,
    known: Known,
    ids: Iterator[int],
    rating: float | None,
    best: float | None,
    worst: float | None,
) -> None:
    rating, best, worst, share = _rated(rating, best, worst or 0)
    _update(db, known, known.row._replace(rating=rating, best=best, worst=worst, share=share), ids)


@lru_cache(maxsize=4096)
def _rated(rating: float | None, best: float | None, worst: float) -> tuple[float | None, ...]:
    share = Document(rating=rating, best=best, worst=worst).share
    return rating, best, None if best is None else worst, share


def _stored(number: int, signature: int, row: Row) -> tuple[object, ...]:
    return number, digest(signature, row.text, row.pros, row.cons, row.share, number), *row
