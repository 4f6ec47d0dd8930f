"""Makes one review of those that a page gives twice: as data and as text, or cut and in full."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from lexmine.core.records import ELLIPSES
from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.pages.reviews.review import PageReview
from lexmine.miner.pages.sentences import letters

_RUN = 30
"""Two texts are one if both the first and the last so many letters of one are in the other."""
_CUT = 15
"""Letters at the end of a teaser that may not be in the full text."""
_TRIED = 20
"""How many reviews with the same opening one is compared with."""
_IDENTITY = ("author", "key", "date", "title", "rating")


def merged(reviews: Iterable[PageReview]) -> list[PageReview]:
    """In order of their first appearance, each with the best of its copies."""
    kept: list[PageReview] = []
    sources: list[set[str]] = []
    places: dict[str, list[int]] = defaultdict(list)
    for review in reviews:
        body = review.body()
        lines = (body, *body.split("\n", 3)[1:3])
        openings = {letters(line[: 2 * _RUN])[:_RUN] for line in lines} - {""}
        for at in sorted({at for opening in openings for at in places[opening][-_TRIED:]}):
            if _is_copy(kept[at], review, beside=review.found_by in sources[at]):
                kept[at] = _joined(kept[at], review)
                sources[at].add(review.found_by)
                break
        else:
            for opening in openings:
                places[opening].append(len(kept))
            kept.append(review)
            sources.append({review.found_by})
    return kept


def _is_copy(one: PageReview, other: PageReview, *, beside: bool) -> bool:
    """Two people may write the same few words, so `beside` each other all else must agree too."""
    if len(one.text) > 4 * _RUN and one.text == other.text:
        return True
    short, long = sorted((letters(one.body()), letters(other.body())), key=len)
    cut = one.text.endswith(ELLIPSES) or other.text.endswith(ELLIPSES)
    if len(short) >= 2 * _RUN:
        middle, end = short[len(short) // 2 :][:_RUN], short[-_RUN - _CUT : -_CUT]
        return short[:_RUN] in long[: 5 * _RUN] and (end in long or (middle in long and not beside))
    if not beside:
        return short[:_RUN] in long
    pairs = ((getattr(one, name), getattr(other, name)) for name in _IDENTITY)
    return (short == long or cut) and all(a == b or not (a and b) for a, b in pairs)


def _joined(one: PageReview, other: PageReview) -> PageReview:
    """Data knows the rating and where the text ends, but may be cut short or lose the layout."""
    data, shown = sorted((one, other), key=lambda review: review.element is not None)
    laid_out = bool(shown.pros or shown.cons) and not (data.pros or data.cons)
    stops = data.text[-1:] in SENTENCE_ENDS
    cut = data.text.endswith(ELLIPSES) or (not stops and len(shown.text) > 1.5 * len(data.text))
    longer = cut and len(shown.text) > len(data.text)
    ratings = [rating for rating in (data.rating, shown.rating) if rating]
    return replace(
        shown if laid_out or longer else data,
        title=min(filter(None, (data.title, shown.title)), key=len, default=""),
        rating=min(ratings, key=lambda rating: rating.assumed, default=None),
        is_page=False,
        **{
            name: getattr(data, name) or getattr(shown, name)
            for name in ("date", "product", "author", "key", "pros", "cons")
        },
    )
