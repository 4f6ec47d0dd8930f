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
    assert shares([5] * 2000 + [6, 7, 8, 9, 10] * 10)[0] == 0.5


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


@pytest.mark.parametrize("stray", [99, 10, 6, -1])
def test_a_stray_rating_is_named_and_left_unrated(shares, caplog, stray):
    found = shares([1, 2, 3, 4, 5] * 100 + [stray] + [5] * 500)
    assert found[499:502] == [1, None, 1] and f"Row 501: '{stray}' is outside" in caplog.text


def test_a_stray_among_few_ratings_or_among_thumbs(shares):
    assert shares([1, 5, 4, 99, 2]) == [0.2, 1, 0.8, None, 0.4]
    assert shares([0, 1] * 100 + [5])[-2:] == [1, None]
    assert shares([1, 1, 1, 1, 1, 5])[-1] == 1


def test_many_strays_are_asked_about(shares):
    with pytest.raises(InputError, match="too many rows are bad"):
        shares([1, 2, 3, 4, 5, 5, 5, 99] * 20)


def test_a_bad_label_is_named_and_passed_over(shares, caplog):
    assert shares(["pos", "neg"] * 1500 + ["label", "pos"], "label") == [1, 0] * 1500 + [1]
    assert "Row 3001: 'label'" in caplog.text


@pytest.mark.parametrize(
    ("name", "values", "columns"),
    [
        ("rating", ["1 - Excellent", "5 - Poor"], {}),
        ("rating", ["1 = sehr gut", "5"], {"scale": 5}),
        ("rating", ["Excellent (1)", "Terrible (5)"], {}),
        ("Rating (1 = best)", [1, 5], {}),
        ("Rating (5 = worst)", [1, 5], {"scale": 5}),
        ("Rating (1=very good to 5=poor)", [1, 5], {}),
        ("Note (1-5)", [1, 5], {"scale": 1, "worst": 5}),
    ],
)
def test_a_scale_where_1_is_best(shares, name, values, columns):
    assert shares(values, name, **columns) == [1, 0.2]


@pytest.mark.parametrize(
    ("name", "values"),
    [("Note (1-6)", [1, 4]), ("Schulnote", [1, 5]), ("rating", ["1 - Ace", "5 - Dire"])],
)
def test_a_direction_in_doubt_is_asked_for(shares, name, values):
    with pytest.raises(InputError, match=r"which end.*--worst"):
        shares(values, name)
    assert shares(values, name, scale=6)[0] < 0.2 and shares(values, name, worst=6)[0] == 1


@pytest.mark.parametrize(
    "name", ["Rating (2024)", "Rating (last 30 days)", "Rating (2023-24)", "Rating (1-30 June)"]
)
def test_other_numbers_in_a_name_are_no_scale(shares, name):
    assert shares([5], name) == [1]


@pytest.mark.parametrize(
    "name",
    ["Rating (out of 10)", "Rating 1-10", "Rating (0 to 10)", "Rating (1 = poor, 10 = best)"],
)
def test_ways_to_state_a_scale(shares, name):
    assert shares([5], name) == [0.5]


def test_the_worst_mark_is_low(shares, tmp_path):
    assert shares([1, 2], scale=2) == [0, 1]
    assert shares([0, 1, 2], scale=2) == shares([-2, 0, 2], scale=2, worst=-2) == [0, 0.5, 1]
    rating = {"ratingValue": 1, "worstRating": 1, "bestRating": 2}
    (path := tmp_path / "a.json").write_text(json.dumps({"text": "A", "reviewRating": rating}))
    assert next(read(path)).share == 0


def test_ratings_in_words(shares):
    assert shares(["Five stars", "two", "four out of five", "Awful"]) == [1, 0.4, 0.8, 0]


def test_a_scale_in_the_name_is_checked_against_the_ratings(shares):
    assert shares([2, 5], "Rating out of 10") == [0.2, 0.5]
    with pytest.raises(InputError, match="far lower"):
        shares([1, 2, 3, 4, 5] * 10, "Rating (weeks 1-10)")
    assert shares([5] * 300 + [9], "Rating (1-10)")[-2:] == [0.5, 0.9]
