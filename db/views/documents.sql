-- A document goes when the last source that holds it does.
CREATE TRIGGER last_holder AFTER DELETE ON holdings
WHEN NOT EXISTS (SELECT 1 FROM holdings WHERE document_id = old.document_id)
BEGIN
    DELETE FROM documents WHERE id = old.document_id;
END;
