"""Example sentences, and what is masked in them."""

import cafes
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine.core.masking import MASK, mask
from lexmine.core.records import Document, Example
from lexmine.db import documents
from lexmine.db.examples import REACH, examples, with_sides

MILL = "https://cafes.example/the-mill"


def example(project, text, term="tasty"):
    documents.hold(project.db, documents.source_id(project.db, "a.txt", "a.txt"), [Document(text)])
    cafes.mention(project.db, term)
    [found] = examples(project.db, term)
    return found


@pytest.mark.parametrize(
    "secret",
    [
        "06 12 34 56 78",
        "06.12.34.56.78",
        "+44 (0)20 7946 0123",
        "(555) 010-4567",
        "030/1234567",
        "０３－１２３４－５６７８",
        "ann.o'neil+cafe@mail.example.org",
        "zoé@example.fr",
        "A1234567",
        "CLM-2021-00457",
        "2019-AB-12345",
        "4111 1111 1111 1111",
    ],
)
def test_private_details_are_masked(secret):
    assert mask(f"Use {secret}, please.") == f"Use {MASK * len(secret)}, please."


def test_a_number_sign_marks_a_short_file_number():
    assert mask("dossier n° 4521, order #A123, my #1") == "dossier n° ••••, order #••••, my #1"


@pytest.mark.parametrize(
    "text",
    [
        "4.5 stars, 10/10",
        "on 12/03/2020",
        "2020-03-12",
        "2010-2015",
        "150000 km",
        "$12,500",
        "@bob",
    ],
)
def test_ordinary_numbers_stay(text):
    assert mask(text) == text


@settings(derandomize=True)
@given(st.text("0123456789 .-@#(a+"))
def test_masking_keeps_every_offset(text):
    assert all(new in (old, MASK) for old, new in zip(text, mask(text), strict=True))


def test_examples_are_masked_sentences_with_their_side(cafe):
    assert with_sides(cafe.db, "cosy") == {
        Example("The back room is ", "Cosy", " in winter!", MILL): "high",
        Example("Too ", "cosy", " for six, so ring ••••••••••••• first.", MILL): "low",
        Example("", "cosy", " seats", MILL): "pro",
    }
    cafes.mention(cafe.db, "toilet")
    assert list(with_sides(cafe.db, "toilet").values()) == ["con"]


@pytest.mark.parametrize("padding", range(REACH - 16, REACH + 2, 3))
def test_no_cut_shows_part_of_a_phone_number(cafe, padding):
    found = example(cafe, f"06 12 34 56 78 {'x' * padding} tasty {'x' * padding} 06 12 34 56 78")
    assert not any(map(str.isdigit, found.before + found.after))


def test_a_long_sentence_is_cut_between_words(cafe):
    found = example(cafe, "alpha " * 200 + "tasty" + " omega" * 200)
    assert set(found.before.removeprefix("…").split()) == {"alpha"}
    assert set(found.after.removesuffix("…").split()) == {"omega"}
    assert found.before[0] == found.after[-1] == "…"
    assert max(len(found.before), len(found.after)) <= REACH + 1


def test_sentences_end_without_spaces_but_not_in_a_number(cafe):
    found = example(cafe, "昨日行った。4.5点、とても美味しい！また行く。", "美味しい")
    assert (found.before, found.after) == ("4.5点、とても", "！")


def test_a_forgotten_document_gives_no_example(cafe):
    cafe.db.execute("DELETE FROM sources")
    assert examples(cafe.db, "cosy") == []


def test_the_view_is_a_concordance(cafe):
    sql = "SELECT text_before, as_written, text_after, source FROM examples WHERE rating = 5"
    assert cafe.db.execute(sql).fetchall() == [
        ("We came for lunch. The back room is ", "Cosy", " in winter! We stayed.  ", MILL)
    ]
