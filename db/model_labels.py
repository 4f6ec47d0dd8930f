"""A language model's answers and labels, and the terms to put to it."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass

from lexmine.configs.llm import load_prompt
from lexmine.db.connection import Database, transaction

TRIES = 2
"""A term that got no label is asked again in one later run."""

_TEST_GROUPS = (
    (1, "kind = 'opinion' AND decision = 'subjective' AND polarity >= 0.5 AND NOT disputed"),
    (-1, "kind = 'opinion' AND decision = 'subjective' AND polarity <= -0.5 AND NOT disputed"),
    (0, "NOT confident AND decision = 'objective' AND words = 1 AND rejected IS NULL"),
    (0, "NOT confident AND rejected = 'says no more than one of its words'"),
)


@dataclass(frozen=True, slots=True)
class ModelAnswer:
    """A row of `model_answers`."""

    term: str
    label: str | None = None
    expected: int | None = None


@dataclass(frozen=True, slots=True)
class ModelAgreement:
    """One model's labels, those of them that have a verdict too, and how many of those agree."""

    model: str
    labels: int
    judged: int
    same_side: int
    same_kind: int


def known_terms(db: Database, each: int) -> dict[str, int]:
    """The side of the surest praise, blame, neutral words and redundant phrases, `each` of each."""
    return {
        term: side
        for side, condition in _TEST_GROUPS
        for (term,) in db.execute(
            f"SELECT term FROM lexicon l WHERE origin NOT IN ('model', 'import') AND {condition} "
            "ORDER BY count = 0, origin = 'mined', confident AND pos != 'adjective', "
            "(SELECT gain FROM scores WHERE term = l.term), count DESC, term LIMIT ?",
            (each,),
        )
    }


def tested(db: Database, model: str) -> list[ModelAnswer]:
    sql = "SELECT term, label, expected FROM model_answers WHERE model = ? AND expected IS NOT NULL"
    return [ModelAnswer(*row) for row in db.execute(sql, (model,))]


def spent(db: Database, model: str) -> int:
    """How many terms the model has been asked, the test aside."""
    sql = "SELECT count(DISTINCT term) FROM model_answers WHERE model = ? AND expected IS NULL"
    return int(db.execute(sql, (model,)).fetchone()[0])


def waiting(db: Database, model: str) -> Iterator[tuple[str, bool]]:
    """Terms without any label, highest gain first, and whether the model was asked them before."""
    sql = "SELECT term, iif(expected IS NULL, count(*), ?) FROM model_answers WHERE model = ? "
    tries = dict(db.execute(sql + "GROUP BY term", (TRIES, model)))
    sql = "SELECT term FROM queue_uncertain WHERE origin = 'mined' AND count > 0"
    return ((term, term in tries) for (term,) in db.execute(sql) if tries.get(term, 0) < TRIES)


def store(db: Database, model: str, answers: list[ModelAnswer]) -> None:
    """Record answers. Those that are not the test's, and have a label, enter the lexicon."""
    choices = load_prompt().labels
    with transaction(db):
        for answer in answers:
            db.execute("INSERT INTO model_answers VALUES (?, ?, ?, ?)", (model, *astuple(answer)))
            if answer.label and answer.expected is None:
                choice = choices[answer.label]
                db.execute(
                    "REPLACE INTO model_labels (term, model, decision, kind, polarity) "
                    "VALUES (?, ?, ?, ?, ?)",
                    (answer.term, model, choice.decision, choice.kind, choice.polarity),
                )


def models(db: Database) -> list[str]:
    sql = "SELECT model FROM model_answers UNION SELECT model FROM model_labels ORDER BY 1"
    return [model for (model,) in db.execute(sql)]


def remove(db: Database, model: str) -> int:
    """Erase a model's answers and labels. Says how many labels there were."""
    db.execute("DELETE FROM model_answers WHERE model = ?", (model,))
    return db.execute("DELETE FROM model_labels WHERE model = ?", (model,)).rowcount


def agreement(db: Database) -> list[ModelAgreement]:
    """A side is positive, negative or neither. Kinds are compared where both give one side."""
    rows = db.execute(
        "SELECT model, count(*), count(d.term), count(*) FILTER (WHERE same), "
        "count(*) FILTER (WHERE same AND m.kind = d.kind) FROM model_labels m LEFT JOIN ("
        "  SELECT term, v.kind, v.polarity * l.polarity > 0 OR v.polarity = l.polarity AS same"
        "  FROM decided v JOIN model_labels l USING (term) WHERE origin = 'verdict'"
        ") d USING (term) GROUP BY model ORDER BY model"
    )
    return [ModelAgreement(*row) for row in rows]
