"""Reviews that stand only in the JSON of a page's scripts."""

import html
import json

import pytest
from paging import ARTICLE, OPINIONS, read, reviews

RATED = [(text, mark, 5) for text, mark in OPINIONS]
STATE = {
    "reviews": [
        {"id": 70000 + at, "rating": mark, "text": text, "author": {"name": f"Ada {at}"}}
        for at, (text, mark) in enumerate(OPINIONS)
    ]
}
JSON = json.dumps(STATE)


def script(text):
    return f"<script>{text}</script>"


def flat():
    values = [{"reviews": 1}, []]
    for text, mark in OPINIONS:
        at = len(values)
        values[1].append(at)
        values += [{"rating": at + 1, "comment": at + 2, "date": at + 3}, mark, text, "2025-01-02"]
    return json.dumps(values)


def literal():
    each = (f"{{score:{mark},body:'{text}',userName:e,ok:!0,x:void 0,}}" for text, mark in OPINIONS)
    return f"window.__S__=(function(e){{return {{reviews:[{','.join(each)}]}}}}('Ada'))"


def rows():
    found = [
        [f"id{at}", ["Ada", [0]], mark, None, text, [[1], [2]], at]
        for at, (text, mark) in enumerate(OPINIONS * 2)
    ]
    return f"load({{key: 'a', data: {json.dumps([found])}}})"


CARRIERS = {
    "json": f"<script type=application/json id=__NEXT_DATA__>{JSON}</script>",
    "assignment": script(f'var a = [1]; window.state = {JSON[:-1]}, "x": undefined}};'),
    "parsed string": script(f"window.state = JSON.parse({json.dumps(JSON)});"),
    "stream": script(
        "self.f.push(" + json.dumps([1, f'3:I["x"]\n4:{JSON}\n']).replace(", ", ",", 1) + ")"
    ),
    "string in json": script(json.dumps({"cache": {"123": {"data": JSON}}})),
    "entities": f"<script type=application/json><!--{html.escape(JSON)}--></script>",
    "attribute": f'<div data-props="{html.escape(JSON)}"></div>',
    "flat array": f"<script type=application/json>{flat()}</script>",
    "javascript": script(literal()),
    "arrays": script(rows()),
}


@pytest.mark.parametrize("carrier", CARRIERS)
def test_reviews_are_read_however_the_data_is_carried(carrier):
    parsed = read(ARTICLE + CARRIERS[carrier])
    assert list(dict.fromkeys(reviews(parsed))) == RATED
    assert parsed.found_by == ("embedded JSON",)


def test_the_parts_of_a_review_are_told_by_their_keys():
    review = {
        "__typename": "Review",
        "reviewId": "r-123456",
        "productTitle": "K2",
        "Title": "Quick",
        "ReviewText": {"plainText": "It boils <b>fast</b> &amp; quietly."},
        "helpfulScore": 2,
        "secondaryRatings": {"lid": 1},
        "overallRating": {"value": 8, "max": 10},
        "pros": ["Light"],
        "cons": "Dear",
        "SubmissionTime": "2025-03-04T10:00",
        "UserNickname": "Ada",
        "reply": {"text": "Thank you for these kind words."},
    }
    (found,) = read(script(json.dumps({"Review:1": review}))).documents
    assert (found.text, found.rating, found.best) == ("Quick\nIt boils fast & quietly.", 8, 10)
    assert (found.date, found.author, found.key) == ("2025-03-04", "Ada", "r-123456")
    assert (found.pros[0].text, found.cons[0].text) == ("Light", "Dear")


@pytest.mark.parametrize(
    "keys",
    [
        {"description": "A steel kettle.", "rating": 4, "reviewCount": 3, "date": "2025-01-01"},
        {"text": "A steel kettle.", "rating": 4, "price": 20, "date": "2025-01-01"},
        {"content": "How to boil water.", "rating": 4.3, "author": "Ada"},
        {"text": "Rate this review", "rating": 5},
        {"body": "I agree with this.", "score": 3, "author": "Ada"},
    ],
)
def test_products_articles_labels_and_comments_are_no_reviews(keys):
    state = {"comments": [keys] * 3, "reviewsOn": True, "content": "x" * 100}
    assert reviews(read(ARTICLE + script(json.dumps(state)))) == []


def test_data_completes_and_rates_what_the_page_shows():
    shown = "".join(f"<p class=review-text>{text[:55]}…</p>" for text, _ in OPINIONS[:3])
    assert reviews(read(shown + script(JSON))) == RATED


@pytest.mark.parametrize("junk", ['{"a":' * 50_000, "[" * 200_000, "'" + '\\"' * 100_000], ids=len)
def test_a_broken_script_does_not_hide_the_page(junk):
    assert "brushed steel" in read(ARTICLE + script(JSON[:150] + junk)).main_text
