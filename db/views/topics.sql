-- What the counts depend on, besides the reviews that they count.
CREATE VIEW topic_inputs AS
SELECT json_array(
    (SELECT group_concat(value) FROM settings WHERE name IN ('tokenised', 'scored', 'usage')),
    (SELECT group_concat(printf('%s %s %s %s %d', term, decision, kind, polarity, fitted))
     FROM given WHERE origin IN ('verdict', 'import', 'model'))
) AS inputs;

-- One row if there are counts. They are `outdated` once the lexicon or the corpus has changed.
CREATE VIEW topics_counted AS
SELECT CAST(inputs != (SELECT inputs FROM topic_inputs) AS INTEGER) AS outdated
FROM topic_state WHERE inputs NOT NULL;

-- The counts go as soon as any review is removed or corrected.
CREATE TRIGGER review_removed AFTER DELETE ON documents
BEGIN
    UPDATE topic_state SET inputs = NULL WHERE inputs NOT NULL;
END;

CREATE TRIGGER review_corrected AFTER UPDATE ON documents
WHEN (old.product, old.date, old.body) IS NOT (new.product, new.date, new.body)
BEGIN
    UPDATE topic_state SET inputs = NULL WHERE inputs NOT NULL;
END;

CREATE TRIGGER topics_cleared AFTER UPDATE ON topic_state WHEN new.inputs IS NULL
BEGIN
    DELETE FROM topic_forms;
    DELETE FROM topic_counts;
    DELETE FROM topic_opinions;
END;

-- What people judge, the most judged first.
CREATE VIEW all_topics AS
SELECT topic, forms, mentions, positive, negative, share, share_min, share_max,
       praise, blame, praise_example, blame_example,
       (SELECT outdated FROM topics_counted) AS outdated
FROM topic_forms JOIN topic_counts USING (topic)
WHERE grouping = ''
ORDER BY positive + negative DESC, mentions DESC, topic;

-- Those that draw one in 2,500 of all judgements, or that a verdict names.
CREATE VIEW topics AS
SELECT * FROM all_topics
WHERE 2500 * (positive + negative) >= (SELECT sum(positive + negative) FROM all_topics)
   OR topic IN (SELECT term FROM verdicts)
ORDER BY positive + negative DESC, mentions DESC, topic;

CREATE VIEW topics_by_product AS
SELECT topic, forms, name AS product, reviews, mentions, positive, negative,
       share, share_min, share_max, judged, mentioned,
       (SELECT outdated FROM topics_counted) AS outdated
FROM topic_forms JOIN topic_counts USING (topic)
WHERE grouping = 'product';

CREATE VIEW topics_by_month AS
SELECT topic, forms, name AS month, reviews, mentions, positive, negative,
       share, share_min, share_max, judged, mentioned,
       (SELECT outdated FROM topics_counted) AS outdated
FROM topic_forms JOIN topic_counts USING (topic)
WHERE grouping = 'month';

-- In how many reviews each topic is praised or blamed with each word.
CREATE VIEW topic_words AS
SELECT topic, side, words, count(*) AS reviews,
       (SELECT outdated FROM topics_counted) AS outdated
FROM topic_opinions
WHERE words != ''
GROUP BY topic, side, words;

-- Each opinion and its target, with 60 characters on either side. Nothing is masked here.
CREATE VIEW topic_examples AS
SELECT topic, side, words, product, month, rating, best,
       replace(substr(body, max(min(start, target_start) - 60, 0) + 1,
                      max(end, target_end) + 60 - max(min(start, target_start) - 60, 0)),
               char(10), ' ') AS text,
       document_id, (SELECT outdated FROM topics_counted) AS outdated
FROM topic_opinions JOIN documents ON id = document_id;
