-- The one table that people own. No run rewrites it. SQLite prints a constraint's name when it fails.
CREATE TABLE verdicts (
    term TEXT PRIMARY KEY NOT NULL,
    decision TEXT NOT NULL,
    polarity REAL, -- left empty for a subjective term, it is filled with the one the term has now
    note TEXT,
    CONSTRAINT "the decision must be subjective, objective or ambiguous"
        CHECK (decision IN ('subjective', 'objective', 'ambiguous')),
    CONSTRAINT "the polarity must be a number from -1 to 1, such as -0.5, or NULL"
        CHECK (polarity BETWEEN -1 AND 1),
    CONSTRAINT "the term must be in lower case"
        CHECK (term NOT GLOB '*[A-ZÀ-ÖØ-ÞĂĄĆČĎĐĘĚĞİŁŃŇŐŒŘŚŞŠȘȚŤŮŰŸŹŻŽΆΈ-ΏΑ-ΩЀ-Я]*'),
    CONSTRAINT "the term must not be empty, and must have only single spaces, between its words"
        CHECK (instr(' ' || term || ' ', '  ') = 0
            AND term NOT GLOB '*[' || char(9, 10, 13, 160, 8203, 8239, 12288) || ']*'),
    CONSTRAINT "the term must have a straight apostrophe, not a curly one"
        CHECK (instr(term, '’') = 0)
);

-- The part of `lexicon` that a verdict or, failing that, an import has decided.
-- An import that calls a term ambiguous leaves it `open`: the corpus may still put it on one side.
CREATE VIEW decided (
    term, lemma, pos, words, count, high, low,
    subjectivity, decision, polarity, weight, lean, weight_min, weight_max,
    origin, confident, own, disputed, stock, rejected, first_run, note
) AS
SELECT g.term, coalesce(s.lemma, g.term), coalesce(nullif(s.pos, ''), g.pos, ''),
       coalesce(s.words, 1 + length(g.term) - length(replace(g.term, ' ', ''))),
       coalesce(s.count, 0), coalesce(s.high, 0), coalesce(s.low, 0),
       CASE g.decision WHEN 'subjective' THEN 1.0 WHEN 'objective' THEN 0.0 ELSE 0.5 END,
       g.decision,
       iif(g.decision = 'subjective', g.polarity, 0.0),
       CASE
           WHEN g.open AND s.confident THEN iif(s.disputed, 0.0, s.lean)
           WHEN g.decision != 'subjective' THEN 0.0
           WHEN g.origin = 'verdict' THEN iif(s.lean * g.polarity > 0, s.lean, g.polarity)
           ELSE iif(s.disputed, 0.0, coalesce(s.lean, g.polarity))
       END,
       coalesce(s.lean, g.polarity, 0.0), s.weight_min, s.weight_max,
       g.origin, g.decision = 'subjective' OR g.open AND coalesce(s.confident, 0),
       coalesce(s.own, 0),
       g.origin = 'import' AND coalesce(s.disputed, 0), coalesce(s.stock, 0),
       iif(g.decision = 'subjective', NULL, s.rejected),
       (SELECT run_id FROM discoveries d WHERE d.term = g.term), g.note
FROM (
    SELECT term, decision, polarity, note, 'verdict' AS origin, 0 AS open,
           (SELECT pos FROM imports i WHERE i.term = v.term) AS pos
    FROM verdicts v
    UNION ALL
    SELECT term, decision, polarity, NULL, 'import', decision = 'ambiguous', pos
    FROM imports i
    WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = i.term)
) AS g
LEFT JOIN scores s ON s.term = g.term;

-- The rest of `lexicon`, where the scores alone decide.
CREATE VIEW undecided AS
SELECT term, lemma, pos, words, count, high, low, subjectivity, decision, polarity,
       iif(disputed, 0.0, lean) AS weight, lean, weight_min, weight_max,
       origin, confident, own, disputed, stock, rejected,
       (SELECT run_id FROM discoveries d WHERE d.term = s.term) AS first_run, NULL AS note
FROM scores s
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = s.term);

-- Verdicts over imports over scores. Everything reads this view.
CREATE VIEW lexicon AS
SELECT * FROM decided UNION ALL SELECT * FROM undecided;

-- How strongly the evidence speaks against each verdict, from 0 to 1.
CREATE VIEW conflicts AS
SELECT term,
       CASE v.decision
           WHEN 'ambiguous' THEN 0.0
           WHEN 'objective' THEN model_subjectivity
           ELSE max(
               1 - model_subjectivity,
               min(1.0, 0.5 - model_polarity * ((v.polarity > 0) - (v.polarity < 0))),
               coalesce(weight_min * v.polarity < 0 AND weight_max * v.polarity < 0, 0)
           )
       END AS conflict
