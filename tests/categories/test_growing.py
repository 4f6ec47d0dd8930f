"""A job's own categories and scales, without the encoder: from the job to exports and `apply`."""

import csv
import io
import json
import pickle
import shutil
import sqlite3

import corpora
import liwc
import pytest
import yaml
from click.testing import CliRunner
from planted import DRINKS, TOWNS, reviews

from lexmine import Lexicon, LexmineError, Project
from lexmine.cli import lexmine


@pytest.fixture(scope="module")
def grown_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("grown")
    job = {"categories": {"Drink": [*DRINKS[:3], "Iced Tea"]}, "score": corpora.NO_ENCODER}
    with Project(folder / "p.db", **job) as project:
        project.run(corpora.write(folder / "reviews.jsonl", reviews()))
    return project.path


@pytest.fixture
def project(grown_once, tmp_path):
    with Project(shutil.copy(grown_once, tmp_path / "p.db")) as project:
        yield project


def members(project, name):
    return {each.term for each in project.category(name) if each.member}


def rescored(project, **job):
    with Project(project.path, **job) as changed:
        return changed.score()


def run(*arguments):
    result = CliRunner().invoke(lexmine, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout), delimiter="\t"))


def test_a_category_grows_over_words_that_are_no_opinions(project):
    assert members(project, "drink") == {*DRINKS, "iced tea"}
    origins = {each.term: each.origin for each in project.category("DRINK")}
    assert (origins["brolka"], origins["iced tea"], origins["gundo"]) == (
        "example",
        "example",
        "grown",
    )
    assert [entry.categories for entry in project.rate(["gundo", "arvel"])] == [("drink",), ()]
    assert not {entry.term for entry in project.entries()} & set(DRINKS)


def test_the_command_lists_categories_and_their_terms(project):
    assert {"category": "drink", "terms": "9"} in run("categories", project.path)
    rows = run("categories", project.path, "drink", "--limit", 6)
    scores = [float(row["score"]) for row in rows]
    assert len(rows) == 6 and scores == sorted(scores, reverse=True)
    with pytest.raises(LexmineError, match=r"no category 'drnk'.*drink"):
        project.category("drnk")


def test_new_categories_need_no_new_scores_and_dropped_ones_go(project, tmp_path):
    (job := tmp_path / "job.toml").write_text(
        '[score]\nencoder = "none"\n[categories]\ntown = ["arv*", "corbin", "hestow"]'
    )
    assert not rescored(project, config=job).counts["scored"]
    assert members(project, "town") == set(TOWNS)
    assert "drink" not in project.categories()


def test_a_scale_places_every_word_and_its_ends_are_categories(project):
    rescored(project, scales={"thirst": {"high": DRINKS[:3], "low": TOWNS[:3]}})
    score = {each.term: each.score for each in project.category("thirst")}
    assert score["gundo"] > 0.5 > abs(score["good"]) and score["wendle"] < -0.5
    assert members(project, "thirst_high") == set(DRINKS)
    assert members(project, "thirst_low") == set(TOWNS)
    counts = project.lexicon().score("Gundo, and not plomb.").categories
    assert (counts["thirst_high"], counts["drink"]) == (1, 2) and "thirst" not in counts
    with pytest.raises(LexmineError, match="thirst_high"):
        project.judge_category("good", "thirst")


def test_an_imported_dictionary_grows_under_its_own_names(project, tmp_path):
    (dic := tmp_path / "d.dic").write_text(
        "%\n1\tTöwns\n2\tOther\n%\narv*\t1\ncorbin\t1\nhestow\t1\nmug\t2\njug\t2\n", "utf-8"
    )
    project.import_lexicon(dic)
    rescored(project, grow=["TÖW*"])
    assert members(project, "töwns") == set(TOWNS) and members(project, "other") == {"mug", "jug"}
    assert project.rate(["wendle"])[0].categories == ("Töwns",)


