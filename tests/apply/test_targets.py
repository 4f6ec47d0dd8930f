"""What each opinion is about, the other forms of a phrase, and scores as spreadsheets."""

import csv
import io
from dataclasses import replace

import openpyxl
import pytest
import spacy
from click.testing import CliRunner
from hypothesis import given as generated
from hypothesis import strategies as st

from lexmine import Lexicon, LexmineError
from lexmine.cli import lexmine as cli
from lexmine.lexicon.lexicon import given

ENTRIES = {
    "adjective": {"good": 0.6, "friendly": 0.6, "rude": -0.7, "easy to use": 0.5},
    "verb": {
        "love": 0.8,
        "broke": -0.5,
        "lost": -0.4,
        "kept my interest": 0.5,
        "save your money": -0.6,
    },
    "noun": {"problem": -0.5, "long wait": -0.4, "long battery life": 0.4, "a steal": 0.6},
    "adverb": {"poorly": -0.5},
    "": {"could be better": -0.4, "be careful": -0.3, "lost my bag": -0.6, "good deal": 0.7},
}
ENGLISH = Lexicon(
    [
        replace(given(term, score), pos=pos, kind="fact" if "lost" in term else "opinion")
        for pos, scores in ENTRIES.items()
        for term, score in scores.items()
    ],
    lang="en",
)


def said(lexicon, text):
    found = lexicon.score(text).opinions
    return "; ".join(f"{o.target}/{o.opinion}{'+' if o.polarity > 0 else '-'}" for o in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The battery life is too short.", "battery life/short-"),
        ("A friendly waiter, but rude cooks.", "waiter/friendly+; cooks/rude-"),
        ("The staff were quick, friendly and good.", "staff/friendly+; staff/good+"),
        ("The soup and the bread are good.", "soup/good+; bread/good+"),
        ("I love the soup, bread and tea.", "soup/love+; bread/love+; tea/love+"),
        ("I love the soup and the waiter is rude.", "soup/love+; waiter/rude-"),
        ("The soup wasn't very good.", "soup/wasn't very good-"),
        ("The screen on this laptop is good.", "screen/good+"),
        ("The soup that we ordered was good.", "soup/good+"),
        ("The hinge broke after a week.", "hinge/broke-"),
        ("I had a problem with the fan.", "fan/problem-"),
        ("A poorly designed menu.", "menu/poorly designed-"),
        ("I had the soup and it was good.", "soup/good+"),
        ("Really good! Soup next time.", "None/good+"),
        ("If the soup is good, stay.", ""),
        ("What a long wait.", "wait/long-"),
        ("The wait was long. The battery life is long.", "wait/long-; battery life/long+"),
        ("The table is long.", ""),
        ("The app is easy to use.", "app/easy to use+"),
        ("They lost our bags.", "bags/lost-"),
    ],
)
def test_english_targets(text, expected):
    assert said(ENGLISH, text) == expected


@pytest.mark.parametrize(
    ("lang", "good", "text", "expected"),
    [
        ("fr", "propre", "La chambre n'est pas propre. Un lit propre.", "chambre/-; lit/+"),
        ("es", "limpio", "El baño no está limpio. Un hotel muy limpio.", "baño/-; hotel/+"),
        ("pt", "limpo", "O quarto não estava limpo. Um hotel limpo.", "quarto/-; hotel/+"),
        ("de", "sauber", "Das Zimmer war nicht sauber. Bad sauber.", "Zimmer/-; Bad/+"),
        ("nl", "mooi", "De kamer is niet mooi. Een mooi hotel.", "kamer/-; hotel/+"),
        ("ru", "чистый", "Номер был не чистый. Чистая комната.", "Номер/-; комната/+"),
        ("id", "bersih", "Kamar tidak bersih. Hotel yang bersih.", "Kamar/-; Hotel/+"),
        ("ja", "清潔", "部屋は清潔ではない。清潔なホテル。", "部屋/-; ホテル/+"),
        ("ja", "清潔", "部屋も清潔で朝食もある。", "部屋/+"),
        ("zh", "干净", "房间不干净。很干净的酒店。", "房间/-; 酒店/+"),
    ],
)
def test_targets_in_every_language(lang, good, text, expected):
    found = Lexicon({good: 0.5}, lang=lang).score(text).opinions
    assert "; ".join(f"{o.target}/{'+' if o.polarity > 0 else '-'}" for o in found) == expected