FROM verdicts v JOIN scores USING (term);

-- The conflict as it stood when the verdict was given: the reviewer has already overruled that much.
CREATE TABLE overruled (
    term TEXT PRIMARY KEY,
    conflict REAL NOT NULL
) WITHOUT ROWID;

-- The update sets off the next trigger, which thus sees to new and changed verdicts alike.
CREATE TRIGGER verdict_given AFTER INSERT ON verdicts
BEGIN
    UPDATE verdicts SET decision = decision WHERE term = new.term;
END;

-- The polarity that was accepted is written down, so that no later score can change its sign.
CREATE TRIGGER verdict_changed AFTER UPDATE OF term, decision, polarity ON verdicts
BEGIN
    UPDATE verdicts SET polarity = coalesce(
        (SELECT polarity FROM imports WHERE term = new.term AND decision = 'subjective'),
        (SELECT lean FROM scores WHERE term = new.term
            AND decision = 'ambiguous' AND weight_min * weight_max > 0 AND NOT disputed),
        (SELECT iif(polarity = 0, model_polarity, polarity) FROM scores WHERE term = new.term),
        RAISE(ABORT, 'this term has no score: check its spelling, or give a polarity from -1 to 1')
    )
    WHERE term = new.term AND decision = 'subjective' AND polarity IS NULL;
    DELETE FROM overruled WHERE term IN (old.term, new.term);
    INSERT INTO overruled SELECT term, conflict FROM conflicts WHERE term = new.term;
END;

CREATE TRIGGER verdict_withdrawn AFTER DELETE ON verdicts
BEGIN
    DELETE FROM overruled WHERE term = old.term;
END;

-- The queues. Each has the columns of `lexicon`, and is in the order in which to review it.

-- Least certain first, in steps of 0.05, so that the terms which many people use lead each step.
CREATE VIEW queue_uncertain AS
SELECT * FROM undecided WHERE origin = 'mined' AND rejected IS NULL
ORDER BY CAST(abs(subjectivity - 0.5) * 20 AS INTEGER), count DESC, term;

-- What the latest run to find anything added to the default export.
CREATE VIEW queue_new AS
SELECT * FROM undecided WHERE confident AND first_run = (SELECT max(run_id) FROM discoveries)
ORDER BY count DESC, term;

-- The domain's own terms.
CREATE VIEW queue_own AS
SELECT * FROM lexicon WHERE own AND origin != 'verdict' AND rejected IS NULL
ORDER BY count DESC, term;

-- Terms that weigh nothing until a verdict says whether their meaning or their lean is right.
CREATE VIEW queue_disputed AS
SELECT * FROM lexicon WHERE disputed AND rejected IS NULL
ORDER BY count DESC, term;

CREATE VIEW queue_phrases AS
SELECT * FROM lexicon
WHERE words > 1 AND origin != 'verdict' AND count > 0 AND rejected IS NULL
  AND (confident OR subjectivity >= 0.5)
ORDER BY confident DESC, count DESC, term;

-- The default export, commonest first: here a mistake costs most.
CREATE VIEW queue_common AS
SELECT * FROM lexicon WHERE confident AND origin != 'verdict' AND count > 0
ORDER BY count DESC, term;

-- Verdicts that the evidence speaks against, and clearly more so than when they were given.
CREATE VIEW queue_contradicted AS
SELECT decided.*
FROM conflicts c LEFT JOIN overruled o USING (term) CROSS JOIN decided USING (term)
WHERE c.conflict >= 0.75 AND c.conflict >= coalesce(o.conflict, 0) + 0.1
ORDER BY c.conflict DESC, term;

-- Every verdict, the latest first.
CREATE VIEW queue_reviewed AS
SELECT decided.* FROM verdicts CROSS JOIN decided USING (term)
ORDER BY verdicts.rowid DESC;

-- A concordance: each term between the 80 characters before and after it. Nothing is masked here.
CREATE VIEW examples AS
SELECT term,
       replace(substr(body, start + 1, -min(start, 80)), char(10), ' ') AS text_before,
       substr(body, start + 1, end - start) AS as_written,
       replace(substr(body, end + 1, 80), char(10), ' ') AS text_after,
       rating, best,
       (SELECT location FROM holdings h JOIN sources s ON s.id = h.source_id
        WHERE h.document_id = m.document_id) AS source,
       document_id, start, end
FROM mentions m JOIN documents d ON d.id = m.document_id;
