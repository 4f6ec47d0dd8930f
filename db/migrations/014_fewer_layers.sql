-- Terms now pass through fewer of the encoder's layers. The next `score` makes these again.
DELETE FROM encodings;
DELETE FROM models;
