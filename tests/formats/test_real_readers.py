"""Each export, loaded by the program that it is for."""

import csv
import json

import pytest
from exchange_support import exported, project_at

TERMS = {
    "snappy": 0.8,
    "laggy": -0.6,
    "well-made": 0.7,
    "worth every penny": 0.9,
    "can't stand": -0.9,
    "schön": 0.6,
    "f*ck": -0.8,
    "=)": 0.4,
    "+1": 0.4,
    "@home": 0.4,
    "no": -0.3,
    "not": -0.5,
    "never": -0.5,
    "very": 0.3,
    "hardly": -0.4,
    "sick": {"polarity": -0.5, "lean": 0.5, "confident": 0, "stock": 1},
    "war": {"polarity": 0, "decision": "objective", "confident": 0, "stock": 1},
    "engine": {"polarity": 0, "lean": -0.4, "decision": "objective", "confident": 0},
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    with project_at(tmp_path_factory.mktemp("readers") / "p.db", TERMS) as project:
        yield project


def vader_sentiment(path, monkeypatch):
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer(str(path))


def nltk_vader(path, monkeypatch):
    import nltk
    from nltk.sentiment.vader import SentimentIntensityAnalyzer

    monkeypatch.setattr(nltk.data, "path", [str(path.parent)])
    return SentimentIntensityAnalyzer(path.name)


@pytest.mark.parametrize("load", [vader_sentiment, nltk_vader])
def test_vader_scores_with_the_export_and_still_negates_and_boosts(project, load, monkeypatch):
    analyser = load(exported(project, "vader"), monkeypatch)

    def score(text):
        return analyser.polarity_scores(text)["compound"]

    assert analyser.lexicon["snappy"] == 3.2
    assert score("it is very snappy") > score("it is snappy") > score("it is hardly snappy") > 0
    assert max(map(score, ["it is not snappy", "it is never snappy", "it is laggy"])) < 0
    assert score("it is not laggy") > 0
    assert score("Schön") > 0


def test_vaders_own_words_keep_their_side_and_topics_stay_out(project, monkeypatch):
    lexicon = vader_sentiment(exported(project, "vader"), monkeypatch).lexicon
    assert (lexicon["sick"], lexicon["war"]) == (-0.575, -0.725)  # a quarter of the stock values
    assert "engine" not in lexicon


def test_no_rule_word_of_either_vader_is_listed(tmp_path):
    from nltk.sentiment.vader import VaderConstants
    from vaderSentiment.vaderSentiment import BOOSTER_DICT, NEGATE

    words = {*NEGATE, *BOOSTER_DICT, *VaderConstants.NEGATE, *VaderConstants.BOOSTER_DICT, "least"}
    with project_at(tmp_path / "p.db", dict.fromkeys([*words, "amn't", "fine"], 0.5)) as project:
        assert exported(project, "vader").read_text() == "fine\t2.000"


def test_the_stock_list_comes_back_enriched(tmp_path, monkeypatch):
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    with project_at(tmp_path / "p.db", {"snappy": 0.8}) as project:
        project.import_lexicon(stock="vader")
        enriched = vader_sentiment(exported(project, "vader"), monkeypatch)
    stock = SentimentIntensityAnalyzer()
    text = "The food was not good, but the staff were very friendly :)"
    assert enriched.polarity_scores(text) == stock.polarity_scores(text)
    assert enriched.polarity_scores("snappy")["compound"] > 0
    assert "snappy" not in stock.lexicon


def test_afinn_matches_words_and_phrases(project):
    from afinn import Afinn

    afinn = Afinn()
    assert afinn.score("snappy") == 0
    afinn.setup_from_file(str(exported(project, "afinn")))
    assert afinn.scores("Snappy, very laggy, not bad, worth every penny") == [4, -3, 4]


def test_textblob_scores_negates_and_boosts(project):
    from textblob.en import Sentiment

    sentiment = Sentiment(path=str(exported(project, "textblob")))
    assert sentiment("it is laggy") == (-0.6, 0.9)
    assert sentiment("it is not laggy")[0] > 0
    assert sentiment("really laggy")[0] < -0.6 < sentiment("slightly laggy")[0]
    assert sentiment("very laggy")[0] < -0.6


def test_liwc_finds_categories_and_no_term_becomes_a_wildcard(project):
    import liwc

    parse, categories = liwc.load_token_parser(str(exported(project, "liwc")))
    assert categories == ["positive", "negative"]
    assert [list(parse(word)) for word in ("snappy", "laggy", "fine")] == [
        ["positive"],
        ["negative"],
        [],
    ]


def test_quanteda_yaml_holds_strings_only(project):
    import yaml

    lists = yaml.safe_load(exported(project, "quanteda").read_text("utf-8"))
    assert {"no", "can't stand"} < set(lists["negative"])
    assert {"+1", "@home", "=)"} < set(lists["positive"])
    assert "f*ck" not in lists["negative"]


def ruled(lang, path, text):
    import spacy

    nlp = spacy.blank(lang)
    nlp.add_pipe("entity_ruler").from_disk(path.rename(path.with_suffix(".jsonl")))
    return [(span.text, span.label_, span.id_) for span in nlp(text).ents]


def test_spacy_matches_across_its_own_tokens_case_and_curly_apostrophes(project):
    assert ruled("en", exported(project, "spacy"), "Well-made, yet I can’t stand it. SCHÖN") == [
        ("Well-made", "POSITIVE", "well-made"),
        ("can’t stand", "NEGATIVE", "can't stand"),
        ("SCHÖN", "POSITIVE", "schön"),
    ]


def test_spacy_matches_inflected_japanese(tmp_path):
    with project_at(tmp_path / "p.db", {"面白い": 0.8}, "ja") as project:
        found = ruled("ja", exported(project, "spacy"), "映画は面白かった")
    assert [term for _, _, term in found] == ["面白い"]


def test_spacy_matches_chinese(tmp_path):
    with project_at(tmp_path / "p.db", {"好看": 0.8}, "zh") as project:
        assert ruled("zh", exported(project, "spacy"), "很好看") == [("好看", "POSITIVE", "好看")]


def test_no_cell_of_a_workbook_is_a_formula(project):
    from openpyxl import load_workbook

    rows = list(load_workbook(exported(project, "xlsx")).active.iter_rows())
    assert {row[0].data_type for row in rows} == {"s"}
    assert {"=)", "+1", "@home"} < {row[0].value for row in rows}
    assert rows[1][3].value == 10


@pytest.mark.parametrize(("format", "delimiter"), [("tsv", "\t"), ("csv", ",")])
def test_no_cell_of_a_text_table_starts_a_formula(project, format, delimiter):
    with exported(project, format).open(encoding="utf-8", newline="") as file:
        rows = {row["term"]: row for row in csv.DictReader(file, delimiter=delimiter)}
    assert not [c for row in rows.values() for c in row.values() if c.startswith(("=", "+", "@"))]
    assert {"'=)", "'+1", "'@home"} < set(rows)
    assert rows["laggy"]["polarity"] == "-0.6"


def test_csv_has_the_columns_of_tidytext(project):
    with exported(project, "csv").open(encoding="utf-8", newline="") as file:
        rows = {row["word"]: (row["sentiment"], row["value"]) for row in csv.DictReader(file)}
    assert rows["laggy"] == ("negative", "-0.6")


def test_mpqa_has_its_fields_in_order(project):
    line = "type=strongsubj len=1 word1=laggy pos1=adj stemmed1=n priorpolarity=negative"
    assert line in exported(project, "mpqa").read_text("utf-8").splitlines()


def test_jsonl_holds_evidence(project):
    lines = exported(project, "jsonl").read_text("utf-8").splitlines()
    assert json.loads(lines[0])["evidence"] == {"marker": 1.5}
    assert "examples" not in json.loads(lines[0])
