"""Stored pages."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Self

from isal import isal_zlib  # zlib's format, four times as fast

from lexmine.db import documents
from lexmine.db.connection import Database, transaction


@dataclass(frozen=True, slots=True)
class Page:
    """A page as it is stored, and as it travels to a worker."""

    url: str
    content_type: str | None
    digest: bytes
    packed: bytes | None

    @classmethod
    def of(cls, url: str, content_type: str | None, body: bytes) -> Self:
        digest = blake2b(body + (content_type or "").encode(), digest_size=16).digest()
        return cls(url, content_type, digest, isal_zlib.compress(body, 2))

    @property
    def body(self) -> bytes:
        return isal_zlib.decompress(self.packed) if self.packed else b""


def store(db: Database, location: str, origin: str, page: Page, *, keep: bool) -> tuple[int, bool]:
    """Keep a page, at least until it is read. Gives its source's id, and whether it has changed."""
    with transaction(db):
        source = documents.source_id(db, location, origin)
        changed = db.execute(
            "INSERT INTO pages (source_id, url, content_type, digest) VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT DO UPDATE SET content_type = ?3, digest = ?4, reader = NULL "
            "WHERE digest != ?4",
            (source, page.url, page.content_type, page.digest),
        ).rowcount
        if page.packed and (changed or keep):
            sql = "INSERT INTO bodies VALUES (?1, ?2) ON CONFLICT DO UPDATE SET body = ?2 WHERE ?3"
            db.execute(sql, (source, page.packed, changed))
    return source, changed > 0


def unread(db: Database, reader: str) -> list[int]:
    """The kept pages that this reader has not read."""
    sql = "SELECT source_id FROM pages JOIN bodies USING (source_id) WHERE reader IS NOT ?"
    return [source for (source,) in db.execute(sql, (reader,))]


def load(db: Database, source: int) -> Page:
    row = db.execute(
        "SELECT url, content_type, digest, body FROM pages JOIN bodies USING (source_id) "
        "WHERE source_id = ?",
        (source,),
    ).fetchone()
    return Page(*row)


def exist(db: Database) -> bool:
    return db.execute("SELECT 1 FROM pages").fetchone() is not None


def exist_of(db: Database, site: str) -> bool:
    return db.execute("SELECT 1 FROM sources WHERE origin = ?", (site,)).fetchone() is not None


def fingerprint(db: Database, location: str) -> str | None:
    """What an archive, or a page of one, held when it was last stored."""
    row = db.execute("SELECT fingerprint FROM sources WHERE location = ?", (location,)).fetchone()
    return str(row[0]) if row and row[0] else None


def set_fingerprint(db: Database, location: str, origin: str, value: str) -> None:
    source = documents.source_id(db, location, origin)
    db.execute("UPDATE sources SET fingerprint = ? WHERE id = ?", (value, source))
