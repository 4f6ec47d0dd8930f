"""Find documents by their wording, and keep what a source no longer shows."""

from sqlite_utils import Database

from lexmine.db.identity import wording


def migrate(db: Database) -> None:
    db.conn.create_function("signature_of", 4, lambda *parts: wording(*parts)[-1])
    db.executescript(
        """
        ALTER TABLE documents ADD COLUMN worst REAL;
        ALTER TABLE documents ADD COLUMN author INTEGER;
        ALTER TABLE documents ADD COLUMN signature INTEGER;
        UPDATE documents
        SET worst = iif(best IS NULL, NULL, 0), signature = signature_of(kind, text, pros, cons);
        CREATE INDEX documents_by_signature ON documents (signature);

        ALTER TABLE holdings ADD COLUMN key INTEGER;
        ALTER TABLE holdings ADD COLUMN missing INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE holdings ADD COLUMN own_rating REAL;
        ALTER TABLE holdings ADD COLUMN own_best REAL;
        ALTER TABLE holdings ADD COLUMN own_worst REAL;
        UPDATE holdings SET (own_rating, own_best, own_worst)
            = (SELECT rating, best, worst FROM documents WHERE id = document_id);
        """
    )
