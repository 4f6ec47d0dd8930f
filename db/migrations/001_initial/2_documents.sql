-- Where documents come from: a file, a page or a search query.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    location TEXT NOT NULL UNIQUE, -- the file's path, the page's URL, or the query
    origin TEXT NOT NULL,          -- what `status` counts by: the site's host, the file, the provider
    fingerprint TEXT,              -- what it held when it was last read
    options TEXT                   -- JSON: the columns that were named for a file, and those used
);
CREATE INDEX sources_by_origin ON sources (origin);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE, -- of kind, text, pros, cons and rating together
    kind TEXT NOT NULL CHECK (kind IN ('review', 'text', 'snippet')),
    rating REAL,
    best REAL,
    share REAL, -- the rating as a share of its scale
    date TEXT,
    product TEXT,
    cues TEXT NOT NULL, -- the cue of each pro and then each con, separated by spaces
    pros TEXT NOT NULL, -- one item a line
    cons TEXT NOT NULL,
    text TEXT NOT NULL,
    body TEXT GENERATED ALWAYS AS (text || char(10) || pros || char(10) || cons)
);
CREATE INDEX documents_by_standing ON documents (kind, share);

-- A document goes when the last source that holds it does.
CREATE TABLE holdings (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (source_id, document_id)
) WITHOUT ROWID;
CREATE INDEX holdings_by_document ON holdings (document_id);

CREATE TRIGGER last_holder AFTER DELETE ON holdings
WHEN NOT EXISTS (SELECT 1 FROM holdings WHERE document_id = old.document_id)
BEGIN
    DELETE FROM documents WHERE id = old.document_id;
END;
