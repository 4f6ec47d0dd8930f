"""The text classifier: training it, keeping it current, and what `apply` and `evaluate` show."""

import csv
import io
import json
import random
import subprocess
import sys

import corpora
import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine import Project
from lexmine.cli import lexmine as cli
from lexmine.configs.model import MODEL
from lexmine.configs.pack import load_pack
from lexmine.core.errors import ConfigError, EmptyError, InputError
from lexmine.db import classifiers
from lexmine.lexicon.classifier import features, labels, learner
from lexmine.lexicon.classifier.features import Extractor, tokenised

SUBJECTS = {
    "Billing": ["invoice", "refund", "payment", "price"],
    "Delivery": ["parcel", "courier", "lorry", "shipment"],
    "NONE": ["weather", "garden", "holiday", "football"],
}


def tickets(count, seed=0, noise=0.0, subjects=SUBJECTS):
    chance = random.Random(seed)
    for number in range(count):
        label = chance.choice([*subjects])
        words = subjects[chance.choice([*subjects]) if chance.random() < noise else label]
        text = f"I write about the {chance.choice(words)} of case {seed}x{number}."
        yield {"text": text, "label": label}


@pytest.fixture
def coded(tmp_path):
    return corpora.write(tmp_path / "coded.jsonl", tickets(90))


