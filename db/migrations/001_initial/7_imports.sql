-- Each imported file. Of two that disagree on a term, the later one wins.
CREATE TABLE import_files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    imported TEXT NOT NULL DEFAULT (datetime('now'))
);

-- What each file says.
CREATE TABLE import_entries (
    term TEXT NOT NULL,
    wildcard INTEGER NOT NULL, -- 1 if it stands for every word that begins so
    file_id INTEGER NOT NULL REFERENCES import_files ON DELETE CASCADE,
    pos TEXT NOT NULL,
    decision TEXT,             -- NULL if the file gives the term categories but no polarity
    polarity REAL NOT NULL,
    categories TEXT NOT NULL,  -- JSON
    PRIMARY KEY (term, wildcard, file_id)
) WITHOUT ROWID;

-- What the files say together: one row for each term that one of them decides.
CREATE TABLE imports (
    term TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    pos TEXT NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    categories TEXT NOT NULL DEFAULT '[]' -- JSON
) WITHOUT ROWID;

-- The rest of what they say: wildcards, and terms with categories but no polarity.
CREATE TABLE import_extras (
    term TEXT NOT NULL,
    wildcard INTEGER NOT NULL,
    source TEXT NOT NULL,
    pos TEXT NOT NULL,
    decision TEXT,
    polarity REAL NOT NULL,
    categories TEXT NOT NULL, -- JSON
    PRIMARY KEY (term, wildcard)
) WITHOUT ROWID;

CREATE TABLE releases (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    created TEXT NOT NULL DEFAULT (datetime('now'))
);

-- The rows that an export could hold on the day of a release. The columns are those of `lexicon`.
CREATE TABLE release_entries (
    release_id INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    term TEXT NOT NULL,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL,
    count INTEGER NOT NULL,
    subjectivity REAL NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    weight REAL NOT NULL,
    origin TEXT NOT NULL,
    high INTEGER NOT NULL,
    low INTEGER NOT NULL,
    weight_min REAL,
    weight_max REAL,
    source TEXT NOT NULL,     -- the imported file that lists it
    categories TEXT NOT NULL, -- JSON
    wildcard INTEGER NOT NULL,
    words INTEGER NOT NULL,
    confident INTEGER NOT NULL,
    stock INTEGER NOT NULL,
    discovered TEXT,
    evidence TEXT NOT NULL,   -- JSON, by feature
    UNIQUE (release_id, term, wildcard)
);
