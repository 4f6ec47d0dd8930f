-- The queues. Each has the columns of `lexicon`, and is in the order in which to review it.

-- Least certain first, in steps of 0.05, so that the terms which many people use lead each step.
CREATE VIEW queue_uncertain AS
SELECT * FROM undecided WHERE rejected IS NULL
ORDER BY CAST(abs(subjectivity - 0.5) * 20 AS INTEGER), count DESC, term;

-- What the latest run to find anything added to the default export.
CREATE VIEW queue_new AS
SELECT * FROM undecided WHERE confident AND first_run = (SELECT max(run_id) FROM discoveries)
ORDER BY count DESC, term;

-- The domain's own terms.
CREATE VIEW queue_own AS
SELECT * FROM lexicon WHERE own AND origin != 'verdict' AND rejected IS NULL
ORDER BY count DESC, term;

-- Terms that keep their meaning until a verdict says whether their meaning or their lean is right.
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
