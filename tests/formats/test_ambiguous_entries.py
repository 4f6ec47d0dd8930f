"""Ambiguous terms that a corpus puts on one side, such as "quiet" for cars."""

import pytest
from exchange_support import entries, exported, project_at

from lexmine import Lexicon

AMBIGUOUS = {"decision": "ambiguous", "subjectivity": 0.5, "polarity": 0.0}
TERMS = {
    "good": 0.8,
    "quiet": AMBIGUOUS | {"lean": 0.6, "weight_min": 0.5, "weight_max": 0.7},
    "big": AMBIGUOUS | {"confident": 0, "lean": 0.1, "weight_min": -0.1, "weight_max": 0.3},
}


@pytest.fixture
def project(tmp_path):
    with project_at(tmp_path / "p.db", TERMS) as project:
        yield project


@pytest.mark.parametrize("format", ["tsv", "csv", "xlsx", "jsonl"])
def test_an_export_scores_texts_as_its_project_does(project, format):
    text = "Good, big and very quiet :)"
    scored = Lexicon(exported(project, format), lang="en").score(text)
    assert scored == project.lexicon().score(text)
    assert [match.term for match in scored.matches] == ["good", "quiet", ":)"]


@pytest.mark.parametrize("format", ["liwc", "quanteda", "spacy", "mpqa"])
def test_a_format_of_signs_takes_a_clear_lean_unless_asked_for_the_meaning(project, format):
    def positive(**how):
        return {term for term, e in entries(project, format, **how).items() if e.polarity > 0}

    assert positive() == {"good", "quiet"}
    assert positive(score="polarity") == {"good"}


def test_an_import_that_calls_a_term_ambiguous_leaves_it_to_the_corpus(project):
    project.import_lexicon(exported(project, "tsv"))
    assert entries(project)["quiet"].weight == 0.6
    project.judge("quiet", "ambiguous")
    assert "quiet" not in entries(project)


def test_it_makes_a_sentence_subjective_and_is_filtered_by_its_side(project):
    assert project.lexicon().score("Quiet").subjective
    assert [entry.term for entry in project.queue("common", sign="positive")] == ["good", "quiet"]


def test_accepting_it_keeps_its_side(project, tmp_path):
    project.write_queue(sheet := tmp_path / "queue.csv", "common")
    assert "quiet,,0.6," in sheet.read_text()
    project.judge("quiet", "subjective")
    assert entries(project)["quiet"].polarity == 0.6
