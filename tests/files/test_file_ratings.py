"""Ratings as people write them, and the scale that a file implies."""

import json

import pytest

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.crawler.files import read


@pytest.fixture
def shares(tmp_path):
    def of(values, name="rating", **columns):
        path = tmp_path / "reviews.jsonl"
        path.write_text("\n".join(json.dumps({"text": "A", name: value}) for value in values))
        return [review.share for review in read(path, Columns(**columns))]

    return of


@pytest.mark.parametrize(
    "written",
    [
        *("4/5", "8 / 10", "4 stars", "4.0 out of 5 stars", "Rated 4 out of 5", "80%", "★★★★☆"),
        *("⭐️⭐️⭐️⭐️", "****", "4★", "16 sur 20", "4 étoiles", "4,0 de 5 estrellas"),
        *("4,0 von 5 Sternen", "５つ星のうち４", "5点満点中4点", "星4つ"),
    ],
)
def test_four_fifths(shares, written):
    assert shares([written]) == [0.8]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1, "4,5", "N/A", "", None, "-", "#DIV/0!"], [0.2, 0.9, *[None] * 5]),
        ([2, 9.6], [0.2, 0.96]),
        ([5, 85], [0.05, 0.85]),
        ([0, 1], [0, 1]),
        ([-1, 0, 1], [0, 0.5, 1]),
        ([3, "8/10"], [0.3, 0.8]),
        (["★★★½", "★★½☆☆"], [0.7, 0.5]),
        ([True, "Négatif", "neutral", "👍🏽", "Not Recommended", "はい"], [1, 0, 0.5, 1, 0, 1]),
    ],
)
def test_a_scale_that_leaves_no_doubt(shares, values, expected):
    assert shares(values) == expected


def test_the_scale_comes_from_the_whole_file(shares):
    assert shares([5] * 20_000 + [10])[0] == 0.5


@pytest.mark.parametrize("values", [[1, 2], [0, 4], [1, 7], [1], [-2, 2], [3, "4/5", "8/10"]])
def test_a_scale_in_doubt_is_asked_for(shares, values):
    with pytest.raises(InputError, match=r"scale in doubt.*--scale"):
        shares(values)


def test_the_scale_may_be_given_or_stand_in_the_name(shares):
    assert shares([7], scale=7) == shares([7], "Rating (1-7)") == shares([7], "Note /7") == [1]
    assert shares([2], "stars") == [0.4]


def test_named_labels_leave_the_others_unrated(shares):
    assert shares(["Fan", "foe", "other"], "label", high=["fan"], low=["Foe"]) == [1, 0, None]


def test_a_column_can_be_left_out(shares):
    assert shares(["Blue Note"], "label", label="") == [None]


def test_a_given_scale_is_not_that_of_the_labels_beside_the_ratings(tmp_path):
    path = tmp_path / "reviews.csv"
    path.write_text("text,rating,label\nA,7,1\nB,,1\nC,,0\n")
    assert [review.share for review in read(path, Columns(scale=10))] == [0.7, 1, 0]


def test_the_points_of_a_survey_have_words(shares):
    assert shares(["5 - Excellent", "1 (Poor)", "0 = N/A"]) == [1, 0.2, None]
