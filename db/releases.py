"""Named, frozen copies of the lexicon."""

from dataclasses import dataclass

from lexmine.core.errors import ConfigError
from lexmine.db.connection import Database, transaction
from lexmine.db.exports import EVIDENCE, WANTED, WITH_EXTRAS, release_id
from lexmine.db.lexicon import COLUMNS

FROZEN = f"{COLUMNS}, source, categories, wildcard, words, confident, stock, discovered"


@dataclass(frozen=True, slots=True)
class Release:
    name: str
    created: str
    """In UTC."""
    entries: int


def create(db: Database, name: str) -> Release:
    """Copy every row that any format would export today."""
    with transaction(db):
        added = db.execute("INSERT OR IGNORE INTO releases (name) VALUES (?)", (name,))
        if not added.rowcount:
            raise ConfigError(f"There is a release '{name}' already. Choose another name.")
        db.execute(
            f"INSERT INTO release_entries (release_id, evidence, {FROZEN}) "
            f"SELECT ?, ({EVIDENCE.format('today.term')}), {FROZEN} "
            f"FROM ({WITH_EXTRAS}) AS today WHERE {' OR '.join(WANTED.values())}",
            (added.lastrowid,),
        )
        return releases(db)[-1]


def releases(db: Database) -> list[Release]:
    """Oldest first."""
    rows = db.execute(
        "SELECT name, created, (SELECT count(*) FROM release_entries "
        "WHERE release_id = releases.id AND confident) FROM releases ORDER BY id"
    )
    return [Release(*row) for row in rows]


def delete(db: Database, name: str) -> None:
    with transaction(db):
        db.execute("DELETE FROM releases WHERE id = ?", (release_id(db, name),))
