-- The pack's seeds and labels, as of the last `score`. The view `lexicon` lays them over `scores`.
CREATE TABLE labels (
    term TEXT PRIMARY KEY,
    pos TEXT NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL NOT NULL,
    origin TEXT NOT NULL -- 'seed' or 'label'
) WITHOUT ROWID;
INSERT INTO labels
SELECT term, pos, decision, polarity, origin FROM scores WHERE origin IN ('seed', 'label');

-- What the model says of each term, whatever its label or verdict. Read the view `lexicon`.
CREATE TABLE new_scores (
    term TEXT PRIMARY KEY,
    lemma TEXT NOT NULL,
    pos TEXT NOT NULL,
    words INTEGER NOT NULL, -- 1 for a word, more for a phrase
    count INTEGER NOT NULL,
    high INTEGER NOT NULL,  -- highly rated reviews and pros that hold it
    low INTEGER NOT NULL,
    model_subjectivity REAL NOT NULL,
    decision TEXT NOT NULL,
    model_polarity REAL NOT NULL,
    kind TEXT NOT NULL,     -- 'opinion', 'fact', 'topic' or ''
    weight REAL NOT NULL,   -- fitted, but held to the side of the term's meaning
    lean REAL NOT NULL,     -- fitted freely
    weight_min REAL,        -- 95% interval of the lean; NULL without ratings or pros/cons
    weight_max REAL,
    own INTEGER NOT NULL,       -- 1 if a general lexicon would lack it, or give it another side
    disputed INTEGER NOT NULL,  -- 1 if the lean reverses a clear meaning
    stock INTEGER NOT NULL,     -- 1 if VADER lists it; it is then weighted even if it is no entry
    rejected TEXT,              -- why it is no entry
    gain REAL NOT NULL DEFAULT 0, -- how much the model expects to learn from a verdict on it
    evidence TEXT NOT NULL      -- JSON: one value for each row of `features`
);
INSERT INTO new_scores
SELECT term, lemma, pos, words, count, high, low, model_subjectivity, decision, model_polarity,
       iif(confident, 'opinion', ''), iif(disputed OR lean = 0, polarity, lean),
       lean, weight_min, weight_max, own, disputed, stock, rejected,
       0.5 - abs(model_subjectivity - 0.5), evidence
FROM scores;
DROP TABLE scores;
ALTER TABLE new_scores RENAME TO scores;

DELETE FROM models; -- the next `score` fits them in their new form

ALTER TABLE candidates ADD COLUMN capitals REAL NOT NULL DEFAULT 0;

ALTER TABLE release_entries ADD COLUMN kind TEXT NOT NULL DEFAULT '';
UPDATE release_entries SET kind = 'opinion' WHERE confident;
