"""Reviews with no markup: blocks of one shape, each with a rating or a named text, and words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.headings import wordy
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import HEADINGS, RenderedText
from lexmine.miner.pages.reviews.anchors import anchors, own_rating
from lexmine.miner.pages.reviews.found import PageRating, PageReview, date_in
from lexmine.miner.pages.reviews.ratings import stated
from lexmine.miner.pages.tree import Element

_MOST_LINES = 80
_MOST_MARKS = 20
_ALIKE = 0.75
_NO_DIGITS = str.maketrans("", "", "0123456789")
_MARGIN = 12
"""Lines of name, date and buttons around a review."""
_SENTENCE = 40
_PROSE = 25
"""Bytes in the longest line of a typical review, at the least."""


def find(rendered: RenderedText, words: CueWords) -> Iterator[PageReview]:
    marks = dict.fromkeys(anchors(rendered, words))

    @cache
    def rating(block: Element) -> PageRating | None:
        return own_rating(
            rendered, words, list(islice(filter(marks.__contains__, block.iter()), _MOST_MARKS))
        )

    groups = []
    for group in _groups(_block(rendered, words, anchor) for anchor in marks):
        rated = [block for block in group if rating(block)]
        twins = _with_twins(rendered, rated) if rated else []
        if twins and _are_reviews(rendered, words, {block: rating(block) for block in twins}):
            groups.append(twins)
    if not groups:
        texts = _groups(block for block in rendered.spans if "review text" in words.roles(block))
        groups = [group for group in texts if len(group) > 1 and _have_words(rendered, group)]
    reviews = {
        block for group in groups for block in _with_twins(rendered, _widened(rendered, group))
    }
    outer = {parent for block in reviews for parent in block.iterancestors()}
    for block in sorted(reviews - outer, key=lambda block: rendered.spans[block].start):
        yield PageReview(block, rating=rating(block), date=date_in(block))


def _groups(blocks: Iterable[Element | None]) -> Iterable[list[Element]]:
    groups: dict[object, list[Element]] = defaultdict(list)
    for block in dict.fromkeys(blocks):
        if block is not None and block.getparent() is not None:
            groups[_shape(block), _shape(block.getparent())].append(block)
    return groups.values()


def _with_twins(rendered: RenderedText, group: list[Element]) -> list[Element]:
    """With the blocks beside them that are built of the same parts: short or unrated reviews."""
    members, shape = set(group), _shape(group[0])
    beside = [
        twin
        for parent in {block.getparent() for block in group}
        for twin in parent
        if twin not in members and _shape(twin) == shape
        if 0 < len(rendered.spans.get(twin, ())) <= _MOST_LINES
    ]
    known = {part for block in group[:10] for part in _parts(block)} if beside else set()
    for twin in beside:
        parts = _parts(twin)
        if len(parts & known) >= max(_ALIKE * len(parts), 2):
            members.add(twin)
    return sorted(members, key=lambda block: rendered.spans[block].start)


def _parts(block: Element) -> set[tuple[str, str]]:
    return {(each.tag, each.get("class", "").translate(_NO_DIGITS)) for each in block.iter()}


def _block(rendered: RenderedText, words: CueWords, anchor: Element) -> Element | None:
    """The least block around a rating that also holds someone's words."""
    for block in islice((anchor, *anchor.iterancestors()), 12):
        span = rendered.spans.get(block)
        if span is None:
            continue
        if len(span) > _MOST_LINES or block.tag in ("body", "html"):
            return None
        if _is_named(block, words) or _longest(rendered, words, block, anchor) >= _PROSE:
            return block
    return None


def _is_named(block: Element, words: CueWords) -> bool:
    """Whether a class names it as one whole review, however few its words."""
    names = block.get("class", "").lower().split()
    return any(name.isalpha() and words.named(name) == {"review"} for name in names)


def _longest(rendered: RenderedText, words: CueWords, block: Element, anchor: Element) -> int:
    """The length of the block's longest line of running text, outside `anchor`."""
    lines = (rendered.lines[at] for at in rendered.spans[block][:_MOST_LINES])
    return max(
        (
            len(line.text.encode())
            for line in lines
            if not (line.linked or line.block.tag in HEADINGS)
            and (line.block is not anchor or len(line.text) > 80)
            and _may_be_text(words.roles(line.block))
            and wordy(line.text)
            and not (len(line.text) < 60 and stated(line.text, words))
        ),
        default=0,
    )


def _may_be_text(roles: frozenset[str]) -> bool:
    return "reply" not in roles and ("text" in roles or roles.isdisjoint(("metadata", "rating")))


def _shape(block: Element) -> tuple[str, str]:
    first = block.get("class", "").split()[:1]
    return block.tag, first[0].rstrip("0123456789") if first else ""


def _are_reviews(
    rendered: RenderedText, words: CueWords, group: dict[Element, PageRating | None]
) -> bool:
    """Whether the blocks are reviews, and not products with their average, or numbered slides."""
    ratings = [rating for rating in group.values() if rating]
    around = (each for block in group for each in (block, *block.iterchildren()))
    named = any("review" in words.roles(each) for each in around)
    if not (named or _have_words(rendered, list(group))):
        return False
    if (len(ratings) < 2 or 2 * len(ratings) < len(group)) and not all(
        _is_named(block, words) or "review text" in words.roles(block) for block in group
    ):
        return False
    if not named and all(rating.doubtful for rating in ratings):
        return False
    if not any(rating.value or rating.best == 1 for rating in ratings):
        return False  # empty stars, waiting for a vote
    counted = [rating.value for rating in ratings] == list(range(1, len(group) + 1))
    if counted and not named and ratings[-1].best == len(group) != 5:
        return False
    if any((rating.best or rating.value) <= 5 and rating.value * 2 % 1 for rating in ratings):
        return False
    offers = sum(_is_offer(rendered, words, block) for block in group)
    return offers * 2 <= len(group) - 1 or (named and offers < len(group))


def _have_words(rendered: RenderedText, group: list[Element]) -> bool:
    """Whether enough of them hold a sentence, and not only names and lists of features."""

    def has_sentence(block: Element) -> bool:
        lines = [rendered.lines[at] for at in rendered.spans[block]]
        return any(
            (line.text[-1] in SENTENCE_ENDS or len(line.text.encode()) > _SENTENCE)
            and not line.linked
            and line.item is lines[0].item
            for line in lines
        )

    return 3 * sum(map(has_sentence, group)) >= len(group)


def _is_offer(rendered: RenderedText, words: CueWords, block: Element) -> bool:
    if block.find(".//*[@itemprop='aggregateRating']") is not None:
        return True
    texts = (rendered.lines[at] for at in rendered.spans[block])
    return any(
        words.is_price(line.text)
        or (len(line.text) < 50 and words.count.search(line.text) and _by_stars(line.block, words))
        for line in texts
    )


def _by_stars(block: Element, words: CueWords) -> bool:
    """Whether a count stands beside the stars, and is not that of the reviewer's other reviews."""
    return any("rating" in words.roles(each) for each in islice(block.iter(), 10)) or bool(
        stated(block.text_content().strip(), words)
    )


def _widened(rendered: RenderedText, group: list[Element]) -> list[Element]:
    """The widest blocks that still hold one review each, with its name and date."""
    while len(group) > 1:
        parents = [block.getparent() for block in group]
        if len(set(parents)) < len(group) or len(set(map(_shape, parents))) > 1:
            break
        for block, parent in zip(group, parents, strict=True):
            if not 0 < len(rendered.spans.get(parent, ())) <= len(rendered.spans[block]) + _MARGIN:
                return group
        group = parents
    return group
