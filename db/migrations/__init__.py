"""Named migrations, which sqlite-utils applies and records in `_sqlite_migrations`.

Each is `NNN_name.sql`, a folder of such scripts, or `NNN_name.py` with a function `migrate(db)`
of a `sqlite_utils.Database`. Never edit one that is released. Views and triggers hold no data, so
they stand in db/views and are made anew on each upgrade. A database's format version, its
`user_version`, is the number of migrations that it has had.
"""

import re
import sqlite3
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import sqlite_utils

FOLDER = Path(__file__).parent


@cache
def paths() -> list[Path]:
    return sorted(FOLDER.glob("[0-9]*"))


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Apply what is pending. The caller holds one transaction, with foreign keys off."""
    from sqlite_utils import Database, Migrations

    db = Database(connection, recursive_triggers=False, execute_plugins=False)
    views = "\n".join(path.read_text("utf-8") for path in sorted(FOLDER.parent.glob("views/*.sql")))
    migrations = Migrations("lexmine")
    for number, path in enumerate(paths()):
        unrecorded = number == 0 and version > 0  # format 1 kept no record of its one migration
        migrate: Any = partial(_apply, None if unrecorded else path, views)
        migrations(name=path.stem)(migrate)
    db.execute("PRAGMA legacy_alter_table = ON")  # a user's own views may name ours
    _drop(db, views)
    migrations.apply(db)
    _run(db, views)
    db.execute("PRAGMA legacy_alter_table = OFF")
    db.execute(f"PRAGMA user_version = {len(paths())}")


def _apply(path: Path | None, views: str, db: "sqlite_utils.Database") -> None:
    if path is None:
        return
    if path.suffix == ".py":
        import_module(f"{__name__}.{path.stem}").migrate(db)
        return
    for script in sorted(path.glob("*.sql")) or [path]:
        _run(db, script.read_text("utf-8"))
    _drop(db, views)  # the first migration makes some


def _run(db: "sqlite_utils.Database", script: str) -> None:
    """As `executescript`, which takes ten times as long to look for an end at every character."""
    statement = ""
    for part in script.split(";"):
        if sqlite3.complete_statement(statement := f"{statement}{part};"):
            db.execute(statement)
            statement = ""
    db.execute(statement)  # a closing comment, or else an error


def _drop(db: "sqlite_utils.Database", views: str) -> None:
    for kind, name in re.findall(r"^CREATE (VIEW|TRIGGER) (\w+)", views, re.MULTILINE):
        db.execute(f"DROP {kind} IF EXISTS {name}")
