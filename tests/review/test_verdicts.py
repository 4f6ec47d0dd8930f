"""Verdicts in SQL and through the API, and the views that lay them over the scores."""

import sqlite3

import cafes
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lexmine.core.errors import ConfigError, InputError
from lexmine.core.tokens import fold
from lexmine.db import verdicts
from lexmine.db.verdicts import Verdict, VerdictChange

quick = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def row(project, term, columns="confident, polarity, weight, origin"):
    [found] = project.db.execute(f"SELECT {columns} FROM lexicon WHERE term = ?", (term,))
    return found


def imported(project, term, polarity, decision="subjective"):
    sql = "INSERT INTO imports (term, source, pos, decision, polarity) VALUES (?, 'x', '', ?, ?)"
    project.db.execute(sql, (term, decision, polarity))


def terms(project, name, **filters):
    return [entry.term for entry in project.queue(name, **filters)]


@pytest.mark.parametrize(
    ("term", "decision", "polarity", "expected"),
    [
        ("cosy", "subjective", None, (1, 1, 0.5, 0.3)),
        ("cosy", "subjective", 1, (1, 1, 1, 1)),
        ("cosy", "subjective", -0.4, (1, 1, -0.4, -0.4)),
        ("bravo", "subjective", None, (1, 1, 0.8, 0.8)),
        ("bravo", "subjective", -0.8, (1, 1, -0.8, -0.8)),
        ("maria", "subjective", None, (1, 1, 0.3, 0.3)),
        ("stale", "objective", None, (0, 0, 0, 0)),
        ("stale", "ambiguous", -1, (0, 0.5, 0, 0)),
        ("a real find", "subjective", 0.9, (1, 1, 0.9, 0.9)),
        ("table", "objective", None, (0, 0, 0, 0)),
    ],
)
def test_a_verdict_outranks_the_scores(cafe, term, decision, polarity, expected):
    cafe.judge(term, decision, polarity)
    assert row(cafe, term, "confident, subjectivity, polarity, weight") == expected
    assert row(cafe, term, "decision, origin, disputed") == (decision, "verdict", 0)


def test_imports_stand_between_verdicts_and_scores(cafe):
    assert row(cafe, "bravo") == (1, 0.8, 0.8, "mined")
    for term in ("cosy", "bravo", "top notch", "loud"):
        imported(cafe, term, 0.75)
    imported(cafe, "stale", 0, "objective")
    cafe.judge("loud", "objective")
    assert row(cafe, "cosy") == (1, 0.75, 0.3, "import")
    assert row(cafe, "bravo") == (1, 0.75, 0.8, "import")
    assert row(cafe, "top notch", "words, count, weight") == (2, 0, 0.75)
    assert row(cafe, "stale") == (0, 0, 0, "import")
    assert row(cafe, "loud") == (0, 0, 0, "verdict")
    cafe.judge("top notch", "subjective")
    assert row(cafe, "top notch") == (1, 0.75, 0.75, "verdict")


@pytest.mark.parametrize(
    "sql",
    [
        "INSERT INTO verdicts (term, decision) VALUES ('cosy', 'subjective')",
        "INSERT INTO verdicts (term, decision) VALUES ('cosy', 'objective');"
        "UPDATE verdicts SET decision = 'subjective'",
        "PRAGMA recursive_triggers = ON;"
        "REPLACE INTO verdicts (term, decision) VALUES ('cosy', 'subjective')",
    ],
)
def test_an_accepted_sign_survives_rescoring(cafe, sql):
    cafe.db.executescript(sql)
    assert row(cafe, "cosy") == (1, 0.5, 0.3, "verdict")
    cafes.score(cafe.db, "cosy", polarity=-0.9)
    assert row(cafe, "cosy") == (1, 0.5, 0.5, "verdict")
    cafe.db.execute("DELETE FROM scores")
    assert row(cafe, "cosy") == (1, 0.5, 0.5, "verdict")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (("cosy", "accepted", None), "subjective, objective or ambiguous"),
        (("cosy", "subjective", 5), "from -1 to 1"),
        (("cosy", "subjective", "0,5"), "from -1 to 1"),
        (("Cosy", "objective", None), "lower case"),
        (("Éclatant", "objective", None), "lower case"),
        (("cosy ", "objective", None), "single spaces"),
        (("so  so", "objective", None), "single spaces"),
        (("so\u00a0so", "objective", None), "single spaces"),
        (("", "objective", None), "empty"),
        (("can’t fault", "objective", None), "straight apostrophe"),
        (("cosyy", "subjective", None), "has no score"),
    ],
)
def test_constraints_catch_typos(cafe, values, message):
    with pytest.raises(sqlite3.IntegrityError, match=message):
        cafe.db.execute("INSERT INTO verdicts (term, decision, polarity) VALUES (?, ?, ?)", values)
    assert cafe.verdicts() == []


