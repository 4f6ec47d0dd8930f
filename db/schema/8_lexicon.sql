-- The one table that people own. No run rewrites it.
CREATE TABLE verdicts (
    term TEXT PRIMARY KEY NOT NULL,
    decision TEXT NOT NULL CHECK (decision IN ('subjective', 'objective', 'ambiguous')),
    polarity REAL CHECK (polarity BETWEEN -1 AND 1),
    note TEXT
);

-- Verdicts over imports over scores. Everything reads this view.
CREATE VIEW lexicon AS
SELECT term, lemma, pos, words, count, high, low, subjectivity, decision, polarity,
       iif(disputed, 0.0, lean) AS weight, lean, weight_min, weight_max, origin, confident, own,
       disputed, stock, rejected, (SELECT run_id FROM discoveries d WHERE d.term = s.term) AS first_run
FROM scores s;
