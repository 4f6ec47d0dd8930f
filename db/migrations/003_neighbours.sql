-- For a short review on a page: hashes of the wordings that stood above and below it, or 0.
ALTER TABLE holdings ADD COLUMN above INTEGER;
ALTER TABLE holdings ADD COLUMN below INTEGER;