def test_a_pair_that_is_an_entry_counts_in_the_polarity():
    scored = ENGLISH.score("The wait was long.")
    assert scored.polarity == -0.4 and [match.term for match in scored.matches] == ["long wait"]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("keeping our interest", ["kept my interest"]),
        ("good deals", ["good deal"]),
        ("it could be good", ["good"]),
        ("the best deal", []),
        ("they steal", []),
        ("they were careful", []),
        ("I saved my money", []),
    ],
)
def test_a_phrase_matches_its_forms_but_not_other_meanings(text, terms):
    assert [match.term for match in ENGLISH.score(text).matches] == terms


WORDS = "the soup was not too good long wait , and . it love of # _ \n 's broke poorly made :)"


@generated(st.lists(st.sampled_from(WORDS.split(" ")), max_size=25).map(" ".join))
def test_both_strings_are_as_the_text_has_them(text):
    for each in ENGLISH.score(text).opinions:
        assert each.opinion and each.opinion in text and (each.target or "") in text
        assert each.target != "" and each.polarity


def test_a_trained_pipeline_corrects_the_tags(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("attribute_ruler").add([[{"LOWER": "sizzles"}]], {"POS": "VERB"})
    nlp.to_disk(tmp_path)
    text = "The good soup sizzles."
    assert said(ENGLISH, text) == "soup sizzles/good+"
    assert said(Lexicon({"good": 1}, lang="en", pipeline=str(tmp_path)), text) == "soup/good+"
    with pytest.raises(LexmineError, match="not installed"):
        Lexicon({"good": 1}, lang="en", pipeline="no_such_pipeline")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "terms.tsv").write_text("term\tpolarity\ngood\t0.6\nbad\t-0.8\n")
    rows = (
        "id;Review;polarity;note;note\n007;=1+1 The soup is good;-5;a;b\n8;;x;;\n9;Bad tea;;@a;\n"
    )
    (tmp_path / "in.csv").write_text(rows)
    return lambda *args: CliRunner().invoke(cli, ["apply", "terms.tsv", "--lang", "en", *args])


def test_csv_has_the_users_own_rows_and_the_scores_beside_them(run):
    header, *rows = csv.reader(io.StringIO(run("in.csv", "--format", "csv").stdout))
    assert header[:6] == ["id", "Review", "polarity", "note", "note", "lexmine_polarity"]
    assert rows[0][:6] == ["007", "'=1+1 The soup is good", "-5", "a", "b", "0.6"]
    assert [row[header.index("blame")] for row in rows] == ["", "", "tea: Bad"]


def test_a_workbooks_text_stays_text_and_its_numbers_numbers(run):
    assert run("in.csv", "-o", "out.xlsx").exit_code == 0
    assert run("out.xlsx", "-o", "again.xlsx").exit_code == 0
    for name in ("out.xlsx", "again.xlsx"):
        row = openpyxl.load_workbook(name).active[2]
        assert [(cell.value, cell.data_type) for cell in (row[0], row[1], row[5])] == [
            ("007", "s"),
            ("=1+1 The soup is good", "s"),
            (0.6, "n"),
        ]


@pytest.mark.parametrize("name", ["in.csv", "terms.tsv"])
def test_no_input_is_written_over(run, tmp_path, name):
    before = (tmp_path / name).read_bytes()
    result = run("in.csv", "--format", "csv", "-o", name)
    assert "would be lost" in result.output and (tmp_path / name).read_bytes() == before
