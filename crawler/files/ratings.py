"""Ratings and labels as people write them, and the scale that a file's ratings imply."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache

from lexmine.configs.columns import usual
from lexmine.crawler.files.fields import folded

SCALES = (5, 10, 20, 100)
NEAR = 0.8
"""A scale is implied when the top rating is above this share of it."""

_NUMBER = r"[-+]?\d+(?:[.,]\d+)?(?:e[-+]\d\d)?"


@dataclass(frozen=True, slots=True)
class Rating:
    value: float
    best: float | None = None
    stars: bool = False


UP, MIDDLE, DOWN = Rating(1, 1), Rating(0.5, 1), Rating(0, 1)


@lru_cache(maxsize=4096)
def parse(cell: str) -> Rating | None:
    """The rating in a cell, or None if it is blank. ValueError if it is neither."""
    text = unicodedata.normalize("NFKC", cell.replace("½", "+")).casefold().strip("' ")
    if glyphs := re.fullmatch(r"([★⭐*]*)(\+?)(☆*)", text.replace("\ufe0f", "").replace(" ", "")):
        full, half, empty = map(len, glyphs.groups())
        if full or empty:
            return Rating(full + half / 2, full + half + empty if empty else None, stars=True)
    if folded(text) in _labels():
        return _labels()[folded(text)]
    if re.fullmatch(r"#\D.*[!?]", text):  # a spreadsheet's error
        return None
    if point := re.fullmatch(r"(\d+) ?[-–=:(] ?([^\W\d]\D*)", text):  # "5 - Excellent"
        blank = _labels().get(folded(point[2]), UP) is None
        return None if blank else Rating(float(point[1]))
    words = usual()
    stars = any(word in text for word in (*words.stars, "★"))
    bare = re.sub("|".join((*words.scale_first, *words.stars, *words.points, "[★つ]")), " ", text)
    bare = re.sub("|".join(words.out_of), "/", bare.replace("%", "/100").replace("−", "-"))
    if found := re.fullmatch(rf"\s*({_NUMBER})(?:[\s/]+({_NUMBER}))?\s*", bare):
        numbers = [float(number.replace(",", ".")) for number in found.groups() if number]
        if any(word in text for word in words.scale_first):
            numbers.reverse()
        return Rating(numbers[0], numbers[1] if numbers[1:] else None, stars)
    raise ValueError(cell)


def scale_in(name: str) -> float | None:
    """The scale that a column's name states: "Rating (1-10)", "Note /20"."""
    found = re.search(r"[(\[（/].*?(\d+)\D*$", name)
    return float(found[1]) if found and int(found[1]) else None


def implied_scale(ratings: Collection[Rating], name: str) -> tuple[float, float] | None:
    """The worst and best rating of a whole column, if its ratings leave no doubt."""
    bare = {rating.value for rating in ratings if rating.best is None}
    stated = {rating.best for rating in ratings if rating.best} - {1}
    top = max(bare)
    if stated:
        return (0, stated.pop()) if len(stated) == 1 else None
    if min(bare) < 0:
        return (-1, 1) if bare <= {-1, 0, 1} else None
    named = any(folded(word) in folded(name) for word in usual().stars)
    if top <= 5 and (named or any(rating.stars for rating in ratings)):
        return 0, 5
    if bare == {0, 1}:
        return 0, 1
    return next(((0, best) for best in SCALES if NEAR * best < top <= best), None)


@cache
def _labels() -> dict[str, Rating | None]:
    words = usual()
    kinds = (
        (words.high, UP),
        (words.middle, MIDDLE),
        (words.low, DOWN),
        (("", *words.blank), None),
    )
    return {folded(label): rating for labels, rating in kinds for label in labels}
