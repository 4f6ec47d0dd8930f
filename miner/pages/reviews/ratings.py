"""Reads a rating from words, from stars, or from the attributes that draw them."""

import re
from collections import Counter
from itertools import islice

from lxml import etree

from lexmine.miner.pages.cue_words import NUMBER, CueWords
from lexmine.miner.pages.rendered import text_of
from lexmine.miner.pages.reviews.found import PageRating
from lexmine.miner.pages.tree import Element

SPOKEN = ("aria-label", "title", "alt")
DATA = ("data-rating", "data-score", "data-stars", "data-rate")
_TELLING = frozenset((*SPOKEN, *DATA, "content", "value", "data-value"))
_SCALES = (4, 5, 6, 7, 10, 20, 100)
_FRACTIONS = (5, 10, 20, 100)
"""Scales that may follow a slash, unlike that of "3/4 cup"."""
_LONGEST = 80

_STARS = re.compile(r"(?:[★⭐]\ufe0f? ?){1,10}(½|⯨)? ?(?:[☆✩] ?){0,9}|[☆✩]{5}")
_BARE = re.compile(rf"(?:[^\d:]{{1,20}}[:：])?\W*({NUMBER}) ?(%)?\W*")
_TALLY = re.compile(r"(?: [^\W\d]+){3}")  # "4 of 5 people found this helpful"
_DIGIT = re.compile(r"\d")
_CLASS_NUMBER = re.compile(r"([a-zA-Z_-]+?)[-_]*(\d{1,3})(?:[-_.](\d))?")
_NUMBER_FIRST = re.compile(r"^(\d(?:[-_.]\d)?)[-_]?([a-zA-Z]+)$")
_WIDTH = re.compile(rf"(?<![\w-])width: *({NUMBER})\d*%|--[\w-]+: *({NUMBER})")


def number(text: str) -> float:
    return float(text.replace(",", "."))


def stated(text: str, words: CueWords, *, bare: bool = False) -> PageRating | None:
    """The rating that a short text states. `bare` accepts a number alone."""
    if len(text) > _LONGEST:
        return None
    if _DIGIT.search(text):
        if bare and (found := _BARE.fullmatch(text)):
            return PageRating(number(found[1]), 100 if found[2] else None)
        lower = text.lower()
        for word, pattern in words.ratings:
            if word in lower and (found := pattern.search(text)):
                value, best = number(found["rating"]), number(found.groupdict().get("best", "5"))
                tally = "best" in pattern.groupindex and _TALLY.match(text, found.end())
                if best in (_FRACTIONS if word == "/" else _SCALES) and value <= best and not tally:
                    return PageRating(value, best)
    return drawn(text)


def labelled(text: str, words: CueWords) -> PageRating | None:
    """As `stated`, and also a number alone after a label: "Rating: 4"."""
    label, colon, _ = text[:20].replace("：", ":").partition(":")
    return stated(text, words, bare=bool(colon) and "rating" in words.named(label.strip()))


def drawn(text: str) -> PageRating | None:
    """A row of star characters."""
    if not (found := _STARS.search(text)):
        return None
    full, half = found[0].count("★") + found[0].count("⭐"), bool(found[1])
    every = full + half + found[0].count("☆") + found[0].count("✩")
    return PageRating(full + half / 2, every if every > full + half and every >= 4 else None)


def shown(element: Element, words: CueWords) -> PageRating | None:
    """The rating in an element that is known to hold one."""
    parts = [part for part in islice(element.iter(), 40) if part is element or not in_row(part)]
    for part in parts:
        for name, value in part.items():
            if name in _TELLING and (rating := stated(value, words, bare=True)):
                return rating
    text = text_of(element).replace("\n", " ")
    if _DIGIT.search(text) and (rating := stated(text, words, bare=True)):
        return rating
    for part in parts[:4]:
        if rating := _styled(part, words):
            return rating
    return _counted(element, words) or stated(text, words)


def is_star(element: Element, words: CueWords) -> bool:
    """Whether its class, or the name of its image, says that it has to do with a rating."""
    return "rating" in words.roles(element) or "rating" in words.named(_image(element))


def is_star_row(element: Element) -> bool:
    """Whether it holds five drawings, or five star characters in parts, and nothing else."""
    if not 1 < len(element) <= 5:
        return False
    if all(each.tag == "svg" for each in element):
        return len(element) == 5 and not element.text_content().strip()
    return "".join(element.text_content().split()) == "★" * 5


