-- A concordance: each term between the 80 characters before and after it. Nothing is masked here.
CREATE VIEW examples AS
SELECT term,
       replace(substr(body, start + 1, -min(start, 80)), char(10), ' ') AS text_before,
       substr(body, start + 1, end - start) AS as_written,
       replace(substr(body, end + 1, 80), char(10), ' ') AS text_after,
       rating, best,
       (SELECT location FROM holdings h JOIN sources s ON s.id = h.source_id
        WHERE h.document_id = m.document_id) AS source,
       document_id, start, end
FROM mentions m JOIN documents d ON d.id = m.document_id;
