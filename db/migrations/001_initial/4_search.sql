-- Each page of search results that has been asked for.
CREATE TABLE queries (
    provider TEXT NOT NULL,
    url TEXT NOT NULL,     -- the provider's
    query TEXT NOT NULL,
    page INTEGER NOT NULL, -- from 0
    asked TEXT NOT NULL,
    results INTEGER,       -- NULL if the answer failed or was incomplete: it is to be asked again
    more INTEGER NOT NULL, -- 1 if another page follows
    PRIMARY KEY (provider, url, query, page)
) WITHOUT ROWID;

-- A cache of hit counts. A query that failed has no row.
CREATE TABLE hits (
    provider TEXT NOT NULL,
    corpus TEXT NOT NULL, -- what was counted in; one for each provider
    query TEXT NOT NULL,  -- a marker, a term, or both with a space between
    hits INTEGER NOT NULL CHECK (hits >= 0),
    PRIMARY KEY (provider, corpus, query)
) WITHOUT ROWID;