def lexmine(*args, code=0):
    result = CliRunner().invoke(cli, [*map(str, args)], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output if code else result.stdout


def classified(project, *texts):
    return list(project.classifier().classify(texts))


def accuracy(project, rows):
    rows = list(rows)
    results = classified(project, *(row["text"] for row in rows))
    return np.mean(
        [(x.polarity > 0) == (r["rating"] > 3) for x, r in zip(results, rows, strict=True)]
    )


def hashes(text, lang="en"):
    pack = load_pack(lang)
    return set(Extractor({}, pack)(tokenised([text], pack), ()).ngrams.indices.tolist())


PHRASES = st.lists(st.sampled_from(["not", "good", "but", "bad", "if", "?", "#", "İ", "", "\n"]))


@settings(max_examples=25)
@given(st.lists(PHRASES.map(" ".join), min_size=1, max_size=5))
def test_a_texts_features_do_not_depend_on_its_neighbours(texts):
    pack = load_pack("en")
    extract = Extractor({"good": 0.6, "bad": -0.6, "not bad": 0.3}, pack)
    together = extract(tokenised(texts, pack), (3, 5))
    for at, text in enumerate(texts):
        alone = extract(tokenised([text], pack), (3, 5))
        assert together.ngrams[[at]].indices.tolist() == alone.ngrams.indices.tolist()
        assert together.lexicon[at] == pytest.approx(alone.lexicon[0])


def test_slices_change_nothing(monkeypatch):
    pack, texts = load_pack("en"), [row["text"] for row in corpora.reviews(30)]
    whole = Extractor({"good": 0.6}, pack)(tokenised(texts, pack))
    monkeypatch.setattr(features, "SLICE", 50)
    sliced = Extractor({"good": 0.6}, pack, workers=2)(tokenised(texts, pack))
    assert (whole.ngrams != sliced.ngrams).nnz == 0
    assert whole.lexicon == pytest.approx(sliced.lexicon)


def test_a_negated_word_is_another_feature():
    good = hashes("the good one") & hashes("a good thing") - hashes("x")
    assert len(good) == 4  # the word, its stem, and the word in the opening and the closing
    assert good.isdisjoint(hashes("it is not good"))
    assert good <= hashes("it is not cheap, and it is good")


def test_it_learns_the_projects_ratings(built, tmp_path, caplog):
    caplog.set_level("INFO", "lexmine")
    assert "300 negative, 300 positive" in lexmine("train", built.path)
    assert accuracy(built, corpora.reviews(100, seed=1)) > 0.95
    texts = corpora.write(tmp_path / "new.jsonl", [{"text": "Really awful."}, {"text": ""}])
    lines = lexmine("apply", built.path, texts, "--use", "classifier").splitlines()
    blame, empty = map(json.loads, lines)
    assert (blame["label"], blame["row"]) == ("negative", 1)
    assert blame["polarity"] == pytest.approx(1 - 2 * blame["probability"], abs=1e-3)
    assert (empty["label"], empty["polarity"], empty["row"]) == (None, 0, 2)
    table = lexmine("apply", built.path, texts, "--use", "classifier", "--format", "csv")
    assert next(csv.DictReader(io.StringIO(table)))["label"] == "negative"
    assert next(built.apply(texts, use="classifier")).label == "negative"


def test_it_learns_from_pros_and_cons(tmp_path):
    rows = [row["text"] for row in corpora.reviews(120)]
    pairs = [{"pros": rows[at + 1], "cons": rows[at]} for at in range(0, 120, 2)]
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        project.add(corpora.write(tmp_path / "p.jsonl", pairs))
        project.train()
        assert classifiers.training(project.db).texts == {"negative": 60, "positive": 60}
        assert accuracy(project, corpora.reviews(100, seed=1)) > 0.9


def test_without_ratings_it_trains_itself_and_learns_what_the_lexicon_lacks(tmp_path):
    rows = [
        {"text": f"{row['text']} Model {'X7' if row['rating'] > 3 else 'Q2'}."}
        for row in corpora.reviews(300)
    ]
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        project.add(corpora.write(tmp_path / "p.jsonl", rows))
        project.train()
        assert classifiers.training(project.db).method == "self-training"
        assert accuracy(project, corpora.reviews(100, seed=1)) > 0.9
        assert project.lexicon().score("Model X7.").polarity == 0
        better, worse = classified(project, "Model X7.", "Model Q2.")
        assert better.polarity > 0 > worse.polarity


def test_ratings_of_one_side_and_a_stray_unrated_text_are_refused(tmp_path):
    rows = [row | {"rating": 5} for row in corpora.reviews(100)] + [{"text": "It is very good."}]
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        project.add(corpora.write(tmp_path / "p.jsonl", rows))
        with pytest.raises(EmptyError, match="20 negative"):
            project.train()


def test_any_labels_are_learnt_with_calibrated_probabilities(built, tmp_path):
    built.train(corpora.write(tmp_path / "coded.jsonl", tickets(1500, noise=0.45)))
    new = list(tickets(1000, seed=1, noise=0.45))
    results = classified(built, *(row["text"] for row in new))
    right = np.mean([a.label == b["label"] for a, b in zip(results, new, strict=True)])
    assert right == pytest.approx(0.7, abs=0.05)
    assert np.mean([each.probability for each in results]) == pytest.approx(right, abs=0.05)
    assert results[0].polarity is None
    assert sum(results[0].probabilities.values()) == pytest.approx(1, abs=1e-3)


def test_letter_case_order_and_stray_labels_change_nothing(built, coded, tmp_path, caplog):
    built.train(coded)
    clean, rows = classifiers.model(built.db), list(tickets(90))[::-1]
    lines = [
        f"{r['text']};{r['label'].lower() if n < 9 else r['label']} " for n, r in enumerate(rows)
    ]
    messy = tmp_path / "messy.csv"
    messy.write_text("\n".join(["Message;Desk", *lines, "Hello;Biling", "Hello again;", lines[20]]))
    built.remove_classifier()
    built.train(messy, text="message", label="desk")
    assert "'Biling'" in caplog.text
    assert classifiers.model(built.db) == clean


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["neg", "POS"], [-1, 1]),
        (["1", "0"], [1, -1]),
        (["negative", "neutral", "positive"], [-1, 0, 1]),
        (["neutral", "positive"], [0, 0]),
        (["ham", "spam"], [0, 0]),
        (["1", "2", "3"], [0, 0, 0]),
        (["1", "1.0"], [0, 0]),
    ],
)
def test_labels_have_sides_only_if_they_are_sentiments(names, expected):
    assert labels.sides(names) == expected


