-- Every computed number in a view is CAST. That gives its column a type, without which a filter
-- that a browser sends as text, such as weight < '-0.5', would be compared as text.
-- Text is CAST too: SQLite skips a union's unused columns only if its parts agree on every type.

-- A language model cannot bring back a term that the job excludes.
CREATE VIEW counted_model_labels AS
SELECT * FROM model_labels m WHERE NOT EXISTS (
    SELECT 1 FROM scores s WHERE s.term = m.term AND s.rejected = 'excluded by the job'
);

-- One label for each term that has any: a verdict, else an import, a language model's, the pack's.
-- An `open` one denies that the term is always an opinion, and leaves its kind to the scores.
-- A `fitted` one gives the side only, and leaves the weight to the scores.
CREATE VIEW given (term, decision, kind, polarity, origin, open, fitted, pos) AS
SELECT term, iif(decision IN ('fact', 'topic'), 'objective', decision),
       CASE WHEN decision IN ('fact', 'topic') THEN decision
            ELSE iif(decision = 'subjective', 'opinion', '') END,
       polarity, 'verdict', CAST(0 AS INTEGER),
       CAST(NOT EXISTS (
           SELECT 1 FROM standing_verdicts s
           WHERE s.term = v.term AND s.decision = v.decision AND s.polarity * v.polarity > 0
             AND NOT s.fitted
       ) AS INTEGER),
       (SELECT pos FROM imports i WHERE i.term = v.term)
FROM verdicts v
UNION ALL
SELECT term, decision,
       CASE WHEN decision = 'subjective' THEN 'opinion'
            ELSE iif(decision = 'objective' AND polarity != 0, 'fact', '') END,
       polarity, 'import', CAST(decision = 'ambiguous' AS INTEGER), CAST(1 AS INTEGER), pos
FROM imports i
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = i.term)
UNION ALL
SELECT term, decision, kind, polarity, 'model', CAST(0 AS INTEGER), CAST(1 AS INTEGER), NULL
FROM counted_model_labels m
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = m.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = m.term)
UNION ALL
SELECT term, decision, iif(decision = 'subjective', 'opinion', ''), polarity, origin,
       CAST(decision != 'subjective' AS INTEGER), CAST(1 AS INTEGER), pos
FROM labels l
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = l.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = l.term)
  AND NOT EXISTS (SELECT 1 FROM counted_model_labels m WHERE m.term = l.term);

-- The part of `lexicon` that has a label. This is the one place where a label overrides a score.
CREATE VIEW decided AS
SELECT g.term AS term,
       CAST(coalesce(s.lemma, g.term) AS TEXT) AS lemma,
       CAST(coalesce(nullif(s.pos, ''), g.pos, '') AS TEXT) AS pos,
       CAST(coalesce(s.words, 1 + length(g.term) - length(replace(g.term, ' ', ''))) AS INTEGER)
           AS words,
       CAST(coalesce(s.count, 0) AS INTEGER) AS count,
       CAST(coalesce(s.high, 0) AS INTEGER) AS high,
       CAST(coalesce(s.low, 0) AS INTEGER) AS low,
       CAST(CASE g.decision WHEN 'subjective' THEN 1 WHEN 'objective' THEN 0 ELSE 0.5 END AS REAL)
           AS subjectivity,
       CAST(g.decision AS TEXT) AS decision,
       CAST(CASE
           WHEN g.kind IN ('opinion', 'fact') THEN g.polarity
           WHEN g.open AND g.decision = 'objective' AND s.kind IN ('opinion', 'fact')
               THEN s.model_polarity
           ELSE 0
       END AS REAL) AS polarity,
       CAST(CASE
           WHEN g.open AND s.kind IN ('opinion', 'fact') THEN s.weight
           WHEN g.kind NOT IN ('opinion', 'fact') THEN 0
           WHEN g.fitted AND s.weight * g.polarity > 0 THEN s.weight
           ELSE g.polarity
       END AS REAL) AS weight,
       CAST(coalesce(s.lean, g.polarity, 0) AS REAL) AS lean,
       s.weight_min AS weight_min,
       s.weight_max AS weight_max,
       CAST(g.origin AS TEXT) AS origin,
       CAST(
           g.kind IN ('opinion', 'fact') OR g.open AND coalesce(s.kind IN ('opinion', 'fact'), 0)
       AS INTEGER) AS confident,
       CAST(coalesce(s.own, 0) AS INTEGER) AS own,
       CAST(g.origin != 'verdict' AND coalesce(s.disputed, 0) AS INTEGER) AS disputed,
       CAST(coalesce(s.stock, 0) AS INTEGER) AS stock,
       CAST(iif(g.kind IN ('opinion', 'fact'), NULL, s.rejected) AS TEXT) AS rejected,
       (SELECT run_id FROM discoveries d WHERE d.term = g.term) AS first_run,
       (SELECT group_concat(note, ' | ') FROM notes n WHERE n.term = g.term) AS note,
       CAST(CASE
           WHEN g.kind != '' THEN g.kind
           WHEN g.open AND s.kind IN ('opinion', 'fact')
               THEN iif(g.decision = 'objective', 'fact', 'opinion')
           WHEN g.origin NOT IN ('verdict', 'model') AND s.kind = 'topic' THEN 'topic'
           ELSE ''
       END AS TEXT) AS kind
FROM given g
LEFT JOIN scores s ON s.term = g.term;

-- The rest of `lexicon`, where the scores alone decide.
CREATE VIEW undecided AS
SELECT term, lemma, pos, words, count, high, low,
       model_subjectivity AS subjectivity, decision, model_polarity AS polarity,
       weight, lean, weight_min, weight_max,
       CAST('mined' AS TEXT) AS origin, CAST(kind IN ('opinion', 'fact') AS INTEGER) AS confident,
       own, disputed, stock, rejected,
       (SELECT run_id FROM discoveries d WHERE d.term = s.term) AS first_run,
       (SELECT group_concat(note, ' | ') FROM notes n WHERE n.term = s.term) AS note, kind
FROM scores s
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM counted_model_labels m WHERE m.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM labels l WHERE l.term = s.term);

-- Everything reads this view.
CREATE VIEW lexicon AS
SELECT * FROM decided UNION ALL SELECT * FROM undecided;
