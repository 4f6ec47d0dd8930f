-- For a short review on a page: the reviews that stood above and below it (db/positions.py).
ALTER TABLE holdings ADD COLUMN above INTEGER;
ALTER TABLE holdings ADD COLUMN below INTEGER;
