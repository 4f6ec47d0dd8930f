"""Documents, and the sources that hold them."""

from collections.abc import Iterable
from hashlib import blake2b

from lexmine.core.records import Document
from lexmine.db.connection import Database, transaction


def source_id(db: Database, location: str, origin: str) -> int:
    """The id of a source, which is created if it is new."""
    db.execute("INSERT OR IGNORE INTO sources (location, origin) VALUES (?, ?)", (location, origin))
    return int(db.execute("SELECT id FROM sources WHERE location = ?", (location,)).fetchone()[0])


def hold(db: Database, source: int, documents: Iterable[Document], *, only: bool = False) -> int:
    """Let a source hold these documents, or `only` these. Says how many the project lacked."""
    rows = [_row(document) for document in documents]
    with transaction(db):
        new = db.executemany(
            "INSERT OR IGNORE INTO documents (digest, kind, rating, best, share, date, product, "
            "cues, pros, cons, text) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            rows,
        ).rowcount
        if only:
            kept = {row[0] for row in rows}
            held = db.execute(
                "SELECT id, digest FROM holdings JOIN documents ON id = document_id "
                "WHERE source_id = ?",
                (source,),
            )
            db.executemany(
                "DELETE FROM holdings WHERE source_id = ? AND document_id = ?",
                [(source, document) for document, digest in held if digest not in kept],
            )
        db.executemany(
            "INSERT OR IGNORE INTO holdings SELECT ?, id FROM documents WHERE digest = ?",
            [(source, row[0]) for row in rows],
        )
    return new


def _row(document: Document) -> tuple[object, ...]:
    """Snippets are a biased sample, so one is never the same document as a review."""
    pros, cons = ("\n".join(i.text for i in items) for items in (document.pros, document.cons))
    identity = f"{document.text}\0{pros}\0{cons}\0{document.share}\0{document.kind == 'snippet'}"
    return (
        blake2b(identity.encode(), digest_size=16).digest(),
        document.kind,
        document.rating,
        document.best,
        document.share,
        document.date,
        document.product,
        " ".join(item.cue for item in document.pros + document.cons),
        pros,
        cons,
        document.text,
    )