@quick
@given(st.text(st.characters(codec="utf-8"), min_size=1).filter(fold))
def test_any_term_can_be_judged_and_withdrawn(cafe, term):
    cafe.judge(term, "subjective", -0.5)
    assert cafe.verdicts() == [Verdict(fold(term), "subjective", -0.5)]
    cafe.withdraw(term)


def test_a_refused_verdict_leaves_the_earlier_one(cafe):
    cafe.judge("Cosy", "subjective", -0.2, "cramped")
    with pytest.raises(InputError, match="'cosy' is refused: the polarity must be"):
        cafe.judge("cosy", "subjective", 2)
    cafe.judge("cosy", "subjective")
    assert cafe.verdicts() == [Verdict("cosy", "subjective", -0.2, "cramped")]


@pytest.mark.parametrize(
    ("name", "filters", "expected"),
    [
        ("uncertain", {}, cafes.UNCERTAIN),
        ("uncertain", {"limit": 2}, ["cosy", "loud"]),
        ("uncertain", {"sign": "negative"}, ["loud", "stale"]),
        ("uncertain", {"min_count": 40}, ["cosy", "strong"]),
        ("new", {}, ["bravo", "worth the wait"]),
        ("new", {"length": "words"}, ["bravo"]),
        ("own", {}, ["bravo"]),
        ("disputed", {}, ["bravo"]),
        ("phrases", {}, [cafes.MARKUP, "worth the wait"]),
        ("common", {}, ["good", "bravo", "stale", "worth the wait"]),
        ("all", {"search": "ST"}, ["strong", "stale"]),
        ("all", {"search": "%"}, []),
    ],
)
def test_queues(cafe, name, filters, expected):
    assert terms(cafe, name, **filters) == expected


def test_a_judged_term_leaves_the_queues(cafe):
    cafe.judge("bravo", "subjective")
    cafe.judge("worth the wait", "ambiguous")
    for name in ("uncertain", "new", "own", "disputed", "phrases", "common"):
        assert not {"bravo", "worth the wait"} & set(terms(cafe, name))
    assert terms(cafe, "reviewed") == ["worth the wait", "bravo"]
    with pytest.raises(ConfigError, match="Choose from uncertain"):
        cafe.queue("verdicts")


def test_only_new_evidence_contradicts_a_verdict(cafe):
    cafe.judge("stale", "objective")
    cafe.judge("strong", "objective")
    for term in ("cosy", "loud"):
        cafe.judge(term, "subjective")
    assert terms(cafe, "contradicted") == []
    cafes.score(cafe.db, "strong", subjectivity=0.9)
    cafes.score(cafe.db, "cosy", polarity=-0.3)
    cafes.score(cafe.db, "loud", polarity=-0.4, weight_min=0.1, weight_max=0.5)
    assert terms(cafe, "contradicted") == ["loud", "strong", "cosy"]
    verdicts.record(cafe.db, VerdictChange("loud", "subjective", request="again"))
    assert terms(cafe, "contradicted") == ["strong", "cosy"]
    verdicts.undo(cafe.db, "again")
    assert terms(cafe, "contradicted") == ["loud", "strong", "cosy"]


def test_a_note_in_sql_leaves_the_weight_and_a_strength_replaces_it(cafe):
    cafe.judge("cosy", "subjective", reviewer="one")
    for assignment, weight in [
        ("note = 'warm'", 0.3),
        ("polarity = 1", 1),
        ("polarity = NULL", 0.3),
    ]:
        cafe.db.execute(f"UPDATE verdicts SET {assignment}")
        assert row(cafe, "cosy", "weight, note") == (weight, "warm")


def test_one_term_is_looked_up_without_a_scan(cafe):
    plan = cafe.db.execute("EXPLAIN QUERY PLAN SELECT * FROM lexicon WHERE term = 'cosy'")
    steps = [step for *_, step in plan]
    assert any(step.startswith("SEARCH s ") for step in steps)
    assert not {"SCAN s", "SCAN i", "SCAN v"} & set(steps)