@pytest.mark.parametrize(
    ("job", "problem"),
    [
        ({"categories": {"a|b": ["x"]}}, "printable name"),
        ({"categories": {"a": []}}, "length >= 1"),
        ({"categories": {"a": "cheap"}}, "Expected `array`"),
        ({"categories": {"a": ["*"]}}, "empty example"),
        ({"categories": {"a": ["x"], "A": ["y"]}}, "are named 'a'"),
        ({"scales": {"a": {"high": ["x"]}}}, "Missing setting `low`"),
        ({"scales": {"a": {"high": ["x"], "low": ["X"]}}}, "both ends"),
    ],
)
def test_a_wrong_job_is_refused(tmp_path, job, problem):
    with pytest.raises(LexmineError, match=problem):
        Project(tmp_path / "p.db", **job)


def test_examples_that_the_corpus_lacks_grow_nothing(project):
    rescored(project, categories={"absent": ["xylem", "phloem"], "stars": ["nebul*"]})
    assert members(project, "absent") == {"xylem", "phloem"}


def test_verdicts_count_at_once_outlast_a_run_and_teach_it(project):
    project.judge_category("Gundo", "Drink", False, "a soup")
    with sqlite3.connect(project.path) as browser:
        rows = [(town,) for town in TOWNS[:4]]
        browser.executemany("INSERT INTO category_verdicts VALUES (?, 'DRINK', 1, NULL)", rows)
    assert members(project, "drink") == {*DRINKS[:-1], *TOWNS[:4], "iced tea"}
    project.score()
    assert set(TOWNS) < members(project, "drink") and "gundo" not in members(project, "drink")
    project.judge_category("gundo", "drink", None)
    assert ("gundo", "verdict") not in [(t.term, t.origin) for t in project.category("drink")]


def test_exports_and_releases_hold_them(project, tmp_path):
    project.release("first")
    project.judge_category("gundo", "drink", False)
    project.export(dic := tmp_path / "d.dic")
    parse, _ = liwc.load_token_parser(str(dic))
    assert [list(parse(word)) for word in ("plomb", "gundo")] == [["drink"], []]
    assert list(parse("excellent")) == ["positive", "appreciation", "joy"]
    project.export(frozen := tmp_path / "q.yml", release="first")
    assert set(yaml.safe_load(frozen.read_text("utf-8"))["drink"]) == {*DRINKS, "iced tea"}
    assert Lexicon(dic, lang="en").score("Plomb and gundo").categories["drink"] == 1


def test_apply_counts_them_and_gives_them_no_polarity(project, tmp_path):
    texts = ["Gundo and iced tea, if you have gundo.", "Excellent, but not excellent plomb."]
    path = corpora.write(tmp_path / "t.jsonl", [{"text": text} for text in texts])
    lines = CliRunner().invoke(lexmine, ["apply", str(project.path), str(path)]).stdout.splitlines()
    first, second = map(json.loads, lines)
    assert (first["categories"]["drink"], first["polarity"], first["matches"]) == (3, 0, [])
    counted = {name: count for name, count in second["categories"].items() if count}
    assert counted == {"appreciation": 2, "joy": 1, "drink": 1}
    copied = pickle.loads(pickle.dumps(project.lexicon()))
    assert copied.score(texts[1]).categories == second["categories"]


def test_forgetting_the_reviews_takes_their_terms(project):
    project.forget(*project.job.sources)
    assert project.db.execute("SELECT * FROM category_scores").fetchall() == []


@pytest.mark.parametrize("suffix", [".csv", ".tsv"])
def test_a_sheet_goes_out_and_comes_back(project, tmp_path, suffix):
    sheet, separator = tmp_path / f"s{suffix}", "," if suffix == ".csv" else "\t"
    run("queue", project.path, "--category", "drink", "-o", sheet, "--limit", 3)
    header, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines(), delimiter=separator)
    assert len(rows) == 3 and all(f"[{row[0]}]" in row[header.index("example 1")] for row in rows)

    def fill(*answers):
        filled = [[row[0], answer, *row[2:]] for row, answer in zip(rows, answers, strict=True)]
        with sheet.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=separator).writerows([header, *filled])

    fill("No", "", "perhaps")
    with pytest.raises(LexmineError, match=r"row 4.*yes or no.*Nothing was stored"):
        project.read_queue(sheet)
    assert rows[0][0] in members(project, "drink")
    fill("No", "", "yes")
    assert project.read_queue(sheet) == 2 and project.verdicts() == []
    assert members(project, "drink") == {*DRINKS, "iced tea"} - {rows[0][0]}
    with pytest.raises(LexmineError, match="holds verdicts"):
        project.export(sheet)
