"""Reads a rating from words, from stars, or from the attributes that draw them."""

import re
from collections import Counter
from itertools import islice

from lexmine.miner.pages.reviews.found import Rating
from lexmine.miner.pages.sheet import text_of
from lexmine.miner.pages.tree import Element
from lexmine.miner.pages.vocabulary import NUMBER, Vocabulary

SPOKEN = ("aria-label", "title", "alt")
DATA = ("data-rating", "data-score", "data-stars", "data-rate")
_SCALES = (4, 5, 6, 7, 10, 20, 100)
_LONGEST = 60

_STARS = re.compile(r"(?:[★⭐]\ufe0f? ?){1,10}(½|⯨)? ?(?:[☆✩] ?){0,9}|[☆✩]{5}")
_BARE = re.compile(rf"(?:[^\d:]{{1,20}}[:：])?\W*({NUMBER}) ?(%)?\W*")
_DIGIT = re.compile(r"\d")
_CLASS_NUMBER = re.compile(r"([a-zA-Z_-]+?)[-_]*(\d{1,3})(?:[-_.](\d))?")
_WIDTH = re.compile(rf"(?<![\w-])width: *({NUMBER})\d*%|--[\w-]+: *({NUMBER})")


def number(text: str) -> float:
    return float(text.replace(",", "."))


def stated(text: str, words: Vocabulary, *, bare: bool = False) -> Rating | None:
    """The rating that a short text states. `bare` accepts a number alone."""
    if len(text) > _LONGEST:
        return None
    if _DIGIT.search(text):
        if bare and (found := _BARE.fullmatch(text)):
            return Rating(number(found[1]), 100 if found[2] else None)
        for pattern in words.ratings:
            if found := pattern.search(text):
                value, best = number(found["rating"]), number(found.groupdict().get("best", "5"))
                if best in _SCALES and value <= best:
                    return Rating(value, best)
    return drawn(text)


def drawn(text: str) -> Rating | None:
    """A row of star characters."""
    if not (found := _STARS.search(text)):
        return None
    full, half = found[0].count("★") + found[0].count("⭐"), bool(found[1])
    every = full + half + found[0].count("☆") + found[0].count("✩")
    return Rating(full + half / 2, every if every > full + half and every >= 4 else None)


def shown(element: Element, words: Vocabulary) -> Rating | None:
    """The rating in an element that is known to hold one."""
    parts = list(islice(element.iter(), 40))
    for part in parts:
        for name in (*SPOKEN, *DATA, "content", "value"):
            rating = stated(part.get(name, ""), words, bare=True)
            if rating and not (part is not element and _is_one_of_many(part, name)):
                return rating
    text = text_of(element).replace("\n", " ")
    if _DIGIT.search(text) and (rating := stated(text, words, bare=True)):
        return rating
    for part in parts[:4]:
        if rating := _styled(part, words):
            return rating
    return _counted(element, words) or stated(text, words)


def _is_one_of_many(part: Element, name: str) -> bool:
    """Whether each star of a row carries its own number."""
    return sum(sibling.get(name) is not None for sibling in part.getparent()[:10]) > 2


def _styled(element: Element, words: Vocabulary) -> Rating | None:
    """From a class such as stars-4, star-4-5 or rating_45, or the width of a bar."""
    parent = element.getparent()
    if parent is not None and sum(sibling.tag == element.tag for sibling in parent[:10]) in (5, 10):
        if all("rating" in words.roles(sibling) for sibling in parent[:5]):
            return None
    for name in element.get("class", "").split():
        found = _CLASS_NUMBER.fullmatch(name)
        if found and "rating" in words.named(re.split("[-_]", found[1])[-1]):
            value = float(f"{found[2]}.{found[3] or 0}")
            tenths = value > 10 or found[2][0] == "0"
            return Rating(value / 10, 5) if value <= 50 and tenths else Rating(value)
    if found := _WIDTH.search(element.get("style", "")):
        return Rating(number(found[1]) / 20, 5) if found[1] else Rating(number(found[2]))
    return None


def _counted(element: Element, words: Vocabulary) -> Rating | None:
    """From a row of icons, some of them marked as full, half or empty."""
    while len(element) == 1:
        element = element[0]
    icons = [icon for icon in element if len((icon.text or "").strip()) <= 1 and icon.tag != "meta"]
    if not icons and not len(element) and not element.text:
        icons = [element] if "full_star" in words.roles(element) else []
    if not 1 <= len(icons) <= 10 or len({icon.tag for icon in icons}) > 1:
        return None
    names = [_icon_names(icon) for icon in icons]
    states = Counter(_state(words.named(name), name) for name in names)
    if states["plain"] == len(icons):
        looks = Counter(names)
        if len(looks) > 2:
            return None
        if len(looks) == 2:  # unknown names: the first look is the full one
            return Rating(looks[names[0]], len(icons)) if len(icons) in (5, 10) else None
        starry = "rating" in words.named(names[0]) or "★" in names[0]
        return Rating(len(icons)) if starry else None
    full = states["full"] or states["plain"]
    return Rating(full + states["half"] / 2, len(icons) if len(icons) >= 5 else None)


def _icon_names(icon: Element) -> str:
    names = ("class", "src", "href", "xlink:href", "fill")
    parts = islice(icon.iter(), 3)
    found = (part.get(name, "")[-80:].rpartition("/")[2] for part in parts for name in names)
    return " ".join([*filter(None, found), (icon.text or "").strip()])


def _state(roles: frozenset[str], name: str) -> str:
    if "half_star" in roles:
        return "half"
    if "empty_star" in roles or "☆" in name:
        return "empty"
    return "full" if "full_star" in roles else "plain"


def scale_for(ratings: list[Rating]) -> float:
    """The least usual scale that holds all of a page's ratings that state none."""
    highest = max((rating.value for rating in ratings if rating.best is None), default=0)
    return 5 if highest <= 5 else 10 if highest <= 10 else 100
