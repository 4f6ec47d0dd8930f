"""Where a page with no markup may show ratings, and which of them is a block's own."""

from collections.abc import Iterator

from lxml import etree

from lexmine.core.tokens import SENTENCE_ENDS, fold
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import RenderedText
from lexmine.miner.pages.reviews.found import PageRating
from lexmine.miner.pages.reviews.ratings import (
    DATA,
    SPOKEN,
    drawn,
    in_row,
    is_star,
    is_star_row,
    labelled,
    shown,
    stated,
)
from lexmine.miner.pages.tree import Element

_ATTRIBUTES = [etree.XPath(f"//@{name}[string-length() < 60]") for name in (*SPOKEN, *DATA)]


def anchors(rendered: RenderedText, words: CueWords) -> Iterator[Element]:
    """Elements that may show a rating."""
    for element in rendered.root.iter():
        if (names := element.get("class")) and "rating" in words.named(names):
            yield _row_or_self(element)
    yield from (_row_or_self(each) for each in rendered.root.iter("img") if is_star(each, words))
    yield from rendered.root.iter("meter")
    yield from filter(
        is_star_row, dict.fromkeys(svg.getparent() for svg in rendered.root.iter("svg"))
    )
    for values in _ATTRIBUTES:
        for value in values(rendered.root):
            if value.attrname in DATA or labelled(value, words):
                yield _row_or_self(value.getparent())
    for line in rendered.lines:
        if not line.linked and _in_line(line.text, line.lead, words):
            yield line.block


def _row_or_self(element: Element) -> Element:
    """The element that holds a whole row of stars, given any of them."""
    parent = element.getparent()
    if parent is None or (element.text or "").strip() not in ("", "★", "☆"):
        return element
    if len(parent) == 1 and not parent.text_content().strip() and in_row(parent):
        return parent.getparent()  # each star has a wrapper
    pair = len(parent) == 2 and not parent.text_content()
    return parent if pair or in_row(element) else element


def _in_line(text: str, lead: str, words: CueWords) -> PageRating | None:
    if len(text) < 40 and (thumb := words.thumbs.get(fold(text).strip("👍👎 "))) is not None:
        return PageRating(thumb, 1)
    if (len(text) < 40 or text[-1] not in SENTENCE_ENDS) and (rating := labelled(text, words)):
        return rating
    if 0 < len(lead) < 20 and (rating := stated(lead, words)):
        return rating
    return drawn(text) if text[0] in "★⭐" else None


def own_rating(rendered: RenderedText, words: CueWords, inside: list[Element]) -> PageRating | None:
    """A block's overall rating, or else its first."""
    for anchor in sorted(inside, key=lambda anchor: not _is_overall(anchor, words)):
        roles = words.roles(anchor)
        if "offer" in roles:
            continue
        if anchor.tag == "meter":
            return stated(f"{anchor.get('value')}/{anchor.get('max')}", words)
        for name in DATA:
            if rating := stated(anchor.get(name, ""), words, bare=True):
                return rating
        if _is_widget(anchor, words) and (rating := shown(anchor, words)):
            return rating
        for at in rendered.spans.get(anchor, ()):
            line = rendered.lines[at]
            if line.block is anchor and (rating := _in_line(line.text, line.lead, words)):
                return rating
    return None


def _is_overall(anchor: Element, words: CueWords) -> bool:
    """By its class, or by the words that lead up to it."""
    parent = anchor.getparent()
    before = "" if parent is None or anchor.getprevious() is not None else parent.text or ""
    names = f"{anchor.get('class', '')} {before[:30]} {(anchor.text or '')[:30]}"
    return "overall" in words.named(names.replace(":", " "))


def _is_widget(anchor: Element, words: CueWords) -> bool:
    """Whether an element shows a rating and little else."""
    if is_star_row(anchor) or any(labelled(anchor.get(name, ""), words) for name in SPOKEN):
        return True
    starry = any(
        is_star(each, words) for each in (anchor, *anchor[:3], *anchor.findall("li/*")[:1])
    )
    return starry and len("".join(anchor.text_content().split())) < 60
