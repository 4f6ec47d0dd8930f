-- The entries of imported lexicons, one row for each term.
CREATE TABLE imports (
    term TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    pos TEXT NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    categories TEXT NOT NULL DEFAULT '[]' -- JSON
) WITHOUT ROWID;
