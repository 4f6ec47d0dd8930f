"""The contract that every pack keeps, and the checker that holds it."""

import tomllib
from collections import Counter

import pytest
from click.testing import CliRunner

from lexmine.commands.pack import pack as command
from lexmine.configs.check import Report, check
from lexmine.configs.labels import load_labels
from lexmine.configs.pack import Pack, languages, load_pack
from lexmine.configs.starter import write_starter
from lexmine.core.errors import ConfigError

LEAST = {
    "markers": '["molto", "davvero"]',
    "positive_seeds": '["buono"]',
    "negative_seeds": '["cattivo"]',
    "negators": '["non"]',
}


@pytest.mark.parametrize("lang", languages())
def test_every_pack_keeps_the_contract(lang):
    assert check(lang) == Report([], [])
    pack = load_pack(lang)
    assert all([pack.name, pack.false_negators, pack.adversatives, pack.boosters, pack.dampeners])
    assert set(pack.chunks) == {"adjective", "noun", "verb"}
    labels = [label for label in load_labels(pack) if label.origin == "label"]
    assert 400 <= len(labels) <= 2500
    kinds = Counter(label.polarity > 0 if label.polarity else label.decision for label in labels)
    assert min(kinds[True], kinds[False], kinds["objective"]) >= 100
    assert sum(len(pack.tokeniser.forms(label.term)) > 1 for label in labels) >= 50


@pytest.fixture
def starter(tmp_path):
    """A starter pack with its first four lists filled in, and these changes."""

    def fill(tail="", labels="", cues=None, **lists):
        write_starter(tmp_path, "it")
        path = tmp_path / "pack.toml"
        text = path.read_text("utf-8").partition("[function_words]")[0]
        for name, words in (LEAST | lists).items():
            text = text.replace(f"\n{name} = []", f"\n{name} = {words}")
        path.write_text(text + tail, "utf-8")
        with (tmp_path / "labels.tsv").open("a", encoding="utf-8") as file:
            file.write(labels)
        if cues:
            (tmp_path / "cues.toml").write_text(cues, "utf-8")
        return str(tmp_path)

    return fill


def test_four_lists_make_a_pack(starter):
    report = check(starter())
    assert report.faults == []
    assert any("stop words" in line for line in report.advice)


def test_the_starter_shows_every_setting_and_its_examples_are_sound(tmp_path):
    write_starter(tmp_path, "it")
    path = tmp_path / "pack.toml"
    lines = path.read_text("utf-8").splitlines()
    text = "\n".join(line.removeprefix("# ") if " = [" in line else line for line in lines)
    assert set(Pack.__struct_fields__) - set(tomllib.loads(text)) == {"folder", "vader"}
    for name, words in LEAST.items():
        text = text.replace(f"\n{name} = []", f"\n{name} = {words}")
    path.write_text(text, "utf-8")
    assert check(str(tmp_path)).faults == []
    assert len(load_pack("it", str(tmp_path)).chunks) == 3


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"markers": "[]"}, "`markers` is empty"),
        ({"markers": '["Molto"]'}, "lower case, plain apostrophes and single spaces in: 'Molto'"),
        ({"markers": '["molto, davvero"]'}, "its own quotes"),
        ({"markers": '["molto", ""]'}, "an empty entry"),
        ({"markers": '["非常"]'}, "spaced = false"),
        ({"negative_seeds": '["buono"]', "labels": ""}, "In both `positive_seeds`"),
        ({"negators": '["cattivo"]'}, "also negators"),
        ({"tail": '[function_words]\nadverb = ["di nuovo"]'}, "not one token: 'di nuovo'"),
        ({"tail": '[chunks]\nnoun = ["article? word"]'}, "unknown word classes: 'article'"),
        ({"tail": '[chunks]\nnoun = ["pronoun word"]'}, "lacks: 'pronoun'"),
        ({"labels": "Buono\t\tsubjective\t-1\n"}, "two answers for: 'buono'"),
        ({"labels": "tavolo\tnoun\tobjective\t0.5\n"}, "not subjective: 'tavolo'"),
        ({"cues": 'pros.sure = ["Pro"]\ncons.paired = ["pro"]'}, "both pros and cons: 'pro'"),
    ],
)
def test_each_fault_is_named(starter, changes, fault):
    assert fault in "\n".join(check(starter(**changes)).faults)


def test_an_unknown_pack_or_setting_is_an_error(starter):
    with pytest.raises(ConfigError, match="neither a folder"):
        check("xx")
    with pytest.raises(ConfigError, match="Unknown setting `seeds`"):
        check(starter(tail="seeds = []"))


def test_the_commands_overwrite_nothing_and_exit_by_faults(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(command, arguments)

    folder = tmp_path / "packs" / "italian"
    assert "no language code" in str(run("new", str(folder), "--lang", 'i"t').exception)
    assert run("new", str(folder), "--lang", "it").exit_code == 0
    unfinished = run("check", str(folder))
    assert (unfinished.exit_code, unfinished.stdout.count("Fault: ")) == (1, 3)
    (folder / "pack.toml").write_text("mine")
    assert "already holds" in str(run("new", str(folder), "--lang", "it").exception)
    assert (folder / "pack.toml").read_text() == "mine"
    assert run("check", "en").stdout == "en has no faults.\n"
