-- What is remembered of a crawled site. Times here are seconds since 1970.
CREATE TABLE sites (
    site TEXT PRIMARY KEY,          -- the host without "www.", and any unusual port
    resume REAL NOT NULL DEFAULT 0, -- no request before this time
    warning TEXT                    -- set while its pages have stopped yielding reviews
) WITHOUT ROWID;

-- Every URL that the crawl knows of. A row changes only once its answer is stored.
CREATE TABLE frontier (
    id INTEGER PRIMARY KEY,
    url TEXT NOT NULL UNIQUE,
    site TEXT NOT NULL,
    -- named by the job; a sitemap or feed; a next page; any other link; a search result
    role TEXT NOT NULL CHECK (role IN ('start', 'listing', 'next', 'link', 'single')),
    shape TEXT NOT NULL,              -- shared by URLs that look alike
    via TEXT NOT NULL DEFAULT '',     -- the shape of the page on which it was found
    parent INTEGER,                   -- that page
    hops INTEGER NOT NULL DEFAULT 0,  -- redirects in a row that led to it
    due REAL DEFAULT 0,               -- when to fetch it; NULL is never
    visited REAL,
    outcome TEXT,
    misses INTEGER NOT NULL DEFAULT 0, -- visits in a row that brought nothing
    etag TEXT,
    modified TEXT,
    worth REAL                        -- 1 if it held reviews, a little if other text
);
CREATE INDEX frontier_by_shape ON frontier (site, shape, due);
CREATE INDEX frontier_next_pages ON frontier (parent) WHERE role = 'next';

-- A crawled, saved or archived page, and how its reading went.
CREATE TABLE pages (
    source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    url TEXT NOT NULL,
    content_type TEXT,
    digest BLOB NOT NULL,               -- of its body
    reader TEXT,                        -- the reader and settings that read it; NULL if unread
    lang TEXT,
    reviews INTEGER NOT NULL DEFAULT 0, -- documents with a review, pros or cons
    lapsed INTEGER NOT NULL DEFAULT 0,  -- it now shows none, and the old ones are kept
    problem TEXT                        -- why it could not be read
);

CREATE TABLE bodies (
    source_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    body BLOB NOT NULL -- zlib
);
