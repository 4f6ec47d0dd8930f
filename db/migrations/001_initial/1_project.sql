-- The project's language, its remembered job, and what each stage last worked from. Values are JSON.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    command TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT (datetime('now')),
    finished TEXT,
    outcome TEXT CHECK (outcome IN ('success', 'partial', 'failure', 'stopped')),
    job TEXT NOT NULL,                  -- JSON
    counts TEXT NOT NULL DEFAULT '{}',  -- JSON
    seconds TEXT NOT NULL DEFAULT '{}', -- JSON, by stage
    errors TEXT NOT NULL DEFAULT '[]'   -- JSON
);