def test_a_file_of_ratings_gives_two_sides(built, tmp_path):
    built.train(corpora.write(tmp_path / "rated.jsonl", corpora.reviews(60, seed=2)))
    assert built.classifier().labels == ["negative", "positive"]


def test_bad_input_is_refused_and_the_classifier_stays(built, coded, tmp_path):
    with pytest.raises(EmptyError, match="lexmine train"):
        built.classifier()
    built.train(coded)
    one = corpora.write(tmp_path / "one.jsonl", ({**r, "label": "x"} for r in tickets(20)))
    with pytest.raises(InputError, match="It has 20 'x'"):
        built.train(one)
    with pytest.raises(InputError, match="no column 'desk'"):
        built.train(coded, label="desk")
    with pytest.raises(ConfigError, match="none is given"):
        built.train(label="desk")
    with pytest.raises(ConfigError, match="read by this project"):
        built.check_output(coded)
    assert "is no project" in lexmine("apply", coded, coded, "--use", "classifier", code=1)
    assert classified(built, "Where is my parcel?")[0].label == "Delivery"


def test_only_so_much_is_learnt_from(built, monkeypatch):
    monkeypatch.setattr(MODEL.classifier, "tokens", 3000)
    monkeypatch.setattr(MODEL.classifier, "calibration", 20)
    assert 80 < built.train().counts["trained texts"] < 150


def test_a_run_trains_only_after_train_and_only_on_a_change(built, tmp_path):
    assert not built.run().counts["trained texts"]
    built.train()
    assert not built.run().counts["trained texts"]
    more = corpora.write(tmp_path / "more.jsonl", corpora.reviews(20, seed=5))
    assert built.run(more).counts["trained texts"] == 620
    lexmine("train", built.path, "--remove")
    assert not classifiers.exists(built.db)


def test_a_run_follows_the_file_and_outlives_it(built, coded):
    built.train(coded)
    corpora.write(coded, tickets(120))
    assert built.run().counts["trained texts"] == 120
    coded.write_text('{"text": "Only this.", "label": "x"}')
    assert "needs from 2" in built.run().errors[0]
    coded.unlink()
    assert not built.run().errors
    assert classified(built, "Where is my parcel?")[0].label == "Delivery"


def test_forgetting_leaves_no_word_in_the_classifier(built, coded, tmp_path):
    secret = [
        {"text": f"Call Xylobrandt on {n}, he is great.", "rating": 5, "best": 5} for n in range(9)
    ]
    built.add(path := corpora.write(tmp_path / "secret.jsonl", secret))
    name = hashes("xylobrandt x") & hashes("y xylobrandt") - hashes("z")
    built.train()
    assert name <= set(built.classifier().model.ngrams.tolist())
    built.forget(path)
    assert name.isdisjoint(built.classifier().model.ngrams.tolist())
    built.train(coded)
    built.forget(coded)
    assert not classifiers.exists(built.db)
    assert b"about the courier" not in built.path.read_bytes()


def test_classifying_imports_neither_scikit_learn_nor_the_encoder(built, coded):
    built.train()
    program = (
        "import sys; from lexmine.cli import lexmine;"
        "lexmine(sys.argv[1:], standalone_mode=False);"
        "assert not {'sklearn', 'ctranslate2'} & {*sys.modules}"
    )
    command = [sys.executable, "-c", program, "apply", built.path, coded, "--use", "classifier"]
    assert subprocess.run(command, check=True, capture_output=True).stdout.count(b"\n") == 90


GERMAN = {"Geld": ["Rechnung", "Zahlung", "Erstattung"], "Versand": ["Paket", "Lieferung", "Post"]}


@pytest.fixture
def german(tmp_path):
    rows = [
        {"text": f"Ich schreibe Ihnen heute zum {n}. Mal wegen der {word}.", "label": label}
        for label, words in GERMAN.items()
        for word in words
        for n in range(5)
    ]
    return corpora.write(tmp_path / "german.jsonl", rows)


