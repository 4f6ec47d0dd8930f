import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from lexmine.scoring import graph
from lexmine.scoring.models import learners
from lexmine.scoring.pmi import contrast


@given(st.integers(0, 1000), st.integers(2, 12))
def test_held_out_predictions_are_those_of_a_model_fitted_without_the_example(seed, size):
    rng = np.random.default_rng(seed)
    rows = sparse.random_array((size, 40), density=0.3, format="csr", rng=rng, dtype=np.float32)
    targets = rng.normal(size=(size, 1))
    (every,) = learners.linear_predictions(rows, [(np.arange(size), targets)])
    (without,) = learners.linear_predictions(rows, [(np.arange(1, size), targets[1:])])
    assert every[0] == pytest.approx(without[0], abs=1e-3)


def test_an_example_never_sees_its_own_answer():
    truth = np.arange(200) % 2 == 0
    margins = learners.margins(np.eye(200), np.arange(200), truth, ridge=1)
    assert ((margins > 0) == truth).mean() < 0.65


@given(st.integers(0, 1000))
def test_calibration_is_a_balanced_logistic_regression(seed):
    rng = np.random.default_rng(seed)
    truth = rng.random(2000) < 0.2
    scores = truth + rng.normal(size=2000)
    model = LogisticRegression(class_weight="balanced").fit(scores[:, None], truth)
    expected = model.coef_.item(), model.intercept_.item()
    assert learners.calibration(scores, truth) == pytest.approx(expected, abs=0.01)


@given(st.lists(st.integers(1, 500), min_size=1), st.floats(0.1, 10))
def test_a_wordier_side_tilts_no_term(counts, wordier):
    sides = np.array([counts, np.array(counts) * wordier])
    assert contrast(sides, 5) == pytest.approx(0, abs=1e-9)


def test_rare_terms_are_drawn_toward_chance():
    rare, common, _ = contrast(np.array([[2.0, 200, 798], [0, 0, 1000]]), 5)
    assert 0 < rare < common / 3


def test_propagation_reverses_at_an_antonym_and_fades():
    links = np.diag([1.0, -1, 1], 1)
    heard = graph.propagate(sparse.csr_array(links + links.T), np.array([1.0, 0, 0, 0]), steps=3)
    assert heard[1] > -heard[2] > -heard[3] > 0
