"""How the model's outputs and the ratings decide one term's kind and side."""

import numpy as np
import pytest

from lexmine.configs.pack import load_pack
from lexmine.core.records import Candidate
from lexmine.scoring.decisions import decide
from lexmine.scoring.models.term_model import CLASSES, Prediction
from lexmine.scoring.terms import POS_TAGS, Terms
from lexmine.scoring.weights import least_lean


def decided(high, low, term="increased", capitals=0, **outputs):
    """The kind and side of a term in so many of a thousand high and a thousand low reviews."""
    words = [Candidate(each, (*each.split(),), "frequency", count=99) for each in (term, "the")]
    outputs = dict.fromkeys((*CLASSES, *POS_TAGS), 0.0) | outputs
    columns = {name: np.array([value, 0.0]) for name, value in outputs.items()}
    features = {"encoder:polarity": np.zeros(2), "capitals": np.array([capitals, 0])}
    prediction = Prediction(columns, features, np.ones(2, bool))
    lean = least_lean(np.array([[high, 1000 - high], [low, 1000 - low]], float))
    found = decide(Terms(words, {}, load_pack("en")), prediction, lean, np.zeros(2, bool))
    return found.kind[0], np.sign(found.polarity[0]) * found.is_entry[0]


@pytest.mark.parametrize(
    ("high", "low", "meaning", "side"),
    [
        pytest.param(50, 50, 0.05, 1, id="its meaning agrees"),
        pytest.param(80, 40, -0.05, 1, id="the ratings agree"),
        pytest.param(8, 4, -0.05, 0, id="their lean may be chance"),
        pytest.param(40, 80, -0.05, 0, id="neither agrees"),
        pytest.param(10, 200, 0.05, -1, id="a large lean outranks the model"),
        pytest.param(200, 10, -0.6, -1, id="a clear meaning outranks both"),
    ],
)
def test_the_side_of_a_word_that_the_model_takes_for_praise(high, low, meaning, side):
    assert decided(high, low, entry=0.9, polarity=0.25, meaning=meaning)[1] == side


def test_ratings_may_turn_a_mild_word_but_no_phrase_against_its_wording():
    mild = {"entry": 0.9, "polarity": 0.2, "meaning": 0.2}
    assert decided(10, 200, "passable", **mild) == ("opinion", -1)
    assert decided(10, 200, "no downsides", **mild) == ("", 0)


@pytest.mark.parametrize(("capitals", "side"), [(0, -1), (1, 0)])
def test_low_ratings_confirm_a_doubtful_word_but_no_name(capitals, side):
    assert decided(10, 200, capitals=capitals, entry=0.5, polarity=-0.3, meaning=-0.3)[1] == side


@pytest.mark.parametrize(("topic", "kind"), [(0.1, "opinion"), (0.6, "topic")])
def test_standing_among_the_pros_makes_no_entry_of_a_likelier_topic(topic, kind):
    assert decided(200, 10, entry=0.4, topic=topic, polarity=0.4, meaning=0.4)[0] == kind
