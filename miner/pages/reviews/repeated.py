"""Reviews with no markup: blocks of one shape, each with a rating or a named text, and words."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice

from lxml import etree

from lexmine.core.tokens import fold
from lexmine.miner.headings import wordy
from lexmine.miner.pages.reviews.found import Found, Rating, date_in
from lexmine.miner.pages.reviews.ratings import DATA, SPOKEN, drawn, in_row, is_star, shown, stated
from lexmine.miner.pages.sheet import HEADINGS, Sheet
from lexmine.miner.pages.tree import Element
from lexmine.miner.pages.vocabulary import Vocabulary

_MOST_LINES = 80
_MARGIN = 12
"""Lines of name, date and buttons around a review."""
_PROSE = 25
"""Bytes in the longest line of a typical review, at the least."""
_ATTRIBUTES = [etree.XPath(f"//@{name}[string-length() < 60]") for name in (*SPOKEN, *DATA)]


def find(sheet: Sheet, words: Vocabulary) -> Iterator[Found]:
    anchors = dict.fromkeys(_anchors(sheet, words))
    groups: dict[object, list[Element]] = defaultdict(list)
    for block in dict.fromkeys(_block(sheet, words, anchor) for anchor in anchors):
        if block is not None:
            groups[_shape(block), _shape(block.getparent())].append(block)

    @cache
    def rating(block: Element) -> Rating | None:
        return _rating(sheet, words, [each for each in block.iter() if each in anchors])

    reviews: set[Element] = set()
    for group in groups.values():
        ratings = {block: rating(block) for block in _with_twins(sheet, group)}
        if _are_reviews(sheet, words, ratings):
            reviews.update(_with_twins(sheet, _widened(sheet, list(ratings))))
    outer = {parent for block in reviews for parent in block.iterancestors()}
    for block in sorted(reviews - outer, key=lambda block: sheet.spans[block].start):
        yield Found(block, rating=rating(block), date=date_in(block))


def _anchors(sheet: Sheet, words: Vocabulary) -> Iterator[Element]:
    """Elements that may show a rating."""
    for element in sheet.root.iter():
        if (names := element.get("class")) and "rating" in words.named(names):
            yield _row_or_self(element)
    yield from (_row_or_self(each) for each in sheet.root.iter("img") if is_star(each, words))
    for values in _ATTRIBUTES:
        for value in values(sheet.root):
            if value.attrname in DATA or stated(value, words):
                yield _row_or_self(value.getparent())
    for line in sheet.lines:
        if not line.linked and _in_line(line.text, line.lead, words):
            yield line.block
    for block in sheet.spans:
        if {"review", "text"} <= words.roles(block):
            yield block


def _row_or_self(element: Element) -> Element:
    """The element that holds a whole row of stars, given any of them."""
    parent = element.getparent()
    if parent is None or (element.text or "").strip() not in ("", "★", "☆"):
        return element
    return (
        parent if in_row(element) or (len(parent) == 2 and not parent.text_content()) else element
    )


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
    return None


def _is_named(block: Element, words: Vocabulary) -> bool:
    """Whether a class names it as one whole review, however few its words."""
    names = block.get("class", "").lower().split()
    return any(name.isalpha() and words.named(name) == {"review"} for name in names)


def _with_twins(sheet: Sheet, group: list[Element]) -> list[Element]:
    """With the blocks beside them that are built alike: reviews that are short, or unrated."""

    def build(block: Element) -> object:
        return _shape(block), block.get("class") is None and [child.tag for child in block[:3]]

    alike = build(group[0])
    parents = dict.fromkeys(block.getparent() for block in group)
    twins = (twin for parent in parents for twin in parent if build(twin) == alike)
    fit = (twin for twin in twins if 0 < len(sheet.spans.get(twin, ())) <= _MOST_LINES)
    return sorted({*group, *fit}, key=lambda block: sheet.spans[block].start)


def _longest(sheet: Sheet, words: Vocabulary, block: Element, anchor: Element) -> int:
    """The length of the block's longest line of running text, outside `anchor`."""
    lines = (sheet.lines[at] for at in sheet.spans[block][:_MOST_LINES])
    return max(
        (
            len(line.text.encode())
            for line in lines
            if not (line.linked or line.block.tag in HEADINGS)
            and (line.block is not anchor or len(line.text) > 60)
            and _may_be_text(words.roles(line.block))
            and wordy(line.text)
            and not (len(line.text) < 60 and stated(line.text, words))
        ),
        default=0,
    )


