-- What the last `score` says of a term and a category. Read the view `categories`.
CREATE TABLE category_scores (
    term TEXT NOT NULL,
    category TEXT NOT NULL COLLATE NOCASE,
    score REAL NOT NULL,     -- from 0 to 1; on a scale, from -1 to 1
    member INTEGER NOT NULL, -- 0 for a near miss, and on a scale
    origin TEXT NOT NULL,    -- 'predicted' (attitudes and emotions), 'example', 'grown' or 'scale'
    count INTEGER NOT NULL,
    PRIMARY KEY (term, category)
) WITHOUT ROWID;

-- People own this table, and no run rewrites it. SQLite prints a constraint's name when it fails.
CREATE TABLE category_verdicts (
    term TEXT NOT NULL,
    category TEXT NOT NULL COLLATE NOCASE,
    belongs INTEGER NOT NULL DEFAULT 1,
    note TEXT,
    PRIMARY KEY (term, category),
    CONSTRAINT "belongs must be 1 or 0" CHECK (belongs IN (0, 1)),
    CONSTRAINT "the category must have a name, without | or spaces around it"
        CHECK (category != '' AND instr(category, '|') = 0 AND category = trim(category)),
    CONSTRAINT "the term must be in lower case"
        CHECK (term NOT GLOB '*[A-ZÀ-ÖØ-ÞĂĄĆČĎĐĘĚĞİŁŃŇŐŒŘŚŞŠȘȚŤŮŰŸŹŻŽΆΈ-ΏΑ-ΩЀ-Я]*'),
    CONSTRAINT "the term must not be empty, and must have only single spaces, between its words"
        CHECK (instr(' ' || term || ' ', '  ') = 0
            AND term NOT GLOB '*[' || char(9, 10, 13, 160, 8203, 8239, 12288) || ']*'),
    CONSTRAINT "the term must have a straight apostrophe, not a curly one"
        CHECK (instr(term, '’') = 0)
);
