-- What the last `score` made of each term. Read `lexicon`, which lays verdicts over this.
CREATE TABLE scores (
    term TEXT PRIMARY KEY,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL,
    words INTEGER NOT NULL, -- 1 for a word, more for a phrase
    count INTEGER NOT NULL,
    high INTEGER NOT NULL,  -- highly rated reviews and pros that hold it
    low INTEGER NOT NULL,
    subjectivity REAL NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    lean REAL NOT NULL,     -- the weight as fitted, even where it reverses a clear meaning
    weight_min REAL,        -- 95% interval of the lean; NULL without ratings or pros/cons
    weight_max REAL,
    origin TEXT NOT NULL,
    confident INTEGER NOT NULL, -- 1 if it belongs in the default export
    own INTEGER NOT NULL,       -- 1 if meaning and lean clearly differ: the domain's own
    disputed INTEGER NOT NULL,  -- 1 if the lean reverses a clear meaning
    stock INTEGER NOT NULL,     -- 1 if VADER lists it; its lean is then fitted even if it is not confident
    rejected TEXT,              -- why it is no entry, whatever its scores
    model_subjectivity REAL NOT NULL, -- what the evidence says without the term's own label or verdict
    model_polarity REAL NOT NULL,
    evidence TEXT NOT NULL      -- JSON: one value for each row of `features`
);

CREATE TABLE features (
    position INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

CREATE VIEW evidence AS
SELECT term, features.name AS feature, item.value AS value
FROM scores, json_each(scores.evidence) AS item
JOIN features ON features.position = item.key
WHERE item.value IS NOT NULL;

-- The run in which each term first entered the default export.
CREATE TABLE discoveries (
    term TEXT PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs
) WITHOUT ROWID;

-- The fitted arrays with which `rate` scores terms that are no candidates, in NumPy's format.
CREATE TABLE models (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
);

-- What a thesaurus says of words that are no candidates, each from -1 to 1.
CREATE TABLE thesaurus (
    term TEXT PRIMARY KEY,
    subjectivity REAL NOT NULL,
    polarity REAL NOT NULL
) WITHOUT ROWID;

-- A cache, so that no term is encoded twice.
CREATE TABLE encodings (
    encoder TEXT NOT NULL,
    term TEXT NOT NULL,
    vector BLOB NOT NULL,
    UNIQUE (encoder, term)
);
