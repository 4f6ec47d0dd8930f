-- What people judge, the most judged first.
CREATE VIEW all_topics AS
SELECT topic, forms, mentions, positive, negative, share, share_min, share_max,
       praise, blame, praise_example, blame_example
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
       share, share_min, share_max, judged, mentioned
FROM topic_forms JOIN topic_counts USING (topic)
WHERE grouping = 'product';

CREATE VIEW topics_by_month AS
SELECT topic, forms, name AS month, reviews, mentions, positive, negative,
       share, share_min, share_max, judged, mentioned
FROM topic_forms JOIN topic_counts USING (topic)
WHERE grouping = 'month';

-- In how many reviews each topic is praised or blamed with each word.
CREATE VIEW topic_words AS
SELECT topic, side, words, count(*) AS reviews
FROM topic_opinions
WHERE words != ''
GROUP BY topic, side, words;

-- Each opinion and its target, with 60 characters on either side. Nothing is masked here.
CREATE VIEW topic_examples AS
SELECT topic, side, words, product, month, rating, best,
       replace(substr(body, max(min(start, target_start) - 60, 0) + 1,
                      max(end, target_end) + 60 - max(min(start, target_start) - 60, 0)),
               char(10), ' ') AS text,
       document_id
FROM topic_opinions JOIN documents ON id = document_id;
