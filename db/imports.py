"""Imported lexicons: what each file says, and what they say together."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from lexmine.core.errors import ConfigError
from lexmine.core.records import Decision
from lexmine.db import settings
from lexmine.db.bulk import insert
from lexmine.db.connection import Database, transaction

# A wildcard also counts for each candidate that it covers. Later rows win: those of later files,
# and within a file longer wildcards, then exact terms.
_IMPORTED = """
SELECT e.term, wildcard, name, pos, decision, polarity, categories, file_id, 1e9 AS closeness
FROM import_entries e JOIN import_files f ON f.id = file_id
UNION ALL
SELECT c.term, 0, name, e.pos, decision, polarity, categories, file_id, length(e.term)
FROM import_entries e JOIN import_files f ON f.id = file_id
CROSS JOIN candidates c ON c.term >= e.term AND c.term < e.term || char(1114111)
WHERE wildcard AND c.rejected IS NULL AND instr(substr(c.term, length(e.term) + 1), ' ') = 0
ORDER BY file_id, closeness
"""


@dataclass(frozen=True, slots=True)
class ImportedTerm:
    """What a file says of one term. With no decision, it gives the term categories only.

    An objective term with a polarity is a polar fact.
    """

    term: str
    decision: Decision | None
    polarity: float = 0.0
    pos: str = ""
    categories: tuple[str, ...] = ()
    wildcard: bool = False


def store(db: Database, path: Path, format: str, terms: Iterable[ImportedTerm]) -> None:
    """Keep what a file says, in place of any earlier import of that file. `resolve` must follow."""
    where = str(path.resolve())
    db.execute("DELETE FROM import_files WHERE path = ?", (where,))
    sql = "INSERT INTO import_files (path, name, format) VALUES (?, ?, ?)"
    file = db.execute(sql, (where, path.name, format)).lastrowid
    rows = (
        (c.term, c.wildcard, file, c.pos, c.decision, c.polarity, _json(c.categories))
        for c in terms
    )
    insert(db, "import_entries", rows)


def remove(db: Database, path: Path) -> None:
    """Drop a file, given by its path or its name alone. `resolve` must follow."""
    for column, value in (("path", path.resolve()), ("name", path)):
        sql = f"DELETE FROM import_files WHERE {column} = ? RETURNING path"
        found = [name for (name,) in db.execute(sql, (str(value),))]
        if len(found) > 1:
            raise ConfigError(f"Which {path}? Give its path: {' or '.join(found)}.")
        if found:
            return
    known = ", ".join(name for (name,) in db.execute("SELECT name FROM import_files"))
    raise ConfigError(f"{path} has not been imported. There are: {known or 'none'}.")


def overruled(db: Database, path: Path) -> int:
    """On how many terms a file reverses or changes the decision of an earlier one."""
    sql = """
    SELECT count(DISTINCT new.term) FROM import_entries new
    JOIN import_entries old USING (term, wildcard)
    WHERE new.file_id = (SELECT id FROM import_files WHERE path = ?) AND old.file_id < new.file_id
      AND (old.decision != new.decision OR old.polarity * new.polarity < 0)
    """
    return int(db.execute(sql, (str(path.resolve()),)).fetchone()[0])


def resolve(db: Database) -> None:
    """Rewrite `imports` and `import_extras`. Categories add up; the last decision stands."""
    with transaction(db):
        rows: dict[tuple[str, int], tuple[Any, ...]] = {}
        for term, wildcard, *said, categories, _, _ in db.execute(_IMPORTED):
            if earlier := rows.get((term, wildcard)):
                categories = _json(json.loads(earlier[-1]) + json.loads(categories))
                said = said if said[2] else list(earlier[:-1])
            rows[term, wildcard] = (*said, categories)
        db.execute("DELETE FROM imports")
        db.execute("DELETE FROM import_extras")
        decided = (
            (term, *row) for (term, wildcard), row in rows.items() if row[2] and not wildcard
        )
        insert(db, "imports", decided)
        insert(
            db, "import_extras", ((*key, *row) for key, row in rows.items() if key[1] or not row[2])
        )
        settings.put(db, "expanded", _candidates(db))


def expand_wildcards(db: Database) -> None:
    """Let imported wildcards cover today's candidates. Call it between mining and scoring."""
    if (state := _candidates(db)) and state != settings.get(db, "expanded"):
        resolve(db)


def _candidates(db: Database) -> str | None:
    """A digest of the terms that wildcards may cover, or None if there is no wildcard."""
    if not db.execute("SELECT 1 FROM import_extras WHERE wildcard LIMIT 1").fetchone():
        return None
    sql = "SELECT json_group_array(term) FROM candidates WHERE rejected IS NULL"
    return sha256(db.execute(sql).fetchone()[0].encode()).hexdigest()


def _json(categories: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(categories))
    return json.dumps(distinct, ensure_ascii=False) if distinct else "[]"
