"""A review as it is found on a page, and the ratings that it may have."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Literal

from msgspec import Struct

from lexmine.core.records import Document, Item
from lexmine.miner.pages.tree import Element

_DATE = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)")
_LONG_NUMBER = re.compile(r"(?:\d[^\W\d]*){5}")

RatingRule = Literal["markup", "words", "number", "width", "class", "icons", "thumbs"]
"""How a rating was read, the most trusted first."""
Part = Literal["text", "title", "metadata"]


class PageRating(Struct, frozen=True):
    value: float
    best: float | None = None
    """None where the page does not state its scale."""
    rule: RatingRule = "number"
    doubtful: bool = False
    """Whether it needs the text's support: five like stars may be coloured by a style sheet."""
    worst: float = 0
    assumed: bool = False
    """Whether `best` is 5 only because no rating on the page is higher."""

    @property
    def share(self) -> float:
        return Document(rating=self.value, best=self.best, worst=self.worst).share or 0

    def is_fractional(self) -> bool:
        """Whether it looks like an average. People give whole marks, or halves out of five."""
        return bool(self.value * (2 if (self.best or self.value) <= 5 else 1) % 1)


class RatingField(Struct, frozen=True):
    """A place that is the same in each review of a list, and that may hold its rating."""

    rule: RatingRule
    path: str = ""
    name: str = ""
    overall: bool = False
    named: bool = True
    """Whether it is in an element that is named as a rating."""
    lit: bool = False
    """Whether it is marked as chosen, in a row of all the marks."""

    @property
    def is_bare(self) -> bool:
        """Whether it is a number in the text, with no scale or label."""
        return self.rule == "number" and self.path.endswith(" text")


Candidates = tuple[tuple[RatingField, PageRating], ...]


class PageReview(Struct, frozen=True):
    """`element` is the whole of a visible review. With no `text`, it is sought there."""

    element: Element | None = None
    found_by: str = ""
    text: str = ""
    title: str = ""
    candidates: Candidates = ()
    """All that may be its rating, in the order of the page."""
    rating: PageRating | None = None
    date: str | None = None
    product: str | None = None
    author: str | None = None
    key: str | None = None
    """Its id on the site."""
    pros: tuple[Item, ...] = ()
    cons: tuple[Item, ...] = ()
    parts: Mapping[Element, Part] = {}
    """What markup or selectors say of the elements inside it."""
    unfolds: bool = False
    """Whether it has a link such as "Read more"."""
    is_page: bool = False
    """Whether the review is the subject of the page, and no mere property of a product."""

    def has_words(self) -> bool:
        return bool(self.text or self.title or self.pros or self.cons)

    def is_review(self) -> bool:
        """Whether it is more than the pros and cons of the page's subject."""
        return bool(self.text or self.candidates) or self.element is not None

    def body(self) -> str:
        """Its text, pros and cons."""
        return "\n".join([self.text, *(item.text for item in self.pros + self.cons)]).lstrip()


Complete = Callable[[list[PageReview]], list[PageReview]]
"""Gives a list of reviews their text and rating."""


def only(rating: PageRating | None) -> Candidates:
    """The candidates of a review whose rating is named as such."""
    return ((RatingField("markup"), rating),) if rating else ()


def site_id(*given: object) -> str | None:
    """The first id with a long number. A short one may be only the review's place in its list."""
    return next((str(each) for each in given if _LONG_NUMBER.search(str(each))), None)


def iso_date(text: str) -> str | None:
    """The date in a text that gives the year first, as no other order is unambiguous."""
    found = _DATE.search(text)
    try:
        return date(*map(int, found.groups())).isoformat() if found else None
    except ValueError:
        return None


def date_in(element: Element) -> str | None:
    time = element.find(".//time")
    return None if time is None else iso_date(time.get("datetime") or time.text or "")