def _may_be_text(roles: frozenset[str]) -> bool:
    return "reply" not in roles and ("text" in roles or roles.isdisjoint(("furniture", "rating")))


def _shape(block: Element) -> tuple[str, str]:
    first = block.get("class", "").split()[:1]
    return block.tag, first[0].rstrip("0123456789") if first else ""


def _rating(sheet: Sheet, words: Vocabulary, anchors: list[Element]) -> Rating | None:
    """A block's overall rating, or else its first."""
    for anchor in sorted(anchors, key=lambda anchor: "overall" not in words.roles(anchor)):
        roles = words.roles(anchor)
        if "offer" in roles or ("furniture" in roles and "rating" not in roles):
            continue
        for name in DATA:
            if rating := stated(anchor.get(name, ""), words, bare=True):
                return rating
        if _is_widget(anchor, words) and (rating := shown(anchor, words)):
            return rating
        for at in sheet.spans.get(anchor, ()):
            line = sheet.lines[at]
            if line.block is anchor and (rating := _in_line(line.text, line.lead, words)):
                return rating
    return None


def _is_widget(anchor: Element, words: Vocabulary) -> bool:
    """Whether an element shows a rating and little else."""
    if any(stated(anchor.get(name, ""), words) for name in SPOKEN):
        return True
    starry = any(is_star(each, words) for each in (anchor, *anchor[:3]))
    return starry and len("".join(anchor.text_content().split())) < 60


def _are_reviews(sheet: Sheet, words: Vocabulary, group: dict[Element, Rating | None]) -> bool:
    """Whether the blocks are reviews, and not products with their average, or numbered slides."""
    ratings = [rating for rating in group.values() if rating]
    around = (each for block in group for each in (block, *block.iterchildren()))
    named = any("review" in words.roles(each) for each in around)
    if not ratings:
        return len(group) > 1 and all("review" in words.roles(block) for block in group)
    if (len(ratings) < 2 or 2 * len(ratings) < len(group)) and not all(
        _is_named(block, words) for block in group
    ):
        return False
    if not any(rating.value or rating.best == 1 for rating in ratings):
        return False  # empty stars, waiting for a vote
    counted = [rating.value for rating in ratings] == list(range(1, len(group) + 1))
    if counted and not named and ratings[-1].best == len(group) != 5:
        return False
    if any((rating.best or rating.value) <= 5 and rating.value * 2 % 1 for rating in ratings):
        return False
    offers = sum(_is_offer(sheet, words, block) for block in group)
    return offers * 2 <= len(group) - 1 or (named and offers < len(group))


def _is_offer(sheet: Sheet, words: Vocabulary, block: Element) -> bool:
    if block.find(".//*[@itemprop='aggregateRating']") is not None:
        return True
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


def _widened(sheet: Sheet, group: list[Element]) -> list[Element]:
    """The widest blocks that still hold one review each, with its name and date."""
    while len(group) > 1:
        parents = [block.getparent() for block in group]
        if len(set(parents)) < len(group) or len(set(map(_shape, parents))) > 1:
            break
        for block, parent in zip(group, parents, strict=True):
            if not 0 < len(sheet.spans.get(parent, ())) <= len(sheet.spans[block]) + _MARGIN:
                return group
        group = parents
    return group
