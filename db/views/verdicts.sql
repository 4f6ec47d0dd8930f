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
        (SELECT polarity FROM labels WHERE term = new.term AND decision = 'subjective'),
        (SELECT iif(decision = 'ambiguous' AND kind = 'opinion', weight, model_polarity)
         FROM scores WHERE term = new.term),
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
