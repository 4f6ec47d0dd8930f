"""Reviews where a job's CSS selectors say that they are."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from lxml.cssselect import CSSSelector

from lexmine.configs.selectors import Selectors
from lexmine.core.records import Item
from lexmine.miner.headings import bullet
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import RenderedText, text_of
from lexmine.miner.pages.reviews.found import PageRating, PageReview, date_in
from lexmine.miner.pages.reviews.ratings import shown
from lexmine.miner.pages.tree import Element


def find(root: Element, words: CueWords, given: Selectors) -> Iterator[PageReview]:
    for review in _select(root, given.review) if given.review else [root]:
        stars, texts = _select(review, given.rating), _select(review, given.text)
        pros, cons = _select(review, given.pros), _select(review, given.cons)
        if not given.review and not given.rating:  # each text is a review, and items are the page's
            yield from (PageReview(text, text_of(text)) for text in texts)
            yield PageReview(pros=_items(pros, words), cons=_items(cons, words))
            return
        yield PageReview(
            element=review if given.review else None,
            text="\n".join(map(text_of, texts)),
            rating=_rating(stars, words, given.best),
            date=date_in(review),
            pros=_items(pros, words),
            cons=_items(cons, words),
            metadata=(*stars, *pros, *cons),
            is_page=not given.review,
            complete=bool(given.text),
        )


def _rating(elements: list[Element], words: CueWords, best: float | None) -> PageRating | None:
    """What the first element shows, or else how many stars the selector found."""
    if not elements:
        return None
    row = len(elements) > 1 and len({element.getparent() for element in elements}) == 1
    icons = row and not any(len(text_of(element)) > 1 for element in elements)
    rating = PageRating(len(elements)) if icons else shown(elements[0], words)
    return rating and replace(rating, best=rating.best or best)


def _items(elements: list[Element], words: CueWords) -> tuple[Item, ...]:
    lines = (line for element in elements for line in RenderedText(element).texts)
    items = (line[bullet(line)[1] :] for line in lines if not words.headings.exact(line))
    return tuple(Item(item, "selector") for item in items if item)


def _select(element: Element, css: str | None) -> list[Element]:
    return list(_compiled(css)(element)) if css else []


@cache
def _compiled(css: str) -> CSSSelector:
    return CSSSelector(css, translator="html")
