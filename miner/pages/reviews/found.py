"""A review as a finder first sees it."""

import re
from dataclasses import dataclass
from datetime import date

from lexmine.core.records import Item
from lexmine.miner.pages.tree import Element

_DATE = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)")


@dataclass(frozen=True, slots=True)
class PageRating:
    value: float
    best: float | None = None
    """None where the page does not state its scale."""
    doubtful: bool = False
    """Five like stars may be coloured by a style sheet; "stars-10" may mean one star or ten."""


@dataclass(frozen=True, slots=True)
class PageReview:
    """`element` is the whole of a visible review. With no `text`, it is sought there."""

    element: Element | None = None
    text: str = ""
    title: str = ""
    rating: PageRating | None = None
    date: str | None = None
    product: str | None = None
    pros: tuple[Item, ...] = ()
    cons: tuple[Item, ...] = ()
    metadata: tuple[Element, ...] = ()
    """Parts that the markup says are not the reviewer's words."""
    is_page: bool = False
    """Whether the review is the subject of the page, and no mere property of a product."""
    complete: bool = False
    """Whether `text` is all its text, even if empty."""

    def is_review(self) -> bool:
        """Whether it is more than the pros and cons of the page's subject."""
        return bool(self.text or self.rating) or self.element is not None

    def is_empty(self) -> bool:
        return not (self.is_review() or self.pros or self.cons)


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
