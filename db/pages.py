"""Stored pages, and what was read from them."""

import zlib
from dataclasses import dataclass
from hashlib import blake2b
from typing import Self

from lexmine.core.records import Document
from lexmine.db import documents, frontier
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
        return cls(url, content_type, digest, zlib.compress(body, 2))

    @property
    def body(self) -> bytes:
        return zlib.decompress(self.packed) if self.packed else b""


@dataclass(frozen=True, slots=True)
class PageContent:
    """What a reader made of a page. `outcome` is the name under which a run counts it."""

    reader: str
    outcome: str
    lang: str | None = None
    documents: tuple[Document, ...] = ()
    problem: str | None = None
    foreign: int = 0
    """Reviews that were set aside for their language."""

    @property
    def reviews(self) -> int:
        return sum(d.kind == "review" or bool(d.pros or d.cons) for d in self.documents)


@dataclass(frozen=True, slots=True)
class PageUpdate:
    """What a reading did to the project."""

    new: int
    """Documents that the project lacked."""
    lapsed: bool
    """Whether it once had reviews and now shows none."""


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


def record(db: Database, source: int, content: PageContent, *, keep: bool) -> PageUpdate:
    """Replace a page's documents.

    A crawled page that changes to show no review at all keeps its old ones: the cause is far more
    often a redesign or a bot check than that every review was withdrawn.
    """
    with transaction(db):
        url, at_risk = db.execute(
            "SELECT location, location = url AND (lapsed OR reader IS NULL AND reviews) "
            "FROM pages JOIN sources ON id = source_id WHERE id = ?",
            (source,),
        ).fetchone()
        lapsed = bool(at_risk) and not content.reviews
        before = _reviews(db, source)
        new = 0 if lapsed else documents.hold(db, source, content.documents, reread=True).new
        db.execute(
            "UPDATE pages SET reader = ?, lang = ?, reviews = ?, lapsed = ?, problem = ? "
            "WHERE source_id = ?",
            (content.reader, content.lang, content.reviews, lapsed, content.problem, source),
        )
        if not keep:
            db.execute("DELETE FROM bodies WHERE source_id = ?", (source,))
        if before and before != _reviews(db, source):
            frontier.make_next_pages_due(db, url)
        return PageUpdate(new, lapsed)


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


def _reviews(db: Database, source: int) -> set[int]:
    held = db.execute(
        "SELECT id FROM holdings JOIN documents ON id = document_id "
        "WHERE source_id = ? AND (kind = 'review' OR cues != '')",
        (source,),
    )
    return {document for (document,) in held}
