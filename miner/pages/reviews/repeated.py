"""Reviews with no markup: blocks of one shape, each with a rating or a named text, and words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from lxml import etree

from lexmine.core.tokens import fold
from lexmine.miner.headings import wordy
from lexmine.miner.pages.reviews.found import Found, Rating, date_in
from lexmine.miner.pages.reviews.ratings import DATA, SPOKEN, drawn, shown, stated
from lexmine.miner.pages.sheet import HEADINGS, Sheet
from lexmine.miner.pages.tree import Element
from lexmine.miner.pages.vocabulary import Vocabulary

_MOST_LINES = 80
_PROSE = 25
"""Characters in the longest line of a typical review, at the least."""
_ATTRIBUTES = [etree.XPath(f"//@{name}[string-length() < 60]") for name in (*SPOKEN, *DATA)]


def find(sheet: Sheet, words: Vocabulary) -> Iterator[Found]:
    groups: dict[object, dict[Element, list[Element]]] = defaultdict(dict)
    for anchor in _anchors(sheet, words):
        if (block := _block(sheet, words, anchor)) is not None:
            groups[_shape(block), _shape(block.getparent())].setdefault(block, []).append(anchor)
    reviews: dict[Element, Rating | None] = {}
    for group in groups.values():
        ratings = {block: _rating(sheet, words, block, found) for block, found in group.items()}
        if _are_reviews(sheet, words, ratings):
            reviews |= _widened(sheet, ratings)
    outer = {parent for block in reviews for parent in block.iterancestors()}
    for block in sorted(reviews.keys() - outer, key=lambda block: sheet.spans[block].start):
        yield Found(block, rating=reviews[block], date=date_in(block))


def _anchors(sheet: Sheet, words: Vocabulary) -> Iterator[Element]:
    """Elements that may show a rating."""
    for element in sheet.root.iter():
        if (names := element.get("class")) and "rating" in words.named(names):
            yield element
    for values in _ATTRIBUTES:
        for value in values(sheet.root):
            if value.attrname in DATA or stated(value, words):
                yield value.getparent()
    for line in sheet.lines:
        if not line.linked and _in_line(line.text, line.lead, words):
            yield line.block
    for block in sheet.spans:
        if {"review", "text"} <= words.roles(block):
            yield block


def _in_line(text: str, lead: str, words: Vocabulary) -> Rating | None:
    if len(text) < 40 and (thumb := words.thumbs.get(fold(text).strip("👍👎 "))) is not None:
        return Rating(thumb, 1)
    if len(text) < 40 and (rating := stated(text, words)):
        return rating
    return stated(lead, words) if 0 < len(lead) < 20 else (text[0] in "★⭐" and drawn(text)) or None


def _block(sheet: Sheet, words: Vocabulary, anchor: Element) -> Element | None:
    """The least block around a rating that also holds someone's words."""
    for block in islice((anchor, *anchor.iterancestors()), 12):
        span = sheet.spans.get(block)
        if span is None:
            continue
        if len(span) > _MOST_LINES or block.tag in ("body", "html"):
            return None
        if _is_named(block, words) or _longest(sheet, words, block, anchor) >= _PROSE:
            return block
        twins = _twins(sheet, block) if len(span) > 1 else []
        if any(_longest(sheet, words, twin, None) >= _PROSE for twin in twins):
            return block  # a short review among longer ones
    return None


def _is_named(block: Element, words: Vocabulary) -> bool:
    """Whether a class names it as one whole review, however few its words."""
    names = block.get("class", "").lower().split()
    return any(name.isalpha() and words.named(name) == {"review"} for name in names)


def _twins(sheet: Sheet, block: Element) -> list[Element]:
    near = [*islice(block.itersiblings(), 3), *islice(block.itersiblings(preceding=True), 3)]
    return [twin for twin in near if twin in sheet.spans and _inside(twin) == _inside(block)]


def _inside(block: Element) -> tuple[object, ...]:
    return _shape(block), *(child.tag for child in block[:2])


def _longest(sheet: Sheet, words: Vocabulary, block: Element, anchor: Element | None) -> int:
    """The length of the block's longest line of running text, outside `anchor`."""
    lines = (sheet.lines[at] for at in sheet.spans[block][:_MOST_LINES])
    return max(
        (
            len(line.text.encode())
            for line in lines
            if not (line.linked or line.block.tag in HEADINGS)
            and (line.block is not anchor or len(line.text) > 60)
            and words.roles(line.block).isdisjoint(("furniture", "rating"))
            and wordy(line.text)
            and not (len(line.text) < 60 and stated(line.text, words))
        ),
        default=0,
    )


def _shape(block: Element) -> tuple[str, str]:
    first = block.get("class", "").split()[:1]
    return block.tag, first[0].rstrip("0123456789") if first else ""


def _rating(
    sheet: Sheet, words: Vocabulary, block: Element, anchors: list[Element]
) -> Rating | None:
    """The block's overall rating, or else its first."""
    for anchor in sorted(anchors, key=lambda anchor: "overall" not in words.roles(anchor)):
        roles = words.roles(anchor)
        if "offer" in roles or ("furniture" in roles and "rating" not in roles):
            continue
        for name in DATA:
            if rating := stated(anchor.get(name, ""), words, bare=True):
                return rating
        spoken = any(stated(anchor.get(name, ""), words) for name in SPOKEN)
        if (spoken or "rating" in roles) and (rating := shown(anchor, words)):
            return rating
        for at in sheet.spans.get(anchor, ()):
            line = sheet.lines[at]
            if line.block is anchor and (rating := _in_line(line.text, line.lead, words)):
                return rating
    return None


def _are_reviews(sheet: Sheet, words: Vocabulary, group: dict[Element, Rating | None]) -> bool:
    """Whether the blocks are reviews, and not products with their average, or numbered slides."""
    ratings = [rating for rating in group.values() if rating]
    around = (each for block in group for each in (block, *block.iterchildren()))
    named = any("review" in words.roles(each) for each in around)
    if len(group) < 2 and not (named and ratings):
        return False
    if not ratings:
        return all("review" in words.roles(block) for block in group)
    counted = [rating.value for rating in ratings] == list(range(1, len(group) + 1))
    if counted and not named and ratings[-1].best == len(group) != 5:
        return False
    if any((rating.best or rating.value) <= 5 and rating.value * 2 % 1 for rating in ratings):
        return False
    offers = sum(_is_offer(sheet, words, block) for block in group)
    return offers * 2 <= len(group) - 1 or (named and offers < len(group))


def _is_offer(sheet: Sheet, words: Vocabulary, block: Element) -> bool:
    texts = (sheet.lines[at] for at in sheet.spans[block])
    return any(
        words.is_price(line.text)
        or (len(line.text) < 50 and words.count.search(line.text) and _by_stars(line.block, words))
        for line in texts
    )


def _by_stars(block: Element, words: Vocabulary) -> bool:
    """Whether a count stands beside the stars, and is not that of the reviewer's other reviews."""
    return any("rating" in words.roles(each) for each in islice(block.iter(), 10)) or bool(
        stated(block.text_content().strip(), words)
    )


def _widened(sheet: Sheet, group: dict[Element, Rating | None]) -> dict[Element, Rating | None]:
    """The widest blocks that still hold one review each, with its name and date."""
    while len(group) > 1:
        parents = {block.getparent(): rating for block, rating in group.items()}
        fit = all(len(sheet.spans.get(parent, ())) in range(1, _MOST_LINES) for parent in parents)
        if len(parents) < len(group) or not fit or len(set(map(_shape, parents))) > 1:
            break
        group = parents
    return group
