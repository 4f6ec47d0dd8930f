"""Opening a project's database, and writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lexmine.core.errors import BusyError, DatabaseError

Database = sqlite3.Connection

APPLICATION_ID = int.from_bytes(b"lxmn")
WAIT = 30.0
"""Seconds to wait for another program's write to end."""

MIGRATIONS = (Path(__file__).parent / "schema",)
"""Folders of SQL. A database's `user_version` says how many of them it has had."""


def connect(path: Path, *, create: bool = False) -> Database:
    """Open a project, bringing it up to this release's format."""
    if not create and not path.exists():
        raise DatabaseError(f"{path} does not exist. `lexmine run {path} SOURCE` starts a project.")
    with explained(path):
        db = sqlite3.connect(path, timeout=WAIT, isolation_level=None)
        try:
            _migrate(db, path)
        except BaseException:
            db.close()
            raise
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


def _migrate(db: Database, path: Path) -> None:
    if _version(db, path) == len(MIGRATIONS):
        return
    db.execute("PRAGMA page_size = 16384")
    db.execute("PRAGMA journal_mode = WAL")
    with transaction(db):
        for folder in MIGRATIONS[_version(db, path) :]:
            for script in sorted(folder.glob("*.sql")):
                _run_script(db, script.read_text("utf-8"))
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(db: Database, path: Path) -> int:
    owner, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise DatabaseError(f"{path} is a SQLite database, but not a lexmine project.")
    if version > len(MIGRATIONS):
        raise DatabaseError(f"{path} was written by a newer lexmine. Upgrade lexmine to open it.")
    return int(version)


def _run_script(db: Database, script: str) -> None:
    """Like `executescript`, which would commit the open transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            db.execute(statement)
            statement = ""
