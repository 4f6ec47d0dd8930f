-- `answer` is what reviewers must share to agree: the decision and, if it has one, the side.
CREATE VIEW answers AS
SELECT id, term, reviewer, decision, polarity, fitted, settles, conflict, changed,
       decision || CASE
           WHEN decision NOT IN ('subjective', 'fact') OR polarity = 0 THEN ''
           ELSE iif(polarity > 0, ' positive', ' negative')
       END AS answer
FROM verdict_history WHERE decision IS NOT NULL AND NOT undone;

-- Each reviewer's latest verdict on each term, unless it was withdrawn or overruled.
CREATE VIEW standing_verdicts AS
SELECT * FROM answers a
WHERE decision != 'withdrawn' AND NOT EXISTS (
    SELECT 1 FROM answers later
    WHERE later.term = a.term AND later.id > a.id
      AND (later.reviewer = a.reviewer OR later.settles >= a.id)
);

-- Each reviewer's note on each term. Undo leaves it, and only its writer replaces a named one.
CREATE VIEW notes AS
SELECT id, term, reviewer, note FROM verdict_history h
WHERE note != '' AND NOT EXISTS (
    SELECT 1 FROM verdict_history later
    WHERE later.term = h.term AND later.id > h.id AND later.note IS NOT NULL
      AND (later.reviewer = h.reviewer OR h.reviewer = '' AND later.settles >= h.id)
);

-- How strongly the evidence speaks against each term's latest verdict, from 0 to 1.
CREATE VIEW conflicts AS
SELECT term,
       CAST(CASE
           WHEN v.decision = 'ambiguous' THEN 0
           WHEN v.decision IN ('objective', 'topic') THEN model_subjectivity
           ELSE max(
               iif(v.decision = 'fact', 0, 1 - model_subjectivity),
               min(1, 0.5 - model_polarity * ((v.polarity > 0) - (v.polarity < 0))),
               coalesce(weight_min * v.polarity < 0 AND weight_max * v.polarity < 0, 0)
           )
       END AS REAL) AS conflict,
       v.conflict AS when_given
FROM standing_verdicts v CROSS JOIN scores USING (term)
WHERE id = (SELECT max(id) FROM standing_verdicts other WHERE other.term = v.term);

-- The polarity that was accepted is written down, so that no later score can change its sign.
CREATE TRIGGER history_added AFTER INSERT ON verdict_history
BEGIN
    UPDATE verdict_history SET fitted = 1, polarity = coalesce(
        (SELECT polarity FROM imports WHERE term = new.term AND polarity != 0),
        (SELECT polarity FROM model_labels WHERE term = new.term AND polarity != 0),
        (SELECT polarity FROM labels WHERE term = new.term AND polarity != 0),
        (SELECT iif(decision = 'ambiguous' AND kind = 'opinion', weight, model_polarity)
         FROM scores WHERE term = new.term),
        RAISE(ABORT, 'this term has no score: check its spelling, or give a polarity from -1 to 1')
    )
    WHERE id = new.id AND decision IN ('subjective', 'fact') AND polarity IS NULL;
    UPDATE verdict_history SET conflict = (SELECT conflict FROM conflicts WHERE term = new.term)
    WHERE id = new.id;
END;

-- An edit of `verdicts` enters the history without a name, and overrules all that came before.
CREATE TRIGGER verdict_given AFTER INSERT ON verdicts
BEGIN
    INSERT INTO verdict_history (term, decision, polarity, note, settles)
    SELECT new.term, new.decision, new.polarity, coalesce(new.note, ''), coalesce(max(id), 0)
    FROM verdict_history;
    UPDATE verdicts SET polarity = (SELECT polarity FROM standing_verdicts WHERE term = new.term)
    WHERE term = new.term AND decision IN ('subjective', 'fact') AND polarity IS NULL;
END;

-- The condition passes over the update that fills in a polarity.
CREATE TRIGGER verdict_changed AFTER UPDATE ON verdicts
WHEN old.polarity IS NOT NULL OR old.decision NOT IN ('subjective', 'fact')
BEGIN
    INSERT INTO verdict_history (term, decision, note, settles)
    SELECT old.term, 'withdrawn', '', (SELECT max(id) FROM verdict_history)
    WHERE old.term != new.term;
    INSERT INTO verdict_history (term, decision, polarity, fitted, note, settles)
    SELECT new.term, new.decision, new.polarity,
           new.polarity IS old.polarity AND coalesce(min(fitted), 0),
           iif(new.note IS old.note AND new.term = old.term, NULL, coalesce(new.note, '')),
           (SELECT max(id) FROM verdict_history)
    FROM standing_verdicts WHERE term = new.term;
    UPDATE verdicts SET polarity = (SELECT polarity FROM standing_verdicts WHERE term = new.term)
    WHERE term = new.term AND decision IN ('subjective', 'fact') AND polarity IS NULL;
END;

CREATE TRIGGER verdict_withdrawn AFTER DELETE ON verdicts
BEGIN
    INSERT INTO verdict_history (term, decision, note, settles)
    SELECT old.term, 'withdrawn', '', max(id) FROM verdict_history;
END;
