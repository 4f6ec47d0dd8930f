"""Chooses the field that holds the rating, and its scale, for a whole list of reviews at once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import groupby, islice
from math import sqrt
from typing import get_args

from msgspec.structs import replace

from lexmine.core.records import HIGH, LOW
from lexmine.miner.pages.reviews.opinions import OpinionWords
from lexmine.miner.pages.reviews.review import PageRating, PageReview, RatingField, RatingRule

_Column = dict[int, PageRating]
"""A field's rating in each review that has it, by the review's place in the list."""
_CHECKED, _GLANCED = 30, 3
"""How many reviews' words are compared with their ratings: at most, and if none opposes."""
_SAME_WIDGET = 4
"""So many candidates after one may be other readings of the same stars."""
_SUPPORTED, _REFUTED = 1.7, -2.0
"""The z-scores of a sign test at which the words prove a doubtful field, and disprove any."""


def rated(
    reviews: Sequence[PageReview], opinions: OpinionWords, page_scale: float | None
) -> list[PageReview]:
    """The reviews with the ratings of the likeliest field that their words do not contradict.

    `page_scale` is that of the page's average rating, if it has one.
    """

    @cache
    def polarity(at: int) -> int:
        return opinions.polarity(f"{reviews[at].title}\n{reviews[at].text}")

    def agreement(column: _Column, most: int = _CHECKED) -> list[int]:
        """For high and low ratings, 1 where the words agree, -1 where they oppose, or 0."""
        sides = ((at, side) for at, rating in column.items() if (side := _side(rating)))
        return [side * polarity(at) for at, side in islice(sides, most)]

    def is_credible(column: _Column) -> bool:
        if not all(rating.doubtful for rating in column.values()):
            unopposed = len(column) < _REFUTED**2 or -1 not in agreement(column, _GLANCED)
            return (
                unopposed
                or sum(agreement(column, 3 * _GLANCED)) >= 0
                or _z(agreement(column)) > _REFUTED
            )
        values = [rating.value for rating in column.values()]
        if len(column) < 0.8 * len(reviews) or values == list(range(1, len(values) + 1)):
            return False
        signs = agreement(column)
        if len(set(values)) == 1:  # only the top mark is drawn as all stars alike
            top = all(rating.share == 1 for rating in column.values())
            return top and _z(signs) >= _SUPPORTED and 10 * signs.count(-1) <= len(signs)
        high, low = (
            _z(agreement({at: rating for at, rating in column.items() if _side(rating) == side}))
            for side in (1, -1)
        )
        return _z(signs) >= _SUPPORTED and high > 0 and low > -1

    for column in _likeliest(reviews):
        options = [_scaled(column, scale) for scale in _scales(column, page_scale)]
        if len(options) > 1:
            options.sort(key=lambda option: -sum(agreement(option)))
        if options and (chosen := options[0]) and is_credible(chosen):
            return [replace(review, rating=chosen.get(at)) for at, review in enumerate(reviews)]
    return list(reviews)


def _likeliest(reviews: Sequence[PageReview]) -> list[_Column]:
    """The fields that may be the overall rating, the likeliest first.

    A field with different values in one review rates aspects, or numbers the stars of a row.
    """
    columns: dict[RatingField, _Column] = defaultdict(dict)
    aspects, places = set(), dict[RatingField, int]()
    for at, review in enumerate(reviews):
        alike: dict[tuple[str, bool], list[tuple[RatingField, float]]] = defaultdict(list)
        for place, (field, rating) in enumerate(review.candidates):
            places.setdefault(field, place)
            if columns[field].setdefault(at, rating).value != rating.value:
                aspects.add(field)
            alike[field.path, field.overall].append((field, rating.value))
        for row in alike.values():
            if len(row) > 2 and len({value for _, value in row}) > 1:
                aspects |= {field for field, _ in row if not field.lit}

    def rank(field: RatingField) -> tuple[bool, ...]:
        ratings = columns[field].values()
        varies = len(reviews) < 3 or len({rating.value for rating in ratings}) > 1
        return (
            2 * len(ratings) < len(reviews),
            field.rule == "thumbs",
            all(rating.doubtful for rating in ratings),
            not field.overall,
            not (varies or field.rule in ("markup", "words")),
            len(ratings) < 0.8 * most,
        )

    # some reviewers type marks of their own, but a site's field is named or in most reviews
    fields = [
        field
        for field, column in columns.items()
        if field not in aspects and (field.named or 2 * len(column) > len(reviews))
    ]
    most = max((len(columns[field]) for field in fields), default=0)
    ordered = []
    for _, group in groupby(sorted(fields, key=rank), rank):
        equals = list(group)  # the first on the page, by the best of the ways that it is shown
        near = [f for f in equals if places[f] <= places[equals[0]] + _SAME_WIDGET]
        ordered += sorted(near, key=lambda field: get_args(RatingRule).index(field.rule))
        ordered += [field for field in equals if field not in near]
    return [columns[field] for field in ordered]


def _scales(column: _Column, page_scale: float | None) -> list[float | None]:
    """The scales that the column's bare numbers may be on. None is 5, for want of a sign."""
    bare = [rating.value for rating in column.values() if not rating.best]
    highest = max(bare, default=0)
    shown = Counter(rating.best for rating in column.values() if (rating.best or -1) >= highest)
    if shown:
        return [shown.most_common(1)[0][0]]
    if highest <= 5:
        return [10, None] if page_scale == 10 else [None]
    in_class = all(rating.rule == "class" for rating in column.values())
    if in_class and highest <= 50 and not any(value % 5 for value in bare):
        return [50, 10] if highest == 10 else [50]  # stars-45
    if highest <= 10:
        return [10]
    return [100] if 2 * sum(value > 20 for value in bare) > len(bare) else []


def _scaled(column: _Column, scale: float | None) -> _Column:
    """With that scale where there is none. 0 out of 5 is how sites write "not rated"."""
    scaled = {}
    for at, rating in column.items():
        if not rating.best:
            tenths = 10 if scale == 50 else 1
            value, best = rating.value / tenths, (scale or 5) / tenths
            rating = replace(rating, value=value, best=best, assumed=scale is None)
        low, high = sorted((rating.worst, rating.best or 0))
        if low <= rating.value <= high and (rating.value or rating.best != 5):
            scaled[at] = rating
    values = {rating.value for rating in scaled.values()}
    is_average = (
        len(scaled) > 2 and len(values) == 1 and next(iter(scaled.values())).is_fractional()
    )
    return {} if is_average else scaled


def _side(rating: PageRating) -> int:
    share = rating.share
    return 1 if share >= HIGH else -1 if share <= LOW else 0


def _z(signs: list[int]) -> float:
    return sum(signs) / sqrt(sum(map(abs, signs)) or 1)
