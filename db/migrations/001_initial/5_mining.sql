-- Every distinct token: as written, with the white space before it, and as it is counted.
CREATE TABLE vocabulary (
    id INTEGER PRIMARY KEY,
    surface TEXT NOT NULL,
    form TEXT NOT NULL
);

-- A stretch of a document's body, from the character after `start` up to `end`.
CREATE TABLE passages (
    document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('review', 'pro', 'con', 'text', 'snippet')),
    cue TEXT,
    tokens BLOB NOT NULL, -- vocabulary ids, four bytes each, little-endian
    UNIQUE (document_id, start)
);

CREATE TABLE candidates (
    term TEXT PRIMARY KEY,
    forms TEXT NOT NULL,    -- its tokens' forms, separated by spaces
    found_by TEXT NOT NULL, -- 'chunk', 'frequency', or 'list' if a label, verdict or file names it
    rejected TEXT,          -- the reason, if it is not worth scoring
    cohesion REAL NOT NULL, -- for a phrase, the PMI across its weakest split
    enclosed REAL NOT NULL, -- the share of its uses that stand inside one longer phrase
    count INTEGER NOT NULL,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL       -- from a trained pipeline, if the job names one
) WITHOUT ROWID;

-- The term is body[start:end] of the document.
CREATE TABLE mentions (
    term TEXT NOT NULL,
    document_id INTEGER NOT NULL, -- no foreign key: `mine` rewrites this table, and ids are never reused
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    PRIMARY KEY (term, document_id, start)
) WITHOUT ROWID;
