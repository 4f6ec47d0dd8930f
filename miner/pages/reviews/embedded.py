"""Reviews in the JSON that a page holds for its own scripts, whatever the framework."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lxml import etree
from msgspec.structs import replace

from lexmine.core.records import Item
from lexmine.miner.headings import wordy
from lexmine.miner.pages.cue_words import CueWords, name_words
from lexmine.miner.pages.reviews.candidates import stated
from lexmine.miner.pages.reviews.markup import decoded, plain_text
from lexmine.miner.pages.reviews.review import (
    Complete,
    PageRating,
    PageReview,
    RatingField,
    iso_date,
    site_id,
)
from lexmine.miner.pages.tree import Element

_RULE = "embedded JSON"
_SOURCES = etree.XPath(
    "//script[not(contains(@type, 'ld+json'))]/text() | //@data-props | //@data-page"
    " | //@data-react-props | //@props",
    smart_strings=False,
)
_COLON = r"(?:\\*\"|&\w+;)?: ?"
_RATING_KEYS = [
    re.compile(rf"{stem}\w{{0,6}}{_COLON}\\*\"?[\d{{]") for stem in ("ating", "core", "tars")
]
_TEXT_KEY = re.compile(rf"(?i:text|body|content|comments?|review|message){_COLON}[\\\"'&{{\d]")
_NEAR = 1500
"""Characters between a review's rating and its text. Other scripts are not worth decoding."""
_ROWS = 5
"""The least number of arrays that can show which of their places is a rating."""


def sources(root: Element) -> list[str]:
    return [text for text in _SOURCES(root) if len(text) > 100]


def find(texts: list[str], words: CueWords, complete: Complete) -> list[PageReview]:
    """The reviews in objects with telling keys, or else those in arrays that prove to be rated."""
    lists = map(complete, _objects(texts, words))
    named = [review for found in lists if any(r.rating for r in found) for review in found]
    return named or [r for found in _arrays(texts) for r in complete(found) if r.rating]


def _objects(texts: list[str], words: CueWords) -> list[list[PageReview]]:
    """Lists of objects that have a rating, a text, and an author or a date."""
    lists: dict[object, list[PageReview]] = defaultdict(list)
    for text in filter(_may_hold_reviews, texts):
        for node in _containers(decoded(text)):
            if isinstance(node, dict) and (keys := _keys(tuple(node), words)):
                review = _review(node, keys, words)
                lists[keys["text"]] += [review] if review.has_words() else []
    return [found for found in lists.values() if not _are_averages(found)]


def _arrays(texts: list[str]) -> Iterator[list[PageReview]]:
    """Arrays of arrays, with sentences in one place and perhaps a rating in another."""
    arrays = (text for text in texts if text.count("[") > 10 * text.count("{") + 10 * _ROWS)
    for rows in _containers([value for text in arrays for value in decoded(text)]):
        if isinstance(rows, list) and len(rows) >= _ROWS and all(type(r) is list for r in rows):
            columns = list(zip(*rows, strict=False))
            sizes = [sum(cell.count(" ") for cell in c if type(cell) is str) for c in columns]
            if max(sizes, default=0) > 5 * len(rows):
                body = sizes.index(max(sizes))
                yield [_row(row, body) for row in rows]


def _row(row: list[Any], body: int) -> PageReview:
    candidates = tuple(
        (RatingField("number", str(at)), PageRating(cell, doubtful=True))
        for at, cell in enumerate(row)
        if type(cell) is int and 0 <= cell <= 100
    )
    return PageReview(found_by=_RULE, text=plain_text(row[body]), candidates=candidates)


def _may_hold_reviews(text: str) -> bool:
    return ("eview" in text or "omment" in text) and any(
        _TEXT_KEY.search(text, max(key.start() - _NEAR, 0), key.end() + _NEAR)
        for pattern in _RATING_KEYS
        for _, key in zip(range(40), pattern.finditer(text), strict=False)
    )


def _containers(values: list[Any]) -> Iterator[Any]:
    """Every object and array in order, also those of JSON that stands in a string."""
    waiting = list(map(_unflattened, reversed(values)))
    while waiting:
        value = waiting.pop()
        if type(value) is str:
            waiting += reversed(decoded(value)) if _may_hold_reviews(value) else ()
            continue
        yield value
        waiting += [
            each
            for each in reversed(value.values() if type(value) is dict else value)
            if type(each) in (dict, list) or (type(each) is str and '":' in each)
        ]


