-- One row once topics have been counted. From then on `run` keeps them up to date.
CREATE TABLE topic_state (
    inputs TEXT,                   -- `topic_inputs` as it was then; NULL while there are no counts
    reviews INTEGER NOT NULL,      -- how many were counted
    with_product INTEGER NOT NULL, -- and how many of those have one
    with_month INTEGER NOT NULL
);

DELETE FROM topic_forms;
DELETE FROM topic_counts;
DELETE FROM topic_opinions;
DELETE FROM settings WHERE name IN ('topics', 'grouped');