def _image(element: Element) -> str:
    return str(element.get("src", "")[-60:].rpartition("/")[2].rpartition(".")[0])


def in_row(element: Element) -> bool:
    """Whether it is one of a row of like icons, whose own number says only where it stands."""
    parent = element.getparent()
    if parent is None or len((element.text or "").strip()) > 1:
        return False
    first = element.get("class", "").partition(" ")[0][:4]
    alike = (
        each.tag == element.tag != "meta" and each.get("class", "").startswith(first)
        for each in parent[:12]
        if len((each.text or "").strip()) <= 1
    )
    return sum(alike) > 2 and len(element) <= 1


def _styled(element: Element, words: CueWords) -> PageRating | None:
    """From a class such as stars-4, 4-stars, star-4-5 or rating_45, or the width of a bar."""
    for name in (*element.get("class", "").split(), _image(element)):
        found = _CLASS_NUMBER.fullmatch(_NUMBER_FIRST.sub(r"\2-\1", name))
        if found and "rating" in words.named(re.split("[-_]", found[1])[-1]):
            value = float(f"{found[2]}.{found[3] or 0}")
            tenths = 10 <= value <= 50 or found[2] == "05"
            return PageRating(value / 10, 5, doubtful=value == 10) if tenths else PageRating(value)
    if found := _WIDTH.search(element.get("style", "")):
        return PageRating(number(found[1]) / 20, 5) if found[1] else PageRating(number(found[2]))
    return None


def _counted(element: Element, words: CueWords) -> PageRating | None:
    """From a row of icons, some of them marked as full, half or empty."""
    while len(element) == 1 and element.tag != "svg":
        element = element[0]
    if element.tag == "svg" or not (len(element) or element.text):
        return PageRating(1, doubtful=True) if is_star(element, words) else None
    if len(element) == 2 and is_star_row(element):  # the full stars, and then the grey ones
        return PageRating(element[0].text_content().count("★"), 5)
    icons = [icon for icon in element if len((icon.text or "").strip()) <= 1 and icon.tag != "meta"]
    if not 1 < len(icons) <= 10 or len({icon.tag for icon in icons}) > 1:
        return None
    best = len(icons) if len(icons) in (5, 10) else None
    if icons[0].tag == "input":  # radio buttons, drawn as stars
        chosen = (
            icon.get("value", str(n)) for n, icon in enumerate(icons, 1) if "checked" in icon.attrib
        )
        return stated(next(chosen, ""), words, bare=True)
    states = Counter(_state(words.named(name), name) for name in map(_icon_names, icons))
    looks = list(Counter(etree.tostring(icon, with_tail=False) for icon in icons).values())
    recoloured = best and len(states) == 1 and len(looks) == 2
    if states["plain"] < len(icons) and not recoloured:
        value = (states["full"] or states["plain"]) + states["half"] / 2
        return PageRating(value, best) if value else None
    if len(looks) == 1:
        return PageRating(len(icons), doubtful=best is not None or not is_star(icons[0], words))
    return (
        PageRating(looks[0], best) if len(looks) == 2 and best else None
    )  # the first look is full


def _icon_names(icon: Element) -> str:
    names = ("class", "src", "href", "xlink:href", "fill", "data-testid")
    parts = islice(icon.iter(), 3)
    found = (part.get(name, "")[-80:].rpartition("/")[2] for part in parts for name in names)
    return " ".join([*filter(None, found), (icon.text or "").strip()])


def _state(roles: frozenset[str], name: str) -> str:
    if "half_star" in roles:
        return "half"
    if "empty_star" in roles or "☆" in name:
        return "empty"
    return "full" if "full_star" in roles else "plain"


def settled(ratings: list[PageRating | None]) -> list[PageRating | None]:
    """A page's ratings, each with a scale: if it states none, the least usual one that holds all.

    A doubtful rating counts only if others on the page show that the site draws such ratings.
    """
    sure = [rating for rating in ratings if rating and not rating.doubtful]
    highest = max((rating.value for rating in sure if rating.best is None), default=0)
    scale = 5 if highest <= 5 else 10 if highest <= 10 else 100
    scales = {rating.best or scale for rating in sure}

    def settle(rating: PageRating) -> PageRating | None:
        best = rating.best or scale
        valid = best in scales and 0 <= rating.value <= best
        return PageRating(float(rating.value), float(best)) if valid else None

    return [rating and settle(rating) for rating in ratings]
