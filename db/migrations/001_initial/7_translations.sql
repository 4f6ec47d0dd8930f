-- Terms reached by translating another language's lexicon. They are candidates, never entries.
CREATE TABLE translations (
    term TEXT NOT NULL,
    source_term TEXT NOT NULL,
    polarity REAL NOT NULL, -- the source term's
    lexicon TEXT NOT NULL,
    dictionary TEXT NOT NULL,
    PRIMARY KEY (lexicon, dictionary, term, source_term)
) WITHOUT ROWID;
