-- The categories that imported files give to whole terms.
CREATE VIEW imported_categories (term, category) AS
SELECT term, value COLLATE NOCASE FROM imports, json_each(categories)
UNION ALL
SELECT term, value FROM import_extras, json_each(categories) WHERE NOT wildcard;

-- Each term and category of which anything is known: a verdict, else an import, else the scores.
-- A prediction holds for an entry only, and its attitude only until the term is given another.
CREATE VIEW category_terms (category, term, member, score, origin, count, note) AS
SELECT v.category, v.term, v.belongs, s.score, 'verdict',
       CAST(coalesce(s.count, c.count, 0) AS INTEGER), v.note
FROM category_verdicts v
LEFT JOIN category_scores s USING (term, category) LEFT JOIN candidates c ON c.term = v.term
UNION ALL
SELECT i.category, i.term, CAST(1 AS INTEGER), s.score, 'import',
       CAST(coalesce(s.count, c.count, 0) AS INTEGER), NULL
FROM imported_categories i
LEFT JOIN category_scores s USING (term, category) LEFT JOIN candidates c ON c.term = i.term
WHERE NOT EXISTS (SELECT 1 FROM category_verdicts WHERE term = i.term AND category = i.category)
UNION ALL
SELECT category, term,
       CAST(member AND NOT (
           category IN ('affect', 'judgement', 'appreciation') AND origin = 'predicted'
           AND term IN (
               SELECT term FROM (
                   SELECT term, category FROM category_verdicts WHERE belongs
                   UNION ALL SELECT term, category FROM imported_categories
               ) WHERE category IN ('affect', 'judgement', 'appreciation')
           )
       ) AS INTEGER),
       score, origin, count, NULL
FROM category_scores s
WHERE NOT EXISTS (SELECT 1 FROM category_verdicts WHERE term = s.term AND category = s.category)
  AND NOT EXISTS (
      SELECT 1 FROM imports i, json_each(i.categories) WHERE i.term = s.term AND s.category = value
  )
  AND NOT EXISTS (
      SELECT 1 FROM import_extras x, json_each(x.categories)
      WHERE x.term = s.term AND NOT wildcard AND s.category = value
  )
  AND (origin != 'predicted' OR term NOT IN (
      -- Every subjective label is confident, and that test spares most of a large import the join.
      SELECT term FROM decided WHERE decision != 'subjective' AND NOT confident
  ));

-- Which terms are in which categories. Exports and `apply` read this view.
CREATE VIEW categories AS
SELECT category, term, score, origin, count FROM category_terms WHERE member;
