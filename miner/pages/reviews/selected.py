"""Reviews where a job's CSS selectors say that they are."""

from collections.abc import Iterator
from functools import cache

from lxml.cssselect import CSSSelector
from msgspec.structs import replace

from lexmine.configs.selectors import Selectors
from lexmine.core.records import Item
from lexmine.miner.headings import bullet
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import RenderedText, text_of
from lexmine.miner.pages.reviews.candidates import candidates
from lexmine.miner.pages.reviews.review import (
    Candidates,
    PageRating,
    PageReview,
    Part,
    date_in,
    only,
)
from lexmine.miner.pages.tree import Element

_RULE = "selectors"


def find(root: Element, words: CueWords, given: Selectors) -> Iterator[PageReview]:
    for review in _select(root, given.review) if given.review else [root]:
        stars, texts = _select(review, given.rating), _select(review, given.text)
        pros, cons = _select(review, given.pros), _select(review, given.cons)
        if not given.review and not given.rating:  # each text is a review, and items are the page's
            yield from (PageReview(text, _RULE, text_of(text)) for text in texts)
            yield PageReview(pros=_items(pros, words), cons=_items(cons, words))
            return
        parts: dict[Element, Part] = dict.fromkeys((*stars, *pros, *cons), "metadata")
        yield PageReview(
            element=review if given.review else None,
            found_by=_RULE,
            text="\n".join(map(text_of, texts)),
            candidates=_candidates(stars, words, given.best),
            date=date_in(review),
            pros=_items(pros, words),
            cons=_items(cons, words),
            parts=parts,
            is_page=not given.review,
        )


def _candidates(elements: list[Element], words: CueWords, best: float | None) -> Candidates:
    """What the first element shows, or else how many stars the selector found."""
    row = len(elements) > 1 and len({element.getparent() for element in elements}) == 1
    if row and not any(len(text_of(element)) > 1 for element in elements):
        return only(PageRating(len(elements), best, "icons"))
    found = candidates(elements[0], words, named=True) if elements else ()
    if elements and not found and not text_of(elements[0]).strip("★⭐"):
        return only(PageRating(1, best, "icons"))
    return tuple((field, replace(r, best=r.best or best, doubtful=False)) for field, r in found)


def _items(elements: list[Element], words: CueWords) -> tuple[Item, ...]:
    lines = (line for element in elements for line in RenderedText(element).texts)
    items = (line[bullet(line)[1] :] for line in lines if not words.headings.exact(line))
    return tuple(Item(item, "selector") for item in items if item)


def _select(element: Element, css: str | None) -> list[Element]:
    return list(_compiled(css)(element)) if css else []


@cache
def _compiled(css: str) -> CSSSelector:
    return CSSSelector(css, translator="html")
