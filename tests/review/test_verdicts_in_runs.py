"""Verdicts on a project that was really mined and scored."""

import csv

import pytest

from lexmine.core.errors import EmptyError
from lexmine.core.tokens import fold
from lexmine.db import lexicon
from lexmine.db.examples import examples


def exported(project, path):
    project.export(path, "tsv")
    rows = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    return {row["term"]: float(row["weight"]) for row in rows}


def test_verdicts_count_at_once_and_outlast_every_stage(built, tmp_path):
    wrong, flipped = (entry.term for entry in built.queue("common", sign="positive", limit=2))
    built.judge(wrong, "objective")
    built.judge(flipped, "subjective", -0.5)
    built.judge("beyond compare", "subjective", 0.9)
    given = built.verdicts()

    def check():
        weights = exported(built, tmp_path / "lexicon.tsv")
        assert wrong not in weights
        assert weights[flipped] < 0 < weights["beyond compare"]
        assert built.verdicts() == given

    check()
    built.score()
    check()
    [(source,)] = built.db.execute("SELECT location FROM sources").fetchall()
    built.forget(source)
    with pytest.raises(EmptyError):
        built.score()
    check()


def test_verdicts_train_the_next_score(built):
    judged, *others = built.queue("uncertain")
    built.judge(judged.term, "objective" if judged.subjectivity >= 0.5 else "subjective")
    built.score()
    assert any(lexicon.entry(built.db, e.term).subjectivity != e.subjectivity for e in others)


def test_examples_mark_the_term_that_was_mined(built):
    entries = built.queue("common")
    assert entries
    for entry in entries:
        assert {fold(each.match) for each in examples(built.db, entry.term)} == {entry.term}
