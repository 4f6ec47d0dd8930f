"""Every entry leaves with its side: facts, faint weights, verdicts and the stock list's words."""

import json

import pytest
import yaml
from exchange_support import cli, entries, exported, project_at, put, score, verdict
from openpyxl import load_workbook

from lexmine import Lexicon, Project
from lexmine.configs.pack import load_pack
from lexmine.core.errors import ConfigError
from lexmine.lexicon import formats

TABLES = ["tsv", "csv", "xlsx", "jsonl"]
FACT = {"decision": "objective", "subjectivity": 0.1, "kind": "fact"}
TERMS = {
    "snappy": 0.8,
    "tepid": {"polarity": -0.3, "lean": -0.00001},
    "rerouted": FACT | {"polarity": -0.7, "lean": -0.6},
    "luggage": FACT | {"kind": "topic", "polarity": -0.1},
}


@pytest.fixture
def project(tmp_path):
    with project_at(tmp_path / "p.db", TERMS) as project:
        yield project


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_facts_and_faint_entries_come_out_with_their_side(project, format):
    found = {term: e.weight > 0 for term, e in entries(project, format).items() if e.weight}
    assert found == {"snappy": True, "tepid": False, "rerouted": False}


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_either_kind_can_be_had_alone(project, format):
    project.release("one")
    assert set(entries(project, format, kind="fact")) == {"rerouted"}
    assert set(entries(project, format, kind="opinion", release="one")) == {"snappy", "tepid"}


def test_the_kind_is_checked(project):
    assert len(cli("export", project.path, "--kind", "fact").stdout.splitlines()) == 2
    with pytest.raises(ConfigError, match="'opinion' or 'fact'"):
        project.export(kind="facts")


def test_a_fact_is_weak_or_unsubjective_where_the_format_says_so(project):
    assert "type=weaksubj len=1 word1=rerouted" in exported(project, "mpqa").read_text()
    assert 'polarity="-0.6000" subjectivity="0.0000"' in exported(project, "textblob").read_text()


@pytest.mark.parametrize("format", TABLES)
def test_a_fact_is_read_back_as_a_fact(project, format):
    for everything in (False, True):
        lexicon = Lexicon(exported(project, format, everything=everything))
        assert lexicon.entries["rerouted"].kind == "fact"
        assert lexicon.score("Luggage rerouted") == project.lexicon().score("Luggage rerouted")


@pytest.mark.parametrize("format", TABLES)
def test_a_fact_is_imported_as_a_fact(project, tmp_path, format):
    with Project(tmp_path / "other.db") as other:
        assert other.import_lexicon(exported(project, format)).counts["facts"] == 1
        fact = entries(other)["rerouted"]
    assert (fact.kind, fact.decision, fact.polarity) == ("fact", "objective", -0.7)


def test_facts_count_in_a_diff(project):
    project.release("one")
    score(project, {"rerouted": {"polarity": -0.7, "lean": -0.6}, "leak": FACT | {"polarity": -1}})
    changes = [(change.change, change.term) for change in project.diff("one")]
    assert changes == [("added", "leak"), ("changed kind", "rerouted")]


@pytest.mark.parametrize("format", [*TABLES, "vader", "afinn", "textblob"])
def test_a_reviewers_strength_is_exported(project, format):
    verdict(project, "tepid", "subjective", -0.8)
    assert entries(project, format)["tepid"].weight == -0.8


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_an_imported_word_keeps_its_side_against_the_corpus(project, tmp_path, format):
    (path := tmp_path / "core.csv").write_text("snappy,-0.6\nplush,0.6\n")
    project.import_lexicon(path)
    assert entries(project, format)["snappy"].weight < 0


def test_only_a_verdict_reverses_a_clear_word_of_vaders_list(project):
    score(project, {term: FACT | {"polarity": 0.5} for term in ("murder", "death")})
    verdict(project, "death", "subjective", 0.5)
    found = entries(project, "vader")
    assert found["murder"].weight < 0 < found["death"].weight


