"""Everything in a review's block that may be its rating: words, numbers, classes, bars, icons."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice

from msgspec.structs import replace

from lexmine.core.tokens import SENTENCE_ENDS, fold
from lexmine.miner.pages.cue_words import NUMBER, CueWords
from lexmine.miner.pages.reviews.review import Candidates, PageRating, RatingField
from lexmine.miner.pages.tree import Element

LABELS = frozenset({"aria-label", "title", "alt"})
"""Attributes that say in words what an element shows."""
_VALUES = LABELS | {"content", "value", "data-value", "aria-valuenow"}
_SCALES = (4, 5, 6, 7, 10, 20, 100)
_FRACTIONS = (5, 10, 20, 100)
"""Scales that may follow a slash, unlike that of "3/4 cup"."""
_LONGEST = 80
_REACH = 3
"""How many levels below an element named as a rating still belong to it."""

_STARS = re.compile(r"(?:[★⭐]\ufe0f? ?){1,10}(½|⯨)? ?(?:[☆✩] ?){0,9}|[☆✩]{5}")
_BARE = re.compile(rf"(?:[^\d:]{{1,20}}[:： ])?\W*({NUMBER})\d* ?(%)?\W*")
_NUMBER = re.compile(NUMBER)
_TALLY = re.compile(r"(?: [^\W\d]+){3}")  # "4 of 5 people found this helpful"
_DIGIT = re.compile(r"\d")
_CLASS_NUMBER = re.compile(r"([a-zA-Z_-]+?)[-_]*(\d{1,3})(?:[-_.](\d))?")
_NUMBER_FIRST = re.compile(r"^(\d(?:[-_.]\d)?)[-_]?([a-zA-Z]+)$")
_WIDTH = re.compile(rf"(?:width|--[\w-]+): *({NUMBER})\d*%|--[\w-]*(?:rating|score): *({NUMBER})")
_NOT_OURS = frozenset({"reply", "other_rating", "author"})
_APART = frozenset({"br", "p", "div", "li", "td", "dd"})
_LOOKS = ("class", "src", "href", "xlink:href", "fill", "data-testid", "style", "color", "d")


def number(text: str) -> float:
    return float(text.replace(",", "."))


def stated(text: str, words: CueWords, *, bare: bool = False) -> PageRating | None:
    """The rating that a short text states. A number needs `bare`, or a label as in "Rating: 4"."""
    return _stated(text, words, bare) if len(text) <= _LONGEST else None


@lru_cache(maxsize=10_000)  # a site repeats its short lines
def _stated(text: str, words: CueWords, bare: bool) -> PageRating | None:
    if not _DIGIT.search(text):
        return _drawn(text)
    lower = text.lower()
    for word, pattern in words.ratings:
        if word in lower and (found := pattern.search(text)):
            value, top = number(found["rating"]), number(found.groupdict().get("best", "5"))
            tally = word not in ("/", "") and _TALLY.match(text, found.end())
            if len({each["rating"] for each in pattern.finditer(text)}) > 1:
                return None  # aspects
            if top in (_FRACTIONS if word == "/" else _SCALES) and value <= top and not tally:
                return PageRating(value, top, "words")
    if found := _BARE.fullmatch(text):
        label = text[: found.start(1)].strip(":： ")
        labelled = " " not in label and "rating" in words.named(label)
        if bare or labelled:
            best = 100 if found[2] else None
            return PageRating(number(found[1]), best, "words" if labelled else "number")
    return _drawn(text)


def in_line(text: str, words: CueWords) -> PageRating | None:
    """The rating or the verdict in a line that is no sentence."""
    if len(text) < 40 and (thumb := words.thumbs.get(fold(text).strip("👍👎 "))) is not None:
        return PageRating(thumb, 1, "thumbs")
    if len(text) < 40 or text[-1] not in SENTENCE_ENDS:
        return stated(text, words) or (_drawn(text) if text[0] in "★⭐" else None)
    return None


def _drawn(text: str) -> PageRating | None:
    """A row of star characters."""
    if text.isascii() or not (found := _STARS.search(text)):
        return None
    full, half = found[0].count("★") + found[0].count("⭐"), bool(found[1])
    every = full + half + found[0].count("☆") + found[0].count("✩")
    best = every if every > full + half and every >= 4 else 5 if full <= 5 else 10
    return PageRating(full + half / 2, best, "icons", doubtful=every == full == 5)


def candidates(block: Element, words: CueWords, *, named: bool = False) -> Candidates:
    """In the order of the page. `named` says that the block is known to hold a rating."""
    found: list[tuple[RatingField, PageRating]] = []
    authors: list[tuple[RatingField, PageRating]] = []

    def visit(element: Element, path: str, reach: int, overall: bool, by_author: bool) -> None:
        roles = words.roles(element)
        if not roles.isdisjoint(_NOT_OURS) and not _is_most_of(block, element):
            if "reply" in roles or "other_rating" in roles:
                return
            by_author |= not reach and "rating" not in roles
        if "rating" in roles or (element.tag == "img" and is_star(element, words)):
            reach = _REACH + 1
        overall = bool(reach) and (overall or "overall" in roles)
        for name, rating, label in _readings(element, words, reach):
            is_overall = overall or (bool(label) and "overall" in words.named(label[:30]))
            first = element.get("class", "").partition(" ")[0].rstrip("0123456789")
            lit = "full_star" in roles
            field = RatingField(rating.rule, f"{path} {name}", first, is_overall, bool(reach), lit)
            (authors if by_author else found).append((field, rating))
        for child in element.iterchildren("title") if element.tag == "svg" else element:
            visit(child, f"{path}/{child.tag}", max(reach - 1, 0), overall, by_author)

    visit(block, "", _REACH + 1 if named else 0, False, False)
    # stars beside a name may be the reviewer's rank, so they count only for want of others
    return tuple(found if any(not rating.doubtful for _, rating in found) else authors + found)


def _is_most_of(block: Element, element: Element) -> bool:
    """Whether it only wraps the review, and so is not what a class such as "has-votes" says."""
    return element is block or 4 * len(element.text_content()) > 3 * len(block.text_content())


def _readings(
    element: Element, words: CueWords, reach: int
) -> Iterator[tuple[str, PageRating, str]]:
    """Each way to read the element itself: what was read, the rating, and any words before it."""
    for name, value in element.items():
        bare = (reach and name in _VALUES) or names_rating(name, words)
        if (bare or name in LABELS) and (rating := stated(value, words, bare=bool(bare))):
            yield name, rating, value.replace(":", " ")
    if element.tag == "meter":
        rating = stated(f"{element.get('value')}/{element.get('max')}", words)
        yield from [("meter", rating, "")] if rating else ()
    for text in _short_texts(element) if reach or element.tag != "a" else ():
        if rating := in_line(text, words) or (reach and stated(text, words, bare=True)) or None:
            yield "text", rating, text.replace(":", " ")
        elif _NUMBER.fullmatch(text):
            yield "figure", PageRating(number(text), doubtful=True), ""
    if reach:
        yield from _styled(element, words)
    if len(element) and (rating := _counted(element, words, named=bool(reach))):
        yield "icons", rating, ""


def _short_texts(element: Element) -> Iterator[str]:
    """Its whole text if it is one short line in a few parts, and else each of its own pieces."""
    if len(element) <= 3 and not any(len(child) or child.tag in _APART for child in element):
        pieces = [" ".join(element.itertext()) if len(element) else element.text]
    else:
        pieces = [element.text, *(child.tail for child in element)]
    for piece in pieces:
        if piece and 0 < len(text := piece.strip()) < 4 * _LONGEST:
            yield " ".join(text.split())


def names_rating(attribute: str, words: CueWords) -> bool:
    """Whether an attribute is like `data-rating`, and unlike `data-rating-count`."""
    roles = words.named(attribute)
    return "rating" in roles and "other_rating" not in roles


def is_star(element: Element, words: CueWords) -> bool:
    """Whether its names, or that of its image, say that it has to do with a rating."""
    return "rating" in words.roles(element) or (
        element.tag == "img" and "rating" in words.named(_image(element))
    )


def is_star_row(element: Element) -> bool:
    """Whether it holds five drawings or star characters, perhaps in wrappers, and nothing else."""
    if len(element) != 5:
        return False
    text = "".join(element.text_content().split())
    drawn = all(next(each.iter("svg"), None) is not None for each in element)
    return text == "★" * 5 or (drawn and not text)


def _image(element: Element) -> str:
    return str(element.get("src", "")[-60:].rpartition("/")[2].rpartition(".")[0])


def _styled(element: Element, words: CueWords) -> Iterator[tuple[str, PageRating, str]]:
    """From a class such as stars-4, 4-stars, star-4-5 or rating_45, or the width of a bar."""
    for name in (*element.get("class", "").split(), _image(element)):
        if found := _CLASS_NUMBER.fullmatch(_NUMBER_FIRST.sub(r"\2-\1", name)):
            value = float(f"{found[2]}.{found[3] or 0}")
            stem = re.split("[-_]", found[1])[-1]
            sure = any("rating" in words.named(stem[at:]) for at in range(len(stem) - 3))
            yield found[1], PageRating(value, rule="class", doubtful=not sure or value == 10), ""
    if found := _WIDTH.search(element.get("style", "")):
        bar = PageRating(number(found[1] or found[2]), rule="width")
        yield "style", replace(bar, value=bar.value / 20, best=5) if found[1] else bar, ""


def _counted(row: Element, words: CueWords, *, named: bool) -> PageRating | None:
    """From a row of icons, of which the full ones are named so or come first."""
    if len(row) > 12 or not (named or is_star_row(row) or _holds_star(row[0], words)):
        return None
    icons = [
        icon
        for icon in row
        if icon.tag not in ("meta", "br") and len(icon.text_content().strip()) <= 1
    ]
    icons = [icon for icon in icons if icon.tag == icons[0].tag and len(icon) < 5]
    if (
        not icons
        or row.tag == "svg"
        or any(icon.text_content().strip().isalnum() for icon in icons)
    ):
        return None
    best = len(icons) if len(icons) in (5, 10) else None
    if icons[0].tag == "input":  # radio buttons, drawn as stars
        chosen = (
            icon.get("value", str(n)) for n, icon in enumerate(icons, 1) if "checked" in icon.attrib
        )
        return stated(next(chosen, ""), words, bare=True)
    looks = list(map(_look, icons))
    states = Counter(_state(words.named(look), look) for look in looks)
    runs = [len(list(run)) for _, run in groupby(looks)]
    if len(states) > 1 or ("empty" in states and len(runs) == 1):
        value = (states["full"] or states["plain"]) + states["half"] / 2
        return PageRating(value, best or 5, "icons", doubtful=not best)
    if len(runs) == 1:
        if not (is_star(row, words) or _holds_star(icons[0], words) or is_star_row(row)):
            return None
        sure = 1 < len(icons) < 5 and _holds_star(icons[0], words)
        return PageRating(len(icons), 5 if len(icons) <= 5 else 10, "icons", doubtful=not sure)
    if best and (len(runs) == 2 or (len(runs) == 3 and runs[1] == 1)):
        return PageRating(runs[0] + (len(runs) - 2) / 2, best, "icons")
    return None


def _holds_star(icon: Element, words: CueWords) -> bool:
    return is_star(icon, words) or (len(icon) == 1 and is_star(icon[0], words))


def _look(icon: Element) -> str:
    """The attributes that decide how an icon is drawn."""
    values = (part.get(name, "") for part in islice(icon.iter(), 3) for name in _LOOKS)
    names = (value[-80:].rpartition("/")[2] for value in values if value)
    return " ".join([*names, (icon.text or "").strip()])


def _state(roles: frozenset[str], look: str) -> str:
    if "half_star" in roles:
        return "half"
    if "empty_star" in roles or "☆" in look:
        return "empty"
    return "full" if "full_star" in roles else "plain"
