"""Finds a page's reviews, and takes the visible ones out of its tree."""

from collections.abc import Iterable

from msgspec.structs import replace

from lexmine.configs.selectors import Selectors
from lexmine.core.records import ELLIPSES
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import RenderedText
from lexmine.miner.pages.reviews import embedded, schema, selected
from lexmine.miner.pages.reviews.duplicates import merged
from lexmine.miner.pages.reviews.opinions import OpinionWords
from lexmine.miner.pages.reviews.ratings import rated
from lexmine.miner.pages.reviews.repeated import Blocks
from lexmine.miner.pages.reviews.review import PageReview
from lexmine.miner.pages.reviews.text import with_text
from lexmine.miner.pages.tree import Element, empty_scripts


def take_reviews(
    root: Element, words: CueWords, opinions: OpinionWords, selectors: Iterable[Selectors]
) -> tuple[list[PageReview], RenderedText]:
    """The reviews, and the lines of what is left. Selectors that find anything have the say."""
    marked, scale = schema.find(root, words)
    scripts = embedded.sources(root)
    empty_scripts(root)

    def complete(reviews: list[PageReview]) -> list[PageReview]:
        return rated(with_text(reviews, words, opinions), opinions, scale)

    for given in selectors:
        chosen = selected.find(root, words, given)
        if found := complete([each for each in chosen if each.is_review() or each.has_words()]):
            _take(found)
            return merged(found), RenderedText(root)
    visible = complete([review for review in marked if review.element is not None])
    data = complete([review for review in marked if review.element is None])
    if len(visible) == 1 and _is_article(visible[0]):
        data, visible = [replace(visible[0], element=None), *data], []
    rendered = RenderedText(root) if not visible else None
    blocks = rendered and Blocks(rendered, words, complete)
    visible = blocks.lists(data) if blocks else visible
    reviews = merged([*visible, *data])
    declared = [review for review in reviews if review.is_review()] if marked else []
    if not declared or any(not each.rating or each.text.endswith(ELLIPSES) for each in declared):
        reviews = merged([*reviews, *embedded.find(scripts, words, complete)])
    if blocks and not any(review.is_review() for review in reviews):
        visible = blocks.singles()
        reviews += merged(visible)
    _take(visible)
    return reviews, rendered if rendered and not visible else RenderedText(root)


def _is_article(review: PageReview) -> bool:
    """Whether the markup wraps the page's main text, which is better found by other means."""
    element: Element = review.element
    return (
        element.tag in ("html", "body") or len(element.text_content()) > 3 * len(review.text) + 3000
    )


def _take(reviews: list[PageReview]) -> None:
    for review in reviews:
        if review.element is not None:
            review.element.clear(keep_tail=True)
