CREATE VIEW evidence AS
SELECT term, features.name AS feature, CAST(item.value AS REAL) AS value
FROM scores, json_each(scores.evidence) AS item
JOIN features ON features.position = item.key
WHERE item.value IS NOT NULL;
