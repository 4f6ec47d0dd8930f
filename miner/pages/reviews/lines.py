"""The lines of one review's block, without its buttons, its author and the seller's reply."""

import re
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from lexmine.miner.headings import COLONS, wordy
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.layouts import find_items
from lexmine.miner.pages.layouts.section import Scope
from lexmine.miner.pages.rendered import HEADINGS, Display, Line, RenderedText
from lexmine.miner.pages.reviews.candidates import in_line
from lexmine.miner.pages.reviews.review import PageReview, Part
from lexmine.miner.pages.sentences import Seen
from lexmine.miner.pages.tree import Element

_METADATA_TAGS = frozenset({"address", "button", "cite", "footer", "time"})
_LINKS = frozenset({"a", "button", "span", "label"})
_NOT_WORDS = frozenset({"metadata", "author", "rating"})
_DIGITS = re.compile(r"\d+")
_ID = re.compile(r"\d{4,}")
_OPENING = 120
LONG = 60
"""Lines that are this long on average are running text."""

Place = tuple[str, str]
"""A tag and a class, which the same part of each review shares."""


class Piece(Struct, frozen=True):
    """What is left of a line without its pros and cons."""

    text: str
    line: Line
    place: Place
    roles: frozenset[str]
    section: int
    """How many dates and badges stand before it. Past the next one, someone else is speaking."""


def without_digits(text: str) -> str:
    """The opening of a text, such that lines of one form are equal."""
    return _DIGITS.sub("", text[:_OPENING])


def read_block(review: PageReview, words: CueWords) -> tuple[PageReview, list[Piece]]:
    """The review with its items and any named parts, and the lines that may be its other parts."""
    if review.element is None:
        return review, []
    authors: list[Element] = []
    links: list[Element] = []

    def display(element: Element) -> Display:
        if part := review.parts.get(element):
            return "none" if part == "metadata" else "block"
        if element.tag in _LINKS and words.is_more(element.text or ""):
            links.append(element)
            return "none"
        roles = words.roles(element)
        if "reply" in roles and words.reply.match(element.text_content()):
            return "block"  # its heading ends the review, whatever follows it
        if "reply" in roles and _is_answer(element, review.element, words):
            return ""
        shown = _display(element, roles, words)
        if shown == "none" and "reply" not in roles:
            authors.extend(
                each for each in islice(element.iter(), 20) if "author" in words.roles(each)
            )
        return shown

    rendered = RenderedText(review.element, display)
    items, left = find_items(Scope(rendered, words))
    pros, cons = review.pros or tuple(items["pro"]), review.cons or tuple(items["con"])
    known: dict[int, Part] = {
        at: part for each, part in review.parts.items() for at in rendered.spans.get(each, ())
    }
    named: dict[Part, list[str]] = {"title": [], "text": []}
    pieces: list[Piece] = []
    section = 0
    for at, (line, text) in enumerate(zip(rendered.lines, left, strict=True)):
        if len(text) < 80 and words.reply.match(text):
            break
        if at not in known:
            if text and (words.is_dated(text) or words.is_buyer(text)):
                section += line.block.find("br") is None
            elif _is_words(text, words) and text != review.title:
                pieces.append(_piece(text, line, review.element, section, words))
        elif text and (known[at] == "title" or not line.linked or len(text) > LONG):
            named[known[at]].append(text)
    given = review.text
    if given and (pros or cons):
        given = "\n".join(Seen(item.text for item in pros + cons).fresh(given.split("\n")))
    return replace(
        review,
        title=review.title or " ".join(named["title"][-1:]),
        text=given or "\n".join(named["text"]),
        pros=pros,
        cons=cons,
        author=review.author or _author(authors),
        unfolds=bool(links),
    ), pieces


def _display(element: Element, roles: frozenset[str], words: CueWords) -> Display:
    """Hides what is not the reviewer's words, and sets apart the fields that share a line."""
    tag, before = element.tag, element.getparent().text
    if before and len(element.tail or "") > 25 and before.strip() and element.tail.strip():
        return ""  # in the middle of a sentence
    if tag in _METADATA_TAGS or "reply" in roles:
        return "none"
    if not roles.isdisjoint(_NOT_WORDS) and _is_aside(element, roles, words):
        return "none"
    if "class" not in element.attrib:
        return ""
    if tag == "i" and len(glyph := element.text or "") == 1 and glyph.isalpha():
        return "none"  # a character of an icon font
    if tag != "span":
        return ""
    alone = not (before or "").strip() and not (element.tail or "").strip()
    return "block" if "title" in roles or (alone and not _flows(element.getparent())) else ""


def _flows(parent: Element) -> bool:
    """Whether its children are pieces of one text, which end or begin with a typed space."""
    texts = (child.text or "" for child in parent[:8])
    return any("\n" not in text and text.strip() not in ("", text) for text in texts)


def _is_answer(element: Element, review: Element, words: CueWords) -> bool:
    """Whether a "response" is the reviewer's own, to one of the questions of a form."""
    around = (element, *islice(element.iterancestors(), 3))
    return any(
        "not_review" in words.roles(each) and review in each.iterancestors() for each in around
    )


def _is_aside(element: Element, roles: frozenset[str], words: CueWords) -> bool:
    """Whether a class such as "user-name" is meant, as it is not in "user-review-text"."""
    if "review text" in roles and roles.isdisjoint(("rating", "hidden")):
        return False
    if "hidden" in roles:
        return True
    inner = (words.roles(each) for each in element.iter())
    if any(not its.isdisjoint(("review text", "review title", "pro", "con")) for its in inner):
        return "author" in roles and not len(element)
    if "text" in roles and roles.isdisjoint(("rating", "author")):
        return False
    return all(len(text.strip()) < LONG for text in element.itertext())


def _author(named: list[Element]) -> str | None:
    names = (next(filter(wordy, each.itertext()), "").strip() for each in named)
    return next((name for name in names if 0 < len(name) < LONG), None)


def _is_words(text: str, words: CueWords) -> bool:
    if not wordy(text) or words.is_more(text):
        return False
    return not (len(text) < 40 and text.endswith(COLONS) and " " not in text)


def _piece(text: str, line: Line, root: Element, section: int, words: CueWords) -> Piece:
    around = [line.block]
    if line.block is not root:
        for block in islice(line.block.iterancestors(), 3):
            if block is root:
                break
            around.append(block)
    names = next(filter(None, (block.get("class") for block in around)), "")
    telling = (
        words.roles(block) & {"text", "title", "review text", "review title"} for block in around
    )
    roles = next(filter(None, telling), frozenset[str]())
    if any(block.tag in HEADINGS for block in around):
        roles |= {"heading"}
    if len(text) < 80 and in_line(text, words) and line.block.find("br") is None:
        roles |= {"rating"}
    tag = "p" if line.block.tag in ("li", "blockquote") else line.block.tag
    place = (tag + "*" * (line.bold and tag == "div"), _ID.sub("", names))
    return Piece(text, line, place, roles, section)
