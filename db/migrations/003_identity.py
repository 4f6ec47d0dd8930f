"""Find documents by their wording, and keep what a source no longer shows."""

from sqlite_utils import Database

from lexmine.db.identity import digest, wording


def migrate(db: Database) -> None:
    db.conn.create_function("digest_of", 6, _digest)
    db.executescript(
        """
        ALTER TABLE documents ADD COLUMN worst REAL;
        ALTER TABLE documents ADD COLUMN author INTEGER;
        UPDATE documents SET worst = iif(best IS NULL, NULL, 0),
            digest = digest_of(kind, text, pros, cons, share, id);

        -- Format 1's reader misread some files, so the next run reads each again.
        UPDATE sources SET fingerprint = NULL WHERE options IS NOT NULL;

        ALTER TABLE holdings ADD COLUMN key INTEGER;
        ALTER TABLE holdings ADD COLUMN missing INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE holdings ADD COLUMN own_rating REAL;
        ALTER TABLE holdings ADD COLUMN own_best REAL;
        ALTER TABLE holdings ADD COLUMN own_worst REAL;
        UPDATE holdings SET (own_rating, own_best, own_worst)
            = (SELECT rating, best, worst FROM documents WHERE id = document_id);
        """
    )


def _digest(kind: str, text: str, pros: str, cons: str, share: float | None, number: int) -> bytes:
    return digest(wording(kind, text, pros, cons)[-1], text, pros, cons, share, number)
