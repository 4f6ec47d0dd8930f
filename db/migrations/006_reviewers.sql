-- Everything that a reviewer did to a term, in order. No row is ever removed.
CREATE TABLE verdict_history (
    id INTEGER PRIMARY KEY,
    term TEXT NOT NULL,
    reviewer TEXT NOT NULL DEFAULT '',  -- '' if no name was given, as in plain SQL
    decision TEXT,                      -- as in `verdicts`; 'withdrawn'; or NULL for a note alone
    polarity REAL,
    fitted INTEGER NOT NULL DEFAULT 0,  -- 1 if no strength was given, so the fitted weight stays
    note TEXT,                          -- NULL leaves the reviewer's note, and '' clears it
    settles INTEGER NOT NULL DEFAULT 0, -- it overrules the term's verdicts up to this id
    undone INTEGER NOT NULL DEFAULT 0,
    conflict REAL,                      -- how strongly the evidence spoke against it at the time
    changed TEXT DEFAULT (datetime('now')),
    request TEXT UNIQUE                 -- chosen by the review page, which may send a change twice
);
CREATE INDEX verdict_history_by_term ON verdict_history (term);
INSERT INTO verdict_history (term, decision, polarity, note, conflict, changed)
SELECT term, decision, polarity, note, conflict, NULL
FROM verdicts LEFT JOIN overruled USING (term) ORDER BY verdicts.rowid;
DROP TABLE overruled;

-- The one table that people own. No run rewrites it. SQLite prints a constraint's name when it fails.
CREATE TABLE new_verdicts (
    term TEXT PRIMARY KEY NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL, -- left empty for an opinion or a fact, it is filled with the one the term has now
    note TEXT,
    CONSTRAINT "the decision must be subjective, objective or ambiguous, or else fact or topic"
        CHECK (decision IN ('subjective', 'objective', 'ambiguous', 'fact', 'topic')),
    CONSTRAINT "the polarity must be a number from -1 to 1, such as -0.5, or NULL"
        CHECK (polarity BETWEEN -1 AND 1),
    CONSTRAINT "a fact needs a side: give it a polarity above or below 0"
        CHECK (decision != 'fact' OR polarity != 0),
    CONSTRAINT "the term must be in lower case"
        CHECK (term NOT GLOB '*[A-ZÀ-ÖØ-ÞĂĄĆČĎĐĘĚĞİŁŃŇŐŒŘŚŞŠȘȚŤŮŰŸŹŻŽΆΈ-ΏΑ-ΩЀ-Я]*'),
    CONSTRAINT "the term must not be empty, and must have only single spaces, between its words"
        CHECK (instr(' ' || term || ' ', '  ') = 0
            AND term NOT GLOB '*[' || char(9, 10, 13, 160, 8203, 8239, 12288) || ']*'),
    CONSTRAINT "the term must have a straight apostrophe, not a curly one"
        CHECK (instr(term, '’') = 0)
);
INSERT INTO new_verdicts SELECT term, decision, polarity, note FROM verdicts ORDER BY rowid;
DROP TABLE verdicts;
ALTER TABLE new_verdicts RENAME TO verdicts;

-- What a language model said of a term. A person's verdict and an import outrank it.
CREATE TABLE model_labels (
    term TEXT PRIMARY KEY NOT NULL,
    model TEXT NOT NULL,
    decision TEXT NOT NULL CHECK (decision IN ('subjective', 'objective', 'ambiguous')),
    kind TEXT NOT NULL CHECK (kind IN ('opinion', 'fact', 'topic', '')),
    polarity REAL NOT NULL CHECK (polarity BETWEEN -1 AND 1),
    labelled TEXT NOT NULL DEFAULT (datetime('now')),
    CHECK ((decision = 'subjective') = (kind = 'opinion')),
    CHECK (decision = 'objective' OR kind NOT IN ('fact', 'topic')),
    CHECK ((polarity != 0) = (kind IN ('opinion', 'fact')))
);

-- The terms on each reviewer's page, which are not offered to the others for a while.
CREATE TABLE reservations (
    term TEXT PRIMARY KEY NOT NULL,
    reviewer TEXT NOT NULL,
    expires TEXT NOT NULL
);
