"""Finds a page's reviews, and takes the visible ones out of its tree."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import filterfalse

from lexmine.configs.selectors import Selectors
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.layouts import find_items
from lexmine.miner.pages.layouts.section import Scope
from lexmine.miner.pages.rendered import RenderedText
from lexmine.miner.pages.reviews import repeated, schema, selected
from lexmine.miner.pages.reviews.found import PageReview
from lexmine.miner.pages.reviews.words import completed
from lexmine.miner.pages.sentences import letters
from lexmine.miner.pages.tree import Element

_OPENING = 40
"""Two reviews that begin with this many of the same letters may be one."""


def take_reviews(
    root: Element, words: CueWords, selectors: Iterable[Selectors]
) -> tuple[list[PageReview], RenderedText]:
    """The reviews, and the lines of what is left. Selectors that find anything have the say."""
    for given in selectors:
        if found := list(filterfalse(PageReview.is_empty, selected.find(root, words, given))):
            return _take(found, words), RenderedText(root)
    marked = list(schema.find(root, words))
    visible = [review for review in marked if review.element is not None]
    if len(visible) == 1 and _is_article(visible[0].element, visible[0].text):
        marked, visible = [replace(review, element=None) for review in marked], []
    hidden = [review for review in marked if review.element is None]
    if visible:
        return _merged(_take(visible, words), hidden), RenderedText(root)
    rendered = RenderedText(root)
    blocks = list(repeated.find(rendered, words))
    if not blocks:
        return hidden, rendered
    if _add_nothing(blocks, hidden, rendered, words):
        _clear(blocks)
        return hidden, RenderedText(root)
    return _merged(_take(blocks, words), hidden), RenderedText(root)


def _add_nothing(
    blocks: list[PageReview], hidden: list[PageReview], rendered: RenderedText, words: CueWords
) -> bool:
    """Whether the data has the whole text and the rating of every block, and none has items."""
    ends = {review.text.rpartition("\n")[2] for review in hidden if review.rating}
    texts = rendered.texts
    spans = [rendered.spans[block.element] for block in blocks]
    if any(ends.isdisjoint(texts[span.start : span.stop]) for span in spans):
        return False
    return not any(find_items(Scope(rendered, words))[0].values())


def _is_article(element: Element, text: str) -> bool:
    """Whether the markup wraps the page's main text, which is better found by other means."""
    return element.tag in ("html", "body") or len(element.text_content()) > 3 * len(text) + 3000


def _take(reviews: list[PageReview], words: CueWords) -> list[PageReview]:
    done = completed(reviews, words)
    _clear(reviews)
    return done


def _clear(reviews: list[PageReview]) -> None:
    for review in reviews:
        if review.element is not None:
            review.element.clear(keep_tail=True)


def _merged(visible: list[PageReview], hidden: list[PageReview]) -> list[PageReview]:
    """One review for each that the page both shows and gives as data, with the best of both."""
    reviews = list(visible)
    places: dict[str, list[int]] = {}
    for at, review in enumerate(visible if hidden else ()):
        for key in _openings(review):
            places.setdefault(key, []).append(at)
    free = set(range(len(visible)))
    for review in hidden:
        twins = (at for key in _openings(review) for at in places.get(key, ()) if at in free)
        if (twin := next(twins, None)) is None:
            reviews.append(review)
        else:
            free.remove(twin)
            reviews[twin] = _joined(reviews[twin], review)
    return reviews


def _openings(review: PageReview) -> list[str]:
    lines = [*review.text.split("\n")[:3], *(item.text for item in review.pros[:1])]
    keys = (letters(line[: 3 * _OPENING])[:_OPENING] for line in (review.text, *lines))
    return [key for key in keys if key]


def _joined(shown: PageReview, data: PageReview) -> PageReview:
    """Data knows the rating and where the text ends, but may be cut short or lose the layout."""
    laid_out = bool(shown.pros or shown.cons) and not (data.pros or data.cons)
    cut = data.text.endswith(("...", "…")) and len(shown.text) > len(data.text)
    words = shown if laid_out or cut or not data.text else data
    return replace(
        words,
        rating=data.rating or shown.rating,
        date=data.date or shown.date,
        product=data.product or shown.product,
        pros=data.pros or shown.pros,
        cons=data.cons or shown.cons,
        is_page=False,
    )
