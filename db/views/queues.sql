-- The queues. Each has the columns of `lexicon`, and is in the order in which to review it.

-- Terms that no person has labelled, by what a verdict is expected to teach the model.
CREATE VIEW queue_uncertain AS
SELECT * FROM lexicon l WHERE origin IN ('mined', 'model') AND rejected IS NULL
ORDER BY (SELECT gain FROM scores s WHERE s.term = l.term) DESC, count DESC, term;

-- What the latest run to find anything added to the default export.
CREATE VIEW queue_new AS
SELECT * FROM lexicon
WHERE confident AND origin IN ('mined', 'model')
  AND first_run = (SELECT max(run_id) FROM discoveries)
ORDER BY count DESC, term;

-- Entries that a general lexicon would lack, by how much they add to the corpus's scores.
CREATE VIEW queue_own AS
SELECT * FROM lexicon WHERE own AND origin != 'verdict' AND rejected IS NULL
ORDER BY count * weight * weight DESC, count DESC, term;

-- Terms that keep their meaning, against their lean, until a verdict reverses it.
CREATE VIEW queue_disputed AS
SELECT * FROM lexicon WHERE disputed AND rejected IS NULL
ORDER BY count DESC, term;

CREATE VIEW queue_phrases AS
SELECT * FROM lexicon l
WHERE words > 1 AND origin != 'verdict' AND count > 0 AND rejected IS NULL
ORDER BY (SELECT gain FROM scores s WHERE s.term = l.term) DESC, count DESC, term;

-- The default export, commonest first: here a mistake costs most.
CREATE VIEW queue_common AS
SELECT * FROM lexicon WHERE confident AND origin != 'verdict' AND count > 0
ORDER BY count DESC, term;

-- Terms on which reviewers' verdicts differ.
CREATE VIEW queue_disagreements AS
SELECT * FROM decided
WHERE term IN (SELECT term FROM standing_verdicts GROUP BY term HAVING min(answer) != max(answer))
ORDER BY count DESC, term;

-- Verdicts that the evidence speaks against, and clearly more so than when they were given.
CREATE VIEW queue_contradicted AS
SELECT decided.* FROM conflicts c CROSS JOIN decided USING (term)
WHERE c.conflict >= 0.75 AND c.conflict >= coalesce(c.when_given, 0) + 0.1
ORDER BY c.conflict DESC, term;

-- Every verdict, the latest first.
CREATE VIEW queue_reviewed AS
SELECT * FROM decided d WHERE origin = 'verdict'
ORDER BY (SELECT max(id) FROM answers a WHERE a.term = d.term) DESC;