def _unflattened(value: Any) -> Any:
    """Nuxt and SvelteKit write one flat array, whose objects give the places of their values."""
    objects = [each for each in value if type(each) is dict] if type(value) is list else []
    places = (at for each in objects for at in each.values())
    if not objects or not all(type(at) is int and at < len(value) for at in places):
        return value

    def whole(each: Any, depth: int) -> Any:
        if type(each) is not dict:
            return None if type(each) is list else each
        return {k: whole(value[at], depth - 1) for k, at in each.items() if at >= 0 and depth}

    return [whole(each, 2) for each in objects]


@lru_cache(maxsize=2000)
def _keys(keys: tuple[str, ...], words: CueWords) -> dict[str, tuple[str, ...]] | None:
    """An object's keys by what they hold, the plainest first, if they are those of a review."""
    found: dict[str, list[str]] = defaultdict(list)
    for key in sorted(keys, key=len):
        roles = words.named(key)
        if roles == {"offer"} and key.islower():
            return None
        if roles.isdisjoint(("other_rating", "reply")):
            found[_holds(key, words)].append(key)
    found["review"] = [key for key in keys if "review" in words.named(key) and "ount" not in key]
    if not found["review"]:
        found["text"] = [key for key in found["text"] if "escription" not in key]  # of a product
    if found["rating"] and found["text"] and (found["author"] or found["date"]):
        return defaultdict(tuple, {role: tuple(its) for role, its in found.items()})
    return None


def _holds(key: str, words: CueWords) -> str:
    """What a key is for. "reviewTitle" is a title and "productTitle" is not, nor is "textId"."""
    each = [words.named(word) for word in name_words(key)]
    if each and all(each) and "title" in each[-1]:
        return "title"
    roles = words.named(key)
    if role := next((role for role in ("rating", "date", "pro", "con") if role in roles), ""):
        return role
    is_text = each and ("text" in each[-1] or (all(each) and each[-1] == {"review"}))
    return "text" if is_text else "author" if "author" in roles else ""


def _review(node: dict[str, Any], keys: dict[str, tuple[str, ...]], words: CueWords) -> PageReview:
    def texts(role: str) -> list[str]:
        found = (_string(node[key], words) for key in keys[role])
        return [text for text in found if text and not text.startswith(("http", "$"))]

    def items(side: str) -> tuple[Item, ...]:
        lines = (line for text in texts(side) for line in text.split("\n"))
        return tuple(Item(line, "schema") for line in lines if wordy(line))

    candidates = []
    for key in keys["rating"]:
        inner = node[key] if type(node[key]) is dict else {"": node[key]}
        for name, value in inner.items():
            roles = words.named(name)
            own = name in ("", "value") or (
                roles & {"rating", "overall"} and "other_rating" not in roles
            )
            if own and type(value) is not bool and (rating := stated(str(value), words, bare=True)):
                overall = "overall" in roles | words.named(key)
                doubtful = "core" in key and not keys["review"]  # it may count a comment's votes
                rating = replace(rating, doubtful=doubtful)
                candidates.append((RatingField("number", key + name, key, overall), rating))
    return PageReview(
        found_by=_RULE,
        text=max(texts("text"), key=lambda text: (" " in text, len(text)), default=""),
        title=next(iter(texts("title")), ""),
        candidates=tuple(candidates),
        date=next(filter(None, map(iso_date, texts("date"))), None),
        author=next(iter(texts("author")), None),
        key=site_id(node.get("reviewId"), node.get("id")),
        pros=items("pro"),
        cons=items("con"),
    )


def _string(value: Any, words: CueWords, depth: int = 3) -> str:
    """A string, a list of them, or the one that an object wraps: {"text": ...}, {"name": ...}."""
    if type(value) is dict and depth:
        named = (each for key, each in value.items() if key[:1] != "_" and words.named(key))
        return next(filter(None, (_string(each, words, depth - 1) for each in named)), "")
    if type(value) is list:
        return "\n".join(plain_text(each) for each in value if type(each) is str)
    return plain_text(value) if type(value) is str else ""


def _are_averages(found: list[PageReview]) -> bool:
    """Whether the objects are products or articles, which have ratings such as 4.3 out of 5."""
    ratings = [review.candidates[0][1] for review in found if review.candidates]
    averages = sum(rating.value <= 5 and rating.is_fractional() for rating in ratings)
    return 3 * averages >= len(ratings)
