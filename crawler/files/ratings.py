"""Ratings and labels as people write them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from lexmine.configs.columns import usual
from lexmine.crawler.files.fields import folded, folded_all

MAX_CELL = 200

_NUMBER = r"[-+]?\d+(?:[.,]\d+)?(?:e[-+]\d\d)?"


@dataclass(frozen=True, slots=True)
class Rating:
    value: float
    best: float | None = None
    stars: bool = False
    words: str = ""
    """What a survey calls this point: the "Excellent" of "5 - Excellent"."""


UP, MIDDLE, DOWN = Rating(1, 1), Rating(0.5, 1), Rating(0, 1)


@lru_cache(maxsize=4096)
def parse(cell: str) -> Rating | None:
    """The rating in a cell, or None if it is blank. ValueError if it is neither."""
    if len(cell) > MAX_CELL:
        raise ValueError(cell)
    text = unicodedata.normalize("NFKC", cell.replace("½", "+")).casefold().strip("' ")
    if glyphs := re.fullmatch(r"([★⭐*]*)(\+?)(☆*)", text.replace("\ufe0f", "").replace(" ", "")):
        full, half, empty = map(len, glyphs.groups())
        if full or empty:
            return Rating(full + half / 2, full + half + empty if empty else None, stars=True)
    if folded(text) in _labels():
        return _labels()[folded(text)]
    if re.fullmatch(r"#\D.*[!?]", text):  # a spreadsheet's error
        return None
    words = usual()
    point = re.fullmatch(r"(?P<n>-?\d+) ?[-–=:.(] ?(?P<w>[^\W\d]\D*)", text)
    if point := point or re.fullmatch(r"(?P<w>[^\W\d]\D*)\((?P<n>-?\d+)\)", text):
        blank = _labels().get(folded(point["w"]), UP) is None
        starred = folded(point["w"]) in folded_all(words.stars)
        return (
            None if blank else Rating(float(point["n"]), None, starred, point["w"] * (not starred))
        )
    text = re.sub(r"[^\W\d]+", lambda word: _numerals().get(word[0], word[0]), text)
    stars = any(word in text for word in (*words.stars, "★"))
    bare = re.sub("|".join((*words.scale_first, *words.stars, *words.points, "[★つ]")), " ", text)
    bare = re.sub("|".join(words.out_of), "/", bare.replace("%", "/100").replace("−", "-"))
    if found := re.fullmatch(rf"\s*({_NUMBER})(?:[\s/]+({_NUMBER}))?\s*", bare):
        numbers = [float(number.replace(",", ".")) for number in found.groups() if number]
        if any(word in text for word in words.scale_first):
            numbers.reverse()
        return Rating(numbers[0], numbers[1] if numbers[1:] else None, stars)
    raise ValueError(cell)


def side(words: str) -> int:
    """1 for the words of a scale's good end, -1 for those of its bad end, else 0."""
    label = _labels().get(folded(words))
    return (label == UP) - (label == DOWN)


@cache
def _numerals() -> dict[str, str]:
    return {word: str(n) for n, words in enumerate(usual().numerals) for word in words.split()}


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
