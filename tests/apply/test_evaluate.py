"""`lexmine evaluate`: its measures, its tests and its report."""

import json
import sqlite3
from contextlib import closing

import lxml.html
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score, precision_score

from lexmine import Project
from lexmine import evaluate as evaluating
from lexmine.cli import lexmine as cli
from lexmine.db import evaluation as stored
from lexmine.lexicon.measures import POLARITY, trial

LABELLED = """text,label
A great and wonderful thing from Zanzibar,positive
An awful and terrible thing from Zanzibar,negative
A thing from Zanzibar,negative
Some other thing from Zanzibar,neutral
"""


@pytest.fixture
def db(built):
    return built.path


def evaluate(*args, code=0):
    result = CliRunner().invoke(cli, ["evaluate", *map(str, args)])
    assert result.exit_code == code, result.output
    return json.loads(result.stdout) if "--json" in args else result.output


def write(path, text):
    path.write_text(text, "utf-8")
    return path


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from([-2.0, 0.5]))))
def test_measures_agree_with_scikit_learn(cases):
    truth, said = zip((True, 1.0), (False, -1.0), *cases, strict=True)
    found = trial("", POLARITY, truth, {"silent": [0.0] * len(truth), "some": said})
    silent, some = found.results
    expected = balanced_accuracy_score(truth, [answer > 0 for answer in said])
    assert (silent.balanced_accuracy, silent.coverage, some.coverage) == (0.5, 0, 1)
    assert (some.balanced_accuracy, found.gain) == pytest.approx(
        (expected, expected - 0.5), abs=1e-4
    )
    precision = precision_score(truth, [answer > 0 for answer in said])
    assert some.precision["positive"] == pytest.approx(precision, abs=1e-4)


def test_few_cases_give_a_wide_interval():
    def margin(count):
        said = [1.0, -1.0] * count
        return trial("", POLARITY, [True, False] * count, {"a": said, "b": said}).results[0].margin

    assert margin(2) > 0.25 > 0.01 > margin(500)


def test_labelled_texts_before_and_after(db, tmp_path):
    texts = evaluate(db, write(tmp_path / "labelled.csv", LABELLED), "--json")["texts"]
    assert texts["cases"] == {"positive": 1, "negative": 2}
    before, after, _ = texts["results"]
    assert before["name"] == "Before: stock VADER"
    assert before["recall"] == after["recall"] == {"positive": 1, "negative": 0.75}
    assert (after["balanced_accuracy"], after["coverage"]) == (0.875, 0.6667)


def test_an_imported_lexicon_is_what_came_before(db, tmp_path):
    with Project(db) as project:
        project.import_lexicon(write(tmp_path / "core.tsv", "term\tscore\nzanzibar\t-0.1\n"))
        before = project.evaluate(texts=write(tmp_path / "l.csv", LABELLED)).texts.results[0]
    assert "imported" in before.name
    assert before.recall == {"positive": 0, "negative": 1}


def test_subjectivity_labels(db, tmp_path):
    rows = "text,label\nIt is from Zanzibar,Objective\nZanzibar is great,Subjective\n"
    texts = evaluate(db, write(tmp_path / "labelled.csv", rows), "--json")["texts"]
    assert texts["results"][1]["recall"] == {"subjective": 1, "objective": 1}


def test_texts_that_the_project_holds_are_left_out(db, tmp_path):
    with closing(sqlite3.connect(db)) as own:
        (known,) = own.execute("SELECT text FROM documents WHERE text != ''").fetchone()
    found = evaluate(db, write(tmp_path / "l.csv", f'{LABELLED}"{known}",positive\n'), "--json")
    assert found["texts"]["cases"]["positive"] == 1
    assert found["notes"][0].startswith("1 of the 4 labelled texts")


def test_held_out_reviews_are_not_fitted_and_the_project_is_untouched(db, monkeypatch):
    def documents(connection):
        return {row[0] for row in connection.execute("SELECT DISTINCT document_id FROM passages")}

    fitted, score = [], evaluating.score
    monkeypatch.setattr(evaluating, "score", lambda s: (score(s), fitted.append(documents(s.db))))
    with Project(db) as project:
        dump, everything = list(project.db.iterdump()), documents(project.db)
        found = project.evaluate()
        assert list(project.db.iterdump()) == dump
        sample = stored.sample(project.db, 0.2, 4000)
    assert sample and fitted == [everything - sample.keys()]
    assert found.texts.results[1].balanced_accuracy > 0.8


def test_terms_are_judged_without_their_own_labels(db):
    def accuracy():
        return evaluate(db, "--no-hold-out", "--json")["terms"][0]["results"]

    markers, model = accuracy()
    with closing(sqlite3.connect(db)) as own, own:
        own.execute("UPDATE scores SET model_subjectivity = (model_subjectivity < 0.5)")
    same, reversed_model = accuracy()
    assert markers == same and markers["coverage"] == 1
    assert reversed_model["balanced_accuracy"] == pytest.approx(
        1 - model["balanced_accuracy"], abs=1e-3
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("other.csv", "word,score\ngreat,0.5\nawful,0.5\nzanzibarish,-0.5\n"),
        ("other.tsv", "great\t2\nawful\t2\nzanzibarish\t-2\n"),
        ("other.txt", "great\t2\nawful\t2\nzanzibarish\t-2\n"),
    ],
)
def test_another_lexicon(db, tmp_path, name, content):
    found = evaluate(db, write(tmp_path / name, content), "--json")
    other = found["comparison"]
    assert (other["shared"], other["only_theirs"], other["agreement"]) == (2, 1, 0.5)
    assert [dispute["term"] for dispute in other["disputes"]] == ["awful"]
    assert found["texts"] is None


def test_the_report_stands_alone_and_keeps_text_inert(db, tmp_path):
    term = "<img src=x>"
    with closing(sqlite3.connect(db)) as own, own:
        own.execute("INSERT INTO verdicts VALUES (?, 'subjective', 1, '')", (term,))
    other = write(tmp_path / "<b>.tsv", f"term\tscore\n{term}\t-1\n")
    labelled, report = write(tmp_path / "l.csv", LABELLED), tmp_path / "report.html"
    tables = evaluate(db, labelled, "--lexicon", other, "--report", report)
    page = lxml.html.fromstring(report.read_bytes())
    assert page.xpath("//svg") and not page.xpath("//script | //img | //*[@src or @href]")
    assert all(cell.text in tables for cell in page.xpath("//td[text()]"))
    assert all(words in page.text_content() for words in (term, "<b>.tsv", "87.5"))
    assert str(tmp_path.parent) not in page.text_content()


def test_problems_are_named(db, tmp_path):
    assert "--label" in evaluate(db, write(tmp_path / "a.csv", "text\nA thing\n"), code=1)
    assert "neither" in evaluate(db, write(tmp_path / "e.csv", "text,label\n"), code=1)
    wrong = write(tmp_path / "b.csv", LABELLED + "Another,splendid\n" * 4)
    assert "'splendid'" in evaluate(db, wrong, code=1)
    assert "is a database" in evaluate(db, "--no-hold-out", "--report", db, code=1)
    with Project(tmp_path / "new.db") as project:
        project.add(write(tmp_path / "c.csv", LABELLED))
    assert "no lexicon yet" in evaluate(tmp_path / "new.db", code=1)
