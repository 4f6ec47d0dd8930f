"""Remember how pages looked when they were sound, and remove the logins of refused URLs."""

import json

from sqlite_utils import Database

from lexmine.core.errors import without_logins
from lexmine.core.urls import has_login


def migrate(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE frontier ADD COLUMN written TEXT; -- its parameters in the site's own order
        ALTER TABLE frontier ADD COLUMN target TEXT;  -- where it last redirected to
        ALTER TABLE frontier ADD COLUMN failing REAL; -- since when it has withheld its content
        CREATE INDEX frontier_by_target ON frontier (target) WHERE target NOT NULL;

        ALTER TABLE pages ADD COLUMN read_digest BLOB; -- of the body that was last read
        ALTER TABLE pages ADD COLUMN versions INTEGER NOT NULL DEFAULT 0; -- bodies read so far
        ALTER TABLE pages ADD COLUMN size INTEGER NOT NULL DEFAULT 0;     -- characters read
        ALTER TABLE pages ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;   -- it ends in </html>
        ALTER TABLE pages ADD COLUMN barrier TEXT;       -- 'login' or 'javascript'
        ALTER TABLE pages ADD COLUMN site TEXT;          -- the pages that share a rating scale
        ALTER TABLE pages ADD COLUMN scale REAL;         -- the one that it has shown
        ALTER TABLE pages ADD COLUMN assumed_scale REAL; -- the one given to its bare ratings
        UPDATE pages SET read_digest = iif(reader IS NULL, NULL, digest), versions = 1 + lapsed;
        UPDATE holdings SET missing = 1
        WHERE source_id IN (SELECT source_id FROM pages WHERE lapsed);
        UPDATE pages
        SET reviews = (SELECT count(*) FROM holdings WHERE holdings.source_id = pages.source_id)
        WHERE lapsed;

        ALTER TABLE hits ADD COLUMN exact INTEGER NOT NULL DEFAULT 1;
        -- Wikipedia's search stops counting there.
        UPDATE hits SET exact = 0 WHERE provider = 'mediawiki' AND hits = 10000;
        """
    )
    before = db.conn.total_changes
    db.conn.create_function("clean_job", 1, _clean_job)
    db.conn.create_function("clean_errors", 1, _clean_errors)
    db.executescript(
        """
        UPDATE settings SET value = clean_job(value)
        WHERE name = 'job' AND value != clean_job(value);
        UPDATE runs SET job = clean_job(job) WHERE job != clean_job(job);
        UPDATE runs SET errors = clean_errors(errors) WHERE errors != clean_errors(errors);
        """
    )
    if db.conn.total_changes > before:  # the file's free pages hold earlier copies
        db.execute("REPLACE INTO settings VALUES ('vacuum', 'true')")


def _clean_job(stored: str) -> str:
    job = json.loads(stored)
    sources = [source for source in job.get("sources", []) if not has_login(source)]
    return stored if sources == job.get("sources", []) else json.dumps(job | {"sources": sources})


def _clean_errors(stored: str) -> str:
    errors = json.loads(stored)
    clean = [without_logins(error) for error in errors]
    return stored if clean == errors else json.dumps(clean)
