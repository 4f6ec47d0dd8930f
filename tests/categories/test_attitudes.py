"""Attitudes and emotions. Most of these use the real encoder."""

import shutil

import corpora
import numpy as np
import pytest
from planted import reviews

from lexmine import Project
from lexmine.configs.categories import ATTITUDES, EMOTIONS, FITTED, PREDICTED, labelled
from lexmine.configs.job import ENCODER
from lexmine.core.tokens import fold
from lexmine.scoring.categories.attitudes import AttitudeModel
from lexmine.scoring.encoders.encoder import Encoder


@pytest.fixture(scope="module")
def encoded_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoded")
    with Project(folder / "p.db", categories={"vessel": ["mug", "jug", "cup"]}) as project:
        project.run(corpora.write(folder / "reviews.jsonl", reviews(300)))
    return project.path


@pytest.fixture
def project(encoded_once, tmp_path):
    with Project(shutil.copy(encoded_once, tmp_path / "p.db")) as project:
        yield project


def said(project, term):
    return project.rate([term])[0].categories


def test_the_labels_are_well_formed():
    for term, names in labelled().items():
        assert term == fold(term) and set(names) <= set(PREDICTED)
        assert not set(names[1:]) & set(ATTITUDES)


def test_the_shipped_model_fits_the_labels(project):
    sample = list(labelled().items())[::20]
    vectors = Encoder(project.db, ENCODER, keep=False)([term for term, _ in sample])
    scores = AttitudeModel.load(FITTED.read_bytes()).predict(vectors)
    for name in PREDICTED:
        assert np.corrcoef(scores[name], [name in names for _, names in sample])[0, 1] > 0.6


def test_every_entry_has_one_attitude_and_no_emotion_of_the_other_side(project):
    for entry in project.entries():
        assert len(set(entry.categories) & set(ATTITUDES)) == 1, entry
        assert all(EMOTIONS.get(name, 0) * entry.polarity > -0.15 for name in entry.categories)


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("traurig", {"affect", "sadness"}),
        ("so very frightened", {"affect", "fear"}),
        ("honnête", {"judgement"}),
        ("well constructed", {"appreciation"}),
        ("staircase", set()),
    ],
)
def test_unlabelled_terms_of_any_language_get_theirs(project, term, expected):
    assert term not in labelled() and set(said(project, term)) == expected


def test_a_verdict_outranks_the_prediction_and_teaches_like_terms(project):
    project.judge_category("excellent", "judgement")
    project.judge_category("excellent", "joy", False)
    assert said(project, "excellent") == ("judgement",)
    assert said(project, "staircases") == ()
    project.judge_category("staircase", "fear")
    project.score()
    assert said(project, "staircases") == ("fear",)
    assert said(project, "excellent") == ("judgement",)


def test_a_rejected_entry_leaves_the_categories_at_once(project):
    project.judge("excellent", "objective")
    assert "excellent" not in project.lexicon().categories


def test_a_category_grows_by_vectors_and_contexts(project):
    grown = [each.term for each in project.category("vessel") if each.origin == "grown"]
    assert grown[0] == "flask"


def test_with_no_encoder_only_labelled_terms_get_any(built):
    assert said(built, "terrified") == ("affect", "fear")
    assert said(built, corpora.PRAISE) == ()