def test_quanteda_has_keys_for_negated_terms_and_none_without_a_side(project, tmp_path):
    score(project, {"not snappy": 0.2})
    path = exported(project, "quanteda", everything=True)
    keys = yaml.safe_load(path.read_text())
    assert set(keys) == {"positive", "negative", "neg_positive", "neg_negative"}
    assert "never snappy" in keys["neg_positive"] and "not tepid" in keys["neg_negative"]
    assert "not snappy" not in keys["neg_positive"] and "luggage" not in str(keys)
    assert {e.term for e in formats.read(path)} == {"snappy", "not snappy", "tepid", "rerouted"}


def test_the_workbook_has_masked_examples_and_a_legend(project):
    texts = ["=Not snappy at all.", "Fine. So snappy, ring 212 555 0187."]
    for number, text in enumerate(texts, 1):
        put(
            project,
            "documents",
            id=number,
            digest=number,
            kind="review",
            text=text,
            pros="",
            cons="",
        )
        start = text.index("snappy")
        put(project, "mentions", term="snappy", document_id=number, start=start, end=start + 6)
    book = load_workbook(exported(project, "xlsx"))
    header, *rows = book["lexicon"].iter_rows()
    names = [cell.value for cell in header]
    snappy = next(dict(zip(names, row, strict=True)) for row in rows if row[0].value == "snappy")
    assert snappy["example"].value == f"So snappy, ring {'•' * 12}."
    assert "+0.00" in snappy["weight"].number_format
    legend = {name: meaning for name, meaning in book["legend"].values if meaning}
    assert set(names) < set(legend) and "3 terms in English" in legend["About"]


@pytest.fixture
def own_pack(tmp_path):
    """A language without a pack in lexmine, whose reviews borrow English words."""
    (folder := tmp_path / "pack").mkdir()
    words = {"markers": ["sana"], "positive_seeds": ["nzuri"], "negative_seeds": ["mbaya"]}
    lines = (
        f"{name} = {json.dumps(terms)}" for name, terms in (words | {"negators": ["si"]}).items()
    )
    (folder / "pack.toml").write_text("\n".join(lines))
    terms = {"nzuri": 0.8, "good": 0.6, "bad": -0.6} | {f"tamu{x}": 0.4 for x in "abcdefghijkl"}
    project_at(tmp_path / "sw.db", terms, "sw").close()
    with Project(tmp_path / "sw.db", pack=folder) as project:
        yield project


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_an_export_brings_its_own_pack_or_apply_asks(own_pack, tmp_path, format):
    path = exported(own_pack, format, force=True)
    assert str(tmp_path).encode() not in path.read_bytes()
    if format in (*TABLES, "textblob", "quanteda"):
        assert Lexicon(path).score("si nzuri").polarity < 0
        assert Lexicon(path, lang="sw").pack == Lexicon(path).pack
    else:
        with pytest.raises(ConfigError, match="--lang"):
            Lexicon(path)


def test_a_table_that_lost_its_pack_says_so(own_pack):
    header, first, *rest = (path := exported(own_pack, "tsv")).read_text().splitlines()
    path.write_text("\n".join([header, *rest, first]))
    assert Lexicon(path).pack.negators == ("si",)
    path.write_text("\n".join([header, *rest]))
    with pytest.raises(ConfigError, match="own language pack"):
        Lexicon(path)


def test_changed_words_travel_and_another_language_is_refused(project):
    with Project(project.path, words={"negators": ["nope"]}) as changed:
        path = exported(changed, "csv")
    assert Lexicon(path, lang="en").score("nope snappy").polarity < 0
    assert Lexicon(path).pack.boosters == load_pack("en").boosters
    with pytest.raises(ConfigError, match="in 'en', not in 'fr'"):
        Lexicon(path, lang="fr")


def test_a_project_that_an_import_starts_takes_the_files_language(tmp_path):
    with (
        project_at(tmp_path / "a.db", {"génial": 1}, "fr") as first,
        Project(tmp_path / "b") as new,
    ):
        new.import_lexicon(exported(first, "tsv"))
        assert new.job.lang == "fr"