def test_labels_of_another_language_need_the_encoder(built, german):
    with pytest.raises(InputError, match=r"seem to be in 'de'.*encoder"):
        built.train(german)


def test_the_encoder_carries_labels_to_the_projects_language(german, tmp_path):
    rows = tickets(80, subjects={"Geld": ["invoice", "payment"], "Versand": ["parcel", "shipment"]})
    with Project(tmp_path / "p.db") as project:
        project.add(corpora.write(tmp_path / "p.jsonl", ({"text": row["text"]} for row in rows)))
        project.train(german)
        assert classifiers.training(project.db).method == "encoder"
        results = classified(project, "About the invoice.", "About the parcel.")
        assert [each.label for each in results] == ["Geld", "Versand"]


def test_evaluate_shows_it_beside_the_lexicon_without_its_training_texts(built, tmp_path):
    rows = list(corpora.reviews(100, seed=3))
    built.train(corpora.write(tmp_path / "taught.jsonl", rows[:60]))
    found = built.evaluate(texts=corpora.write(tmp_path / "all.jsonl", rows))
    assert found.texts.results[-1].name == "The classifier"
    assert found.texts.results[-1].balanced_accuracy > 0.9
    assert sum(found.texts.cases.values()) == 40
    assert "the 40 texts" in found.classifier.name


def test_held_out_reviews_are_held_out_of_the_classifier_too(tmp_path):
    """The ratings are random, so only a classifier that has seen a review can know its rating."""
    chance = random.Random(0)
    rows = [row | {"rating": chance.choice([1, 5])} for row in corpora.reviews(400)]
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        project.run(path := corpora.write(tmp_path / "p.jsonl", rows))
        project.train(path)
        before = classifiers.model(project.db)
        found = project.evaluate()
        assert found.texts.results[-1].name == "The classifier"
        assert found.texts.results[-1].balanced_accuracy < 0.65
        assert classifiers.model(project.db) == before


def test_evaluate_counts_any_labels(built, coded, tmp_path):
    built.train(coded)
    new, report = corpora.write(tmp_path / "new.jsonl", tickets(30, seed=1)), tmp_path / "r.html"
    assert "right label to 100.0" in lexmine("evaluate", built.path, new, "--report", report)
    assert "Delivery" in report.read_text("utf-8")
    assert "90 texts of its file" in built.evaluate(hold_out=False).classifier.name


def test_sentiment_preservation(built, tmp_path):
    pairs, lexicon, short = tmp_path / "pairs.csv", tmp_path / "de.tsv", tmp_path / "short.txt"
    pairs.write_text(
        "text,German\nIt is good,Es ist gut\nIt is not good,Es ist gut\n"
        "It is awful,Es ist schlecht\nIt is here,Es ist hier\nIt is great,\n"
    )
    words = [("gut", 1), ("toll", 1), ("schlecht", -1), ("schrecklich", -1)]
    lexicon.write_text("".join(f"{word}\t{score}\n" for word, score in words))
    options = built.path, pairs, "--lexicon", lexicon
    found = json.loads(lexmine("evaluate", *options, "--translated", "German", "--json"))
    assert found["translations"]["agreement"] == 0.75
    assert found["translations"]["chance"] == 0.3125
    assert found["translations"]["counts"]["negative"] == {
        "negative": 1,
        "neutral": 0,
        "positive": 1,
    }
    short.write_text("Es ist gut\n")
    assert "has 5 records" in lexmine("evaluate", *options, "--translations", short, code=1)


@given(st.lists(st.integers(5, 3000), min_size=2, max_size=50), st.integers(0, 30_000_000))
@settings(derandomize=True, max_examples=50, deadline=None)
def test_enough_texts_are_held_out_for_bounded_work(counts, size):
    folds, used = learner._folds(np.arange(len(counts)).repeat(counts), size)
    assert 1 <= used <= folds <= min(counts) and folds >= learner.FITS
    assert used * min(counts) >= folds * min(*counts, MODEL.classifier.calibration)
    assert used <= learner.FITS or used * size <= learner.WORK
