"""`lexmine apply`, and the spaCy component."""

import csv
import json
import pickle
import subprocess
import sys
from dataclasses import replace

import openpyxl
import pytest
import spacy
from click.testing import CliRunner
from spacy.tokens import Doc

import lexmine.lexicon.component  # noqa: F401 (an uninstalled tree has no entry point)
from lexmine import Lexicon
from lexmine.apply import BATCH, PER_TEXT
from lexmine.cli import lexmine as cli
from lexmine.lexicon.lexicon import given

MANY = 7 * BATCH // PER_TEXT
TEXT = "Not a good plot, but a superb cast."


@pytest.fixture
def exported(tmp_path):
    path = tmp_path / "small.tsv"
    path.write_text("term\tpolarity\ngood\t0.6\nbad\t-0.8\nwell-made\t0.5\nwaste of time\t-0.9\n")
    return path


def apply(*args):
    result = CliRunner().invoke(cli, ["apply", *map(str, args)])
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.split("\n") if line]


def test_one_result_for_each_record_whatever_its_rating(exported, tmp_path):
    texts = tmp_path / "texts.csv"
    texts.write_text("id;Review;Rating;Cons\n1;So<br>good;lots;\n2;;3;\n3;Fine;2;bad fit\n")
    rows = apply(exported, texts)
    assert [row["polarity"] for row in rows] == [0.6, 0, -0.8]
    assert [row["subjective"] for row in rows] == [True, False, True]
    written = [row["text"][m["start"] : m["end"]] for row in rows for m in row["matches"]]
    assert written == ["good", "bad"]


def test_blank_answers_have_their_lines_and_rows_their_numbers(exported, tmp_path):
    book = openpyxl.Workbook()
    for answer in ("Answer", "good", None, "bad", None, "good"):
        book.active.append([answer])
    book.save(path := tmp_path / "answers.xlsx")
    rows = apply(exported, path, "--text", "Answer")
    assert [(row["row"], row["polarity"]) for row in rows] == [
        *enumerate([0.6, 0, -0.8, 0, 0.6], 2)
    ]


def test_a_folder_with_a_page(exported, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "a.txt").write_text("Good.")
    review = json.dumps({"@type": "Review", "reviewBody": "It was a waste of time for all of us."})
    page = f'<html lang="en"><script type="application/ld+json">{review}</script><body></html>'
    (folder / "b.html").write_text(page)
    assert [row["polarity"] for row in apply(exported, folder)] == [0.6, -0.9]


def test_an_export_scores_as_its_project_does(built, tmp_path):
    (texts := tmp_path / "texts.txt").write_text(f"{TEXT}\nAwful and boring.\n")
    built.export(path := tmp_path / "all.tsv")
    for use in ("weight", "polarity"):
        rows = apply(built.path, texts, "--use", use)
        assert rows == apply(path, texts, "--use", use)
        assert [row["polarity"] for row in rows] == [
            s.polarity for s in built.apply(texts, use=use)
        ]
        assert rows[1]["polarity"] < 0


def test_weight_or_meaning():
    entries = [replace(given("cheap", -0.4), weight=0.3)]
    sums = [
        Lexicon(entries, lang="en", use=u).score("cheap").polarity for u in ("weight", "polarity")
    ]
    assert sums == [0.3, -0.4]


def test_problems_are_named(built, exported, tmp_path):
    (texts := tmp_path / "texts.csv").write_text("a,b\n1,2\n")
    for args, message in [
        ((tmp_path / "none.db", texts), "none.db"),
        ((exported, tmp_path / "none.csv"), "none.csv"),
        ((exported, texts), "--text"),
        ((built.path, texts, "--lang", "fr"), "a project in 'en'"),
    ]:
        result = CliRunner().invoke(cli, ["apply", *map(str, args)])
        assert (result.exit_code, message in result.stderr) == (1, True), result.output
    assert not (tmp_path / "none.db").exists()


def test_scoring_loads_no_heavy_library(exported, tmp_path):
    (texts := tmp_path / "texts.txt").write_text(TEXT)
    code = (
        "import sys; from lexmine.cli import lexmine; lexmine(sys.argv[1:], standalone_mode=False);"
        "print({'numpy', 'spacy', 'sklearn', 'httpx', 'ctranslate2'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code, "apply", exported, texts]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    assert (json.loads(lines[0])["polarity"], lines[1]) == (-0.15, "set()")


def test_spacy_spans_are_the_matches_and_survive_saving(exported, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("lexmine", config={"path": str(exported)})
    nlp.to_disk(tmp_path / "pipeline")
    text = "Well-made. Not good. A waste of time."
    doc = Doc(nlp.vocab).from_bytes(spacy.load(tmp_path / "pipeline")(text).to_bytes())
    assert [(s.text, s.label_, s._.lexmine["contribution"]) for s in doc.spans["lexmine"]] == [
        ("Well-made", "positive", 0.5),
        ("good", "negative", -0.3),
        ("waste of time", "negative", -0.9),
    ]
    assert doc._.lexmine["polarity"] == Lexicon(exported).score(text).polarity


def test_a_lexicon_can_be_sent_to_another_process(exported):
    lexicon = pickle.loads(pickle.dumps(Lexicon(exported)))
    assert lexicon.score("not bad").polarity == 0.4


def test_workers_give_what_one_process_gives(exported, tmp_path):
    texts = [f"{'not ' * (n % 3)}{'good' if n % 2 else 'bad'} seat {n}" for n in range(MANY)]
    records = [{"text": text} for text in texts]
    records[-1]["late"] = "=1"
    (path := tmp_path / "texts.jsonl").write_text("".join(json.dumps(r) + "\n" for r in records))
    command = [
        sys.executable,
        "-c",
        "from lexmine.cli import main; main()",
        "apply",
        exported,
        path,
    ]
    for name in ("out.jsonl", "out.csv"):
        subprocess.run([*command, "-o", tmp_path / name], check=True)
    lines = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    expected = [(each.text, each.polarity) for each in map(Lexicon(exported).score, texts)]
    assert [(line["text"], line["polarity"]) for line in lines] == expected
    assert [(row["text"], float(row["polarity"])) for row in rows] == expected
    assert (rows[0]["late"], rows[-1]["late"]) == ("", "'=1")


def test_a_failed_run_leaves_the_old_output(exported, tmp_path):
    (texts := tmp_path / "texts.txt").write_text("Good.\n" * MANY)
    (output := tmp_path / "out.jsonl").write_text("old")
    arguments = ["apply", exported, texts, tmp_path / "none.txt", "-o", output]
    assert CliRunner().invoke(cli, list(map(str, arguments))).exit_code == 1
    assert (output.read_text(), list(tmp_path.glob(".*"))) == ("old", [])


def test_rows_of_several_files_name_their_file(exported, tmp_path):
    for path in (paths := [tmp_path / "a.txt", tmp_path / "b.txt"]):
        path.write_text("Good.")
    assert [row["file"] for row in apply(exported, *paths)] == [p.as_posix() for p in paths]
    assert "file" not in apply(exported, paths[0])[0]
