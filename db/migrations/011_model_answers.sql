-- Each time that a term was put to a language model. Accepted answers are in `model_labels` too.
CREATE TABLE model_answers (
    model TEXT NOT NULL,
    term TEXT NOT NULL,
    label TEXT,      -- NULL if it gave none, or its reply was not trusted
    expected INTEGER -- for a test term, its known side: 1, -1, or 0 for neither
);
CREATE INDEX model_answers_by_term ON model_answers (model, term);
