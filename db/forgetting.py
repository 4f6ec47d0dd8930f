"""Removing sources. Their pages go with them, and so does each document that no other holds."""

import json
import os
from collections.abc import Iterable

from lexmine.db import topics
from lexmine.db.connection import Database, transaction

_KNOWN = "(SELECT term FROM candidates UNION SELECT term FROM lexicon)"


def site(db: Database, name: str) -> int:
    """Each of these says how many rows it found. A wait that the site asked for is kept."""
    db.execute("UPDATE sites SET warning = NULL WHERE site = ?", (name,))
    return origin(db, name) + db.execute("DELETE FROM frontier WHERE site = ?", (name,)).rowcount


def origin(db: Database, name: str) -> int:
    return db.execute("DELETE FROM sources WHERE origin = ?", (name,)).rowcount


def page(db: Database, url: str) -> int:
    """The frontier keeps the URL, so that no link leads to it again."""
    barred = db.execute(
        "UPDATE frontier SET outcome = 'forgotten', due = NULL, visited = NULL, etag = NULL, "
        "modified = NULL WHERE url = ?",
        (url,),
    )
    return barred.rowcount + db.execute("DELETE FROM sources WHERE location = ?", (url,)).rowcount


def path(db: Database, name: str) -> int:
    """A file, or all in a folder."""
    return db.execute(
        "DELETE FROM sources WHERE ?1 IN (location, origin) "
        "OR ?2 IN (substr(location, 1, length(?2)), substr(origin, 1, length(?2)))",
        (name, name.rstrip(os.sep) + os.sep),
    ).rowcount


def provider(db: Database, name: str) -> int:
    """Its snippets and counts. The pages that searches found go with the last provider."""
    asked = db.execute("DELETE FROM queries WHERE provider = ?", (name,)).rowcount
    counted = db.execute("DELETE FROM hits WHERE provider = ?", (name,)).rowcount
    if asked and not db.execute("SELECT 1 FROM queries").fetchone():
        found = "FROM frontier WHERE role = 'single'"
        db.execute(f"DELETE FROM sources WHERE location IN (SELECT url {found})")
        db.execute(f"DELETE {found}")
    return asked + counted + (asked and origin(db, name))


def documents(db: Database) -> int:
    """How many documents there are."""
    return int(db.execute("SELECT count(*) FROM documents").fetchone()[0])


def clear_mining(db: Database) -> None:
    """Drop all that mining made of the documents, so that the next `score` starts afresh."""
    for table in ("passages", "vocabulary", "candidates", "mentions"):
        db.execute(f"DELETE FROM {table}")
    topics.clear(db)
    db.execute("DELETE FROM category_scores")
    stages = "'tokenised', 'mined', 'described', 'scored', 'categorised', 'usage'"
    db.execute(f"DELETE FROM settings WHERE name IN ({stages})")


def clear_history(db: Database, sources: Iterable[str], names: Iterable[str]) -> None:
    """Take sources out of past runs' jobs, and drop the errors that hold one of these names."""
    gone, names = set(sources), [*names]
    for run, job, errors in db.execute("SELECT id, job, errors FROM runs").fetchall():
        job, errors = json.loads(job), json.loads(errors)
        if "sources" in job:
            job["sources"] = [source for source in job["sources"] if source not in gone]
        errors = [error for error in errors if not any(name in error for name in names)]
        sql = "UPDATE runs SET job = ?, errors = ? WHERE id = ?"
        db.execute(sql, (json.dumps(job), json.dumps(errors), run))


def clear_unused_terms(db: Database, markers: Iterable[str]) -> None:
    """Drop the vectors, dates, hit counts and model's labels of terms that the project has lost."""
    with transaction(db):
        db.execute("DELETE FROM model_labels WHERE term NOT IN (SELECT term FROM candidates)")
        for table in ("encodings", "discoveries", "model_answers"):
            db.execute(f"DELETE FROM {table} WHERE term NOT IN {_KNOWN}")
        db.execute(
            "DELETE FROM hits WHERE NOT EXISTS (SELECT 1 FROM json_each(?) "
            "WHERE query || ' ' = value OR substr(query, 1, length(value)) = value "
            f"AND substr(query, length(value) + 1) IN {_KNOWN})",
            (json.dumps(["", *(f"{marker} " for marker in markers)]),),
        )


def releases_with_unused_terms(db: Database) -> list[str]:
    """The releases that list a mined term which the project no longer holds."""
    sql = (
        "SELECT name FROM releases WHERE id IN (SELECT release_id FROM release_entries "
        f"WHERE origin IN ('mined', 'model') AND term NOT IN {_KNOWN}) ORDER BY id"
    )
    return [name for (name,) in db.execute(sql)]


def compact(db: Database) -> bool:
    """Rewrite the file without its deleted content, and empty the write-ahead log.

    False if another program is in the middle of a read, which keeps the old pages.
    """
    db.execute("VACUUM")
    return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
