"""Named migrations, which sqlite-utils applies and records in `_sqlite_migrations`.

Each is `NNN_name.sql`, a folder of such scripts, or `NNN_name.py` with a function `migrate(db)`
of a `sqlite_utils.Database`, which it imports for type checking only. Never edit one that is
released. Views and triggers hold no data, so they stand in db/views and are made anew on each
upgrade. A database's format version, its `user_version`, is the number of migrations it has had.
"""

import re
import sqlite3
import sys
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from threading import Lock, get_ident
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import sqlite_utils

FOLDER = Path(__file__).parent
_importing = Lock()


@cache
def paths() -> list[Path]:
    return sorted(FOLDER.glob("[0-9]*"))


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Apply what is pending. The caller holds one transaction, with foreign keys off."""
    with _importing:
        library = _sqlite_utils()
    db = library.Database(connection, recursive_triggers=False, execute_plugins=False)
    views = "\n".join(path.read_text("utf-8") for path in sorted(FOLDER.parent.glob("views/*.sql")))
    migrations = library.Migrations("lexmine")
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


@cache
def _sqlite_utils() -> ModuleType:
    """A private copy, without the pandas and NumPy that it would spend a second on importing.

    A program that imports sqlite-utils later gets its own, which knows their types.
    """
    if "sqlite_utils" in sys.modules:
        return import_module("sqlite_utils")
    sys.meta_path = [finder := _Hiding("pandas", "numpy"), *sys.meta_path]
    try:
        return import_module("sqlite_utils")
    finally:
        sys.meta_path = [each for each in sys.meta_path if each is not finder]
        for name in [name for name in [*sys.modules] if name.split(".")[0] == "sqlite_utils"]:
            del sys.modules[name]


class _Hiding:
    """An import finder that makes packages look absent, to the current thread alone."""

    def __init__(self, *packages: str) -> None:
        self._packages, self._thread = packages, get_ident()

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name in self._packages and get_ident() == self._thread:
            raise ModuleNotFoundError(name)
