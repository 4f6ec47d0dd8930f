"""Opening a project's database, and writing to it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lexmine.core.errors import BusyError, DatabaseError
from lexmine.db import migrations

Database = sqlite3.Connection

APPLICATION_ID = int.from_bytes(b"lxmn")
WAIT = 30.0
"""Seconds to wait for another program's write to end."""


def connect(path: Path, *, create: bool = False) -> Database:
    """Open a project, bringing it up to this release's format."""
    if not create and not path.exists():
        raise DatabaseError(f"{path} does not exist. `lexmine run {path} SOURCE` starts a project.")
    with explained(path):
        read_only = path.exists() and not all(os.access(p, os.W_OK) for p in (path, path.parent))
        db = _read_only(path) if read_only else _opened(path)
        try:
            _upgrade(db, path)
        except BaseException:
            db.close()
            raise
        db.execute(f"PRAGMA query_only = {read_only}")
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA cache_size = -32000")  # KiB
        return db


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    """All or nothing. It takes the write lock at once, so a reviewer's write cannot fail it."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    finally:
        db.rollback()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's complaints about the file into errors that say what to do."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY:
                raise BusyError(
                    f"{path} stayed locked for {WAIT:.0f} seconds. If it is open in a SQLite "
                    "browser, write or revert the unsaved edits there, then run again."
                ) from error
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                problem = "could not be written. Free some disk space and run again"
            case sqlite3.SQLITE_CORRUPT:
                problem = "is damaged. Restore a copy, or try `.recover` in the sqlite3 shell"
            case sqlite3.SQLITE_NOTADB:
                problem = "is not a lexmine database. The database is the first argument"
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY:
                problem = "cannot be opened. Check that its folder exists and can be written"
            case _:
                raise
        raise DatabaseError(f"{path} {problem} (SQLite: {error}).") from error


def _opened(name: Path | str, *, uri: bool = False) -> Database:
    return sqlite3.connect(name, timeout=WAIT, isolation_level=None, uri=uri)


def _read_only(path: Path) -> Database:
    """SQLite reads without writing only if it has a log to share, or is told that none will come.

    A project of an earlier format is copied to a temporary file, so that it can be upgraded there.
    """
    path = path.resolve()
    mode = "mode=ro" if Path(f"{path}-shm").exists() else "immutable=1"
    db = _opened(f"{path.as_uri()}?{mode}", uri=True)
    if _version(db, path) == len(migrations.paths()):
        return db
    with closing(db):
        db.backup(copy := _opened(""))
    return copy


def _upgrade(db: Database, path: Path) -> None:
    """All pending migrations are one transaction, so a killed upgrade changes nothing."""
    if _version(db, path) == len(migrations.paths()):
        return
    db.execute("PRAGMA page_size = 16384")
    db.execute("PRAGMA journal_mode = WAL")
    with transaction(db):
        migrations.upgrade(db, _version(db, path))
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        scrubbed = db.execute("DELETE FROM settings WHERE name = 'vacuum'").rowcount
    if scrubbed:  # a migration removed secrets, of which free pages hold copies
        db.execute("VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _version(db: Database, path: Path) -> int:
    owner, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise DatabaseError(f"{path} is a SQLite database, but not a lexmine project.")
    if version > len(migrations.paths()):
        raise DatabaseError(f"{path} was written by a newer lexmine. Upgrade lexmine to open it.")
    return int(version)
