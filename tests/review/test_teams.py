"""Several reviewers on one project."""

import cafes
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from reviewing import find, press, shown, stored

from lexmine.db import lexicon, reviewers
from lexmine.db.connection import transaction
from lexmine.db.verdicts import Verdict

GOOD, BAD, NONE = ("subjective", 0.5), ("subjective", -0.5), ("objective", None)


def named(tab, name):
    tab.fill("#reviewer", name)
    tab.keyboard.press("Enter")
    expect(tab.locator("#status")).to_have_text("Saved")
    return tab


def standing(project):
    return dict(project.db.execute("SELECT reviewer, answer FROM standing_verdicts"))


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ([GOOD, ("subjective", 1)], ("subjective", 0.75)),
        ([("subjective", None), ("subjective", 1)], ("subjective", 1)),
        ([GOOD, BAD], ("ambiguous", None)),
        ([GOOD, NONE], ("ambiguous", None)),
        ([GOOD, NONE, NONE], NONE),
        ([("fact", -0.5), BAD], ("fact", -0.5)),
        ([("topic", None), NONE], ("topic", None)),
    ],
)
def test_the_outcome(cafe, said, expected):
    for name, verdict in zip("abc", said, strict=False):
        cafe.judge("cosy", *verdict, reviewer=name)
    assert cafe.verdicts() == [Verdict("cosy", *expected)]
    assert len(standing(cafe)) == len(said)


def test_plain_sql_settles_a_term_and_enters_the_history(cafe):
    cafe.judge("cosy", *GOOD, reviewer="a")
    cafe.judge("cosy", *NONE, reviewer="b")
    assert [entry.term for entry in cafe.queue("disagreements")] == ["cosy"]
    cafe.db.execute("REPLACE INTO verdicts VALUES ('cosy', 'fact', -0.5, 'small')")
    assert cafe.queue("disagreements") == []
    entry = lexicon.entry(cafe.db, "cosy")
    assert (entry.decision, entry.kind, entry.weight) == ("objective", "fact", -0.5)
    assert "cosy" in [each.term for each in cafe.entries()]
    cafe.db.executescript("UPDATE verdicts SET term = 'cozy'; DELETE FROM verdicts")
    history = cafe.db.execute("SELECT reviewer || decision FROM verdict_history ORDER BY id")
    expected = ["asubjective", "bobjective", "fact", "withdrawn", "fact", "withdrawn"]
    assert ([row for (row,) in history], standing(cafe)) == (expected, {})


@settings(derandomize=True, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from([GOOD, BAD, NONE, None]))))
def test_nobody_changes_anothers_verdict(cafe, steps):
    cafe.withdraw("cosy")
    for name, verdict in steps:
        if verdict:
            cafe.judge("cosy", *verdict, reviewer=name)
        else:
            cafe.withdraw("cosy", reviewer=name)
    rows = cafe.db.execute("SELECT reviewer, decision, polarity FROM standing_verdicts").fetchall()
    assert set(rows) == {(name, *verdict) for name, verdict in dict(steps).items() if verdict}
    assert bool(cafe.verdicts()) == bool(rows)


def test_a_language_model_ranks_between_people_and_the_pack(cafe):
    sql = "INSERT INTO model_labels VALUES (?, 'tiny', 'objective', 'fact', -0.5, '2024-01-01')"
    cafes.score(cafe.db, "maria", rejected="excluded by the job")
    cafe.db.executemany(sql, [("good",), ("cosy",), ("loud",), ("maria",)])
    cafe.judge("cosy", "topic")
    found = [lexicon.entry(cafe.db, term) for term in ("good", "cosy", "loud", "maria")]
    assert [(entry.origin, entry.kind, entry.weight) for entry in found] == [
        *[("model", "fact", -0.5), ("verdict", "topic", 0)],
        *[("model", "fact", -0.6), ("mined", "", 0.5)],
    ]
    assert "loud" in [entry.term for entry in cafe.queue("uncertain")]


def test_kappa():
    pairs = [("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15
    assert reviewers.kappa(pairs) == pytest.approx(0.4)
    assert reviewers.kappa([("y", "y")]) is None


def test_two_browsers_are_offered_different_terms(cafe, browse, review_site):
    with transaction(cafe.db):
        for number in range(80):
            cafes.score(cafe.db, f"word{number}")
    offered = []
    for _ in range(2):
        rows = browse(review_site.link).locator("#terms span")
        expect(rows).to_have_count(25)
        offered.append(set(rows.all_inner_texts()))
    assert not offered[0] & offered[1]


def test_a_guest_who_gives_a_name_keeps_their_verdicts_and_terms(cafe, tab):
    press(tab, "r", "loud")
    expect(named(tab, "one").locator("#terms span")).to_have_text(cafes.UNCERTAIN[1:])
    assert standing(cafe) == {"one": "objective"}


def test_two_browsers_judge_one_term(cafe, browse, review_site, tab):
    other = named(browse(review_site.link), "two")
    find(other, "cosy")
    tab.keyboard.type("nwarm\na")
    stored(named(tab, "one"), cafe)
    other.keyboard.type("ncramped\nr")
    expect(other.get_by_role("alert")).to_contain_text("Reviewers differ on “cosy”")
    assert cafe.verdicts() == [Verdict("cosy", "ambiguous", None, "warm | cramped")]
    press(tab, "u", "cosy")
    assert stored(tab, cafe) == {"cosy": NONE}
    expect(tab.locator(".reviewers")).to_contain_text("two: “cramped”")
    assert cafe.verdicts()[0].note == "warm | cramped"


def test_overlap_is_blind_and_settling_leaves_the_agreement(cafe, tab):
    cafe.judge("strong", "objective", note="coffee", reviewer="two")
    cafe.judge("cosy", *BAD, reviewer="two")
    named(tab, "one").get_by_label("Overlap").click()
    shown(tab, "strong")
    expect(tab.locator(".reviewers, .verdict, #terms .objective")).to_have_count(0)
    press(tab, "r", "cosy")
    press(tab, "a", "That was the last one")
    stored(tab, cafe)
    tab.get_by_label("Disagreements").click()
    shown(tab, "cosy")
    press(tab, "t", "That was the last one")
    assert stored(tab, cafe)["cosy"] == ("topic", None)
    assert cafe.queue("disagreements") == []
    tab.get_by_role("link", name="Overview").click()
    expect(tab.locator("#agreement td")).to_have_text(["one and two", "2", "50%", "0.33"])
