"""Which reviews are the same, and what a later reading of a source does to them."""

import random

import pytest
from msgspec.structs import replace

from lexmine.core.records import Document
from lexmine.db import documents, passages, sources
from lexmine.db.connection import connect
from lexmine.db.documents import Held

GOOD = Document("Good", rating=5, best=5)


def review(number, **fields):
    text = f"Kettle {number} boils quickly, and its handle has never once grown hot."
    return Document(text, **{"rating": 4, "best": 5} | fields)


@pytest.fixture
def db(tmp_path):
    yield (db := connect(tmp_path / "p.db", create=True))
    db.close()


@pytest.fixture
def show(db):
    def show(location, *shown, **options):
        source = documents.source_id(db, location, location.partition("/")[0])
        return documents.hold(db, source, shown, **options)

    return show


def column(db, name):
    return sorted(value for (value,) in db.execute(f"SELECT {name} FROM documents"))


@pytest.mark.parametrize("first", [review(0), GOOD])
def test_a_corrected_rating_replaces_the_earlier_one_and_is_noticed(db, show, first):
    show("a", review(1), first, review(2))
    before = passages.extent(db)
    assert show("a", review(1), replace(first, rating=1), review(2)) == Held(0, 1, 0)
    assert column(db, "rating") == [1, 4, 4] and passages.extent(db) != before


def test_two_people_who_wrote_the_same_stay_two(db, show):
    assert show("jan", GOOD, review(1), GOOD).new == 3
    assert show("feb", review(2), GOOD).new == 2
    assert show("copy", GOOD, GOOD, review(1)).new == 0
    assert show("feb", review(3), GOOD) == Held(2, 0, 2)


def test_a_name_or_an_id_tells_short_reviews_apart_and_is_not_stored(db, show):
    ann, bob = (replace(GOOD, author=name, date="2024-05-01") for name in ("Annika", "Bob"))
    assert show("a", ann, ann).new == show("b", bob).new == show("c", review(1), bob).new == 1
    assert show("d", *(replace(GOOD, key=key, date="2024-06-01") for key in "xxy")).new == 2
    assert "Annika" not in "".join(db.iterdump())


def test_a_copy_may_differ_in_spacing_case_quotes_and_rating(db, show):
    show("file", Document("It's the best kettle that we have ever had.\nBuy it!", rating=5, best=5))
    assert show("site/1", Document("It’s the best kettle that we have EVER had. Buy it!")).new == 0
    assert column(db, "rating") == [5]


@pytest.mark.parametrize("order", [1, -1])
def test_a_teaser_and_its_review_are_one_in_full(db, show, order):
    full = [review(n) for n in range(3)]
    teasers = [replace(each, text=each.text[:50] + "…") for each in full]
    pages = [("site/list", teasers), *((f"site/{n}", [each]) for n, each in enumerate(full))]
    for location, shown in pages[::order] * 2:
        show(location, *shown)
    assert column(db, "text") == [each.text for each in full]


@pytest.mark.parametrize("marks", [{"key": "r7"}, {"author": "Ann", "date": "2024-05-01"}])
def test_an_edit_replaces_the_review(db, show, marks):
    show("site/1", review(1, key="r1"), old := review(2, **marks))
    edited = replace(old, text=f"Update: it leaks. {old.text}")
    assert show("site/2", review(1, key="r1"), edited) == Held(0, 1, 0)
    assert column(db, "text") == [review(1).text, edited.text]


def test_row_numbers_are_no_ids(show):
    show("daily", *(review(n, key=str(n)) for n in range(3)))
    assert show("daily", *(review(n + 3, key=str(n)) for n in range(3))) == Held(3, 0, 3)


def test_reading_again_replaces_only_the_last_reading(db, show):
    show("site/1", review(1))
    show("site/1", review(2))
    show("site/1", review(3), reread=True)
    assert column(db, "text") == [review(1).text, review(3).text]
    assert documents.drop_missing(db, 1, "text") == 0 and documents.drop_missing(db, 1) == 1
    assert column(db, "text") == [review(3).text]


@pytest.mark.parametrize("nightly", [1, 3, 10, 25])
@pytest.mark.parametrize("named", [True, False])
def test_a_list_that_shifts_between_pages(db, show, nightly, named):
    rng, newest = random.Random(nightly), []
    for _ in range(30):
        for _ in range(nightly):
            n = len(newest)
            good = replace(GOOD, author=f"A{n}" if named else None)
            newest.insert(0, good if rng.random() < 0.3 else review(n))
        for page in range(5):
            show(f"site/{page}", *newest[10 * page : 10 * page + 10])
    assert column(db, "text") == sorted(each.text for each in newest)


@pytest.mark.parametrize("nightly", [1, 3])
def test_a_shifting_list_of_nothing_but_short_reviews_loses_none(db, show, nightly):
    rng, newest = random.Random(nightly), []
    for night in range(20):
        for _ in range(nightly if night else 10):
            newest.insert(
                0, Document(rng.choice(["Good", "Ok", "Bad"]), rating=rng.randint(1, 5), best=5)
            )
        for page in range(3):
            show(f"site/{page}", *newest[10 * page : 10 * page + 10])
    assert column(db, "text") == sorted(each.text for each in newest)


def test_a_page_of_hundreds_of_like_short_reviews_is_not_doubled(db, show):
    rng = random.Random(0)
    shown = [Document(rng.choice(["Good", "Ok"]), rating=5, best=5) for _ in range(300)]
    assert show("site/1", *shown).new == 300
    assert show("site/1", review(1), *shown).new == 1
    assert show("site/2", GOOD).new + show("site/2", GOOD).new <= 1


def test_many_short_reviews_across_batches(db, show, monkeypatch):
    monkeypatch.setattr(documents, "BATCH", 150)
    for name in "ab":
        sources.put_state(db, sources.FileState(name, name))
    rng = random.Random(0)
    rows = [
        Document(rng.choice(["ok", "nice"]), rating=rng.randint(1, 5), best=5) for _ in "x" * 900
    ]
    assert show("a", *rows).new == 900
    assert show("a", *rows) == show("b", *rows) == Held(0, 0, 0)


@pytest.mark.parametrize(
    ("rating", "worst", "best", "share"),
    [(4, 1, 5, 0.8), (7, 1, 10, 0.7), (1, 1, 2, 0), (1, 5, 1, 1), (5, 5, 1, 0.2), (0, -2, 2, 0.5)],
)
def test_a_share_takes_both_ends_of_the_scale(rating, worst, best, share):
    assert Document(rating=rating, worst=worst, best=best).share == share


def test_a_scale_that_is_learnt_later(db, show):
    show("a", review(1))
    documents.rescale(db, [1], 10)
    assert column(db, "share") == [0.4] and passages.extent(db) == (1, 2)


def test_a_rating_goes_with_the_source_that_gave_it(db, show):
    show("a", review(1, rating=None, best=None), review(2, rating=2))
    show("b", review(1), review(2))
    db.execute("DELETE FROM sources WHERE location = 'b'")
    documents.restore_ratings(db)
    assert set(db.execute("SELECT share FROM documents")) == {(None,), (0.4,)}
