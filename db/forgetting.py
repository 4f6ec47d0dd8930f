"""Removing sources. Their pages go with them, and so does each document that no other holds."""

import os

from lexmine.db.connection import Database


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
