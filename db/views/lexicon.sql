-- One label for each term that has any: a verdict, else an import, else the pack's.
-- An `open` one denies that the term is always an opinion, and leaves its kind to the model.
CREATE VIEW given AS
SELECT term, decision, polarity, note, 'verdict' AS origin, 0 AS open,
       (SELECT pos FROM imports i WHERE i.term = v.term) AS pos
FROM verdicts v
UNION ALL
SELECT term, decision, polarity, NULL, 'import', decision = 'ambiguous', pos
FROM imports i
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = i.term)
UNION ALL
SELECT term, decision, polarity, NULL, origin, decision != 'subjective', pos
FROM labels l
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = l.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = l.term);

-- The part of `lexicon` that has a label. This is the one place where a label overrides a score.
CREATE VIEW decided (
    term, lemma, pos, words, count, high, low,
    subjectivity, decision, polarity, weight, lean, weight_min, weight_max,
    origin, confident, own, disputed, stock, rejected, first_run, note, kind
) AS
SELECT g.term, coalesce(s.lemma, g.term), coalesce(nullif(s.pos, ''), g.pos, ''),
       coalesce(s.words, 1 + length(g.term) - length(replace(g.term, ' ', ''))),
       coalesce(s.count, 0), coalesce(s.high, 0), coalesce(s.low, 0),
       CASE g.decision WHEN 'subjective' THEN 1.0 WHEN 'objective' THEN 0.0 ELSE 0.5 END,
       g.decision,
       CASE
           WHEN g.decision = 'subjective' THEN g.polarity
           WHEN g.open AND g.decision = 'objective' AND s.kind IN ('opinion', 'fact')
               THEN s.model_polarity
           ELSE 0.0
       END,
       CASE
           WHEN g.open AND s.kind IN ('opinion', 'fact') THEN s.weight
           WHEN g.decision != 'subjective' THEN 0.0
           WHEN g.origin != 'verdict' AND s.weight * g.polarity > 0 THEN s.weight
           ELSE g.polarity
       END,
       coalesce(s.lean, g.polarity, 0.0), s.weight_min, s.weight_max,
       g.origin,
       g.decision = 'subjective' OR g.open AND coalesce(s.kind IN ('opinion', 'fact'), 0),
       coalesce(s.own, 0),
       g.origin != 'verdict' AND coalesce(s.disputed, 0), coalesce(s.stock, 0),
       iif(g.decision = 'subjective', NULL, s.rejected),
       (SELECT run_id FROM discoveries d WHERE d.term = g.term), g.note,
       CASE
           WHEN g.decision = 'subjective' THEN 'opinion'
           WHEN g.open AND s.kind IN ('opinion', 'fact')
               THEN iif(g.decision = 'objective', 'fact', 'opinion')
           WHEN g.origin != 'verdict' AND s.kind = 'topic' THEN 'topic'
           ELSE ''
       END
FROM given g
LEFT JOIN scores s ON s.term = g.term;

-- The rest of `lexicon`, where the scores alone decide.
CREATE VIEW undecided AS
SELECT term, lemma, pos, words, count, high, low,
       model_subjectivity AS subjectivity, decision, model_polarity AS polarity,
       weight, lean, weight_min, weight_max,
       'mined' AS origin, kind IN ('opinion', 'fact') AS confident, own, disputed, stock, rejected,
       (SELECT run_id FROM discoveries d WHERE d.term = s.term) AS first_run, NULL AS note, kind
FROM scores s
WHERE NOT EXISTS (SELECT 1 FROM verdicts v WHERE v.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM imports i WHERE i.term = s.term)
  AND NOT EXISTS (SELECT 1 FROM labels l WHERE l.term = s.term);

-- Everything reads this view.
CREATE VIEW lexicon AS
SELECT * FROM decided UNION ALL SELECT * FROM undecided;
