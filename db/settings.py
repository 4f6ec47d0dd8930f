"""The project's remembered values."""

import json
from typing import Any

from lexmine.db.connection import Database


def get(db: Database, name: str) -> Any:
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return json.loads(row[0]) if row else None


def put(db: Database, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
