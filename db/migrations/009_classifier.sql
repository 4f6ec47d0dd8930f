-- The text classifier, once one has been trained. There is one row at most.
CREATE TABLE classifier (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    file TEXT,        -- of labelled texts; NULL if it learns from the project's own
    columns TEXT,     -- JSON: the columns that were named for the file
    fingerprint TEXT, -- what the file held when it was last read
    state TEXT,       -- a digest of all that it was fitted to
    training TEXT,    -- JSON: how it was taught, and its answers on held-out texts
    model BLOB        -- arrays in NumPy's format; NULL from `forget` until it is fitted again
);

-- The texts of the classifier's file. They are not mined.
CREATE TABLE labelled_texts (
    text TEXT NOT NULL,
    label TEXT NOT NULL
);
