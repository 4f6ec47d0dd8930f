"""Which words in a review's block are the reviewer's own."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lexmine.core.tokens import SENTENCE_ENDS, fold
from lexmine.miner.headings import COLONS, wordy
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.layouts import find_items
from lexmine.miner.pages.layouts.section import Scope
from lexmine.miner.pages.rendered import HEADINGS, Line, RenderedText
from lexmine.miner.pages.reviews.found import PageReview
from lexmine.miner.pages.reviews.ratings import stated
from lexmine.miner.pages.sentences import Seen
from lexmine.miner.pages.tree import Element

_METADATA_TAGS = frozenset({"address", "button", "cite", "footer", "time"})
_DATE = re.compile(r"\b\d\d?\b.{1,16}\b(?:19|20)\d\d$|\d{4}[-/.年]\d\d?[-/.月]\d")
_LONG = 60
"""A place whose lines are this long on average holds running text."""

_Place = tuple[str, str]
_TITLE: _Place = ("title", "")
_Left = list[tuple[Line, str]]


def completed(reviews: Sequence[PageReview], words: CueWords) -> list[PageReview]:
    """The reviews with the pros and cons that their blocks show, and the text that is left."""
    read = [_read(review, words) for review in reviews]
    listed = any(review.pros or review.cons for review, _ in read)
    places = _text_places([left for _, left in read], words, listed=listed)
    return [
        replace(review, text="\n".join(t for line, t in left if _place(line, words) in places))
        if left
        else review
        for review, left in read
    ]


def _read(review: PageReview, words: CueWords) -> tuple[PageReview, _Left]:
    """The review with its items, and the lines among which its text is yet to be chosen."""
    if review.element is None:
        return review, []
    metadata, replies = set(review.metadata), set()

    def is_metadata(element: Element) -> bool:
        if element in metadata or element.tag in _METADATA_TAGS:
            return True
        roles = words.roles(element)
        if "reply" in roles:
            replies.update(RenderedText(element).texts)
            return True
        return not roles.isdisjoint(("metadata", "rating")) and _is_aside(element, roles, words)

    rendered = RenderedText(review.element, is_metadata)
    items, left = find_items(Scope(rendered, words))
    review = replace(
        review, pros=review.pros or tuple(items["pro"]), cons=review.cons or tuple(items["con"])
    )
    if review.text or review.complete:
        return replace(review, text=_without(review, rendered, left, replies)), []
    lines: _Left = []
    for line, text in zip(rendered.lines, left, strict=True):
        if lines and len(text) < 80 and words.reply.match(text):
            break
        if _is_words(line, text, words) and text != review.title:
            lines.append((line, text))
    return review, [each for each in lines if not _is_name(*each, words)] or lines


def _is_name(line: Line, text: str, words: CueWords) -> bool:
    """Whether a line is like "Ann B." or "by Ann Berg", and has no class to say otherwise."""
    if words.roles(line.block) & {"title", "review text"}:
        return False
    parts = text.split()
    ends = text[-1].isalpha() or (len(parts[-1]) == 2 and text[-1] == ".")
    return len(parts) <= 4 and ends and " ".join(parts[-2:]).istitle()


def _is_aside(element: Element, roles: frozenset[str], words: CueWords) -> bool:
    """Whether a class such as "user-name" is meant, as it is not in "user-review-text"."""
    if "text" in roles and "rating" not in roles:
        return False
    if any(words.roles(each) & {"review text", "pro", "con"} for each in element.iter()):
        return False
    return all(len(text.strip()) < _LONG for text in element.itertext())


def _without(review: PageReview, rendered: RenderedText, left: list[str], replies: set[str]) -> str:
    """Its known text, less any reply and what has become items."""
    items = [item.text for item in review.pros + review.cons]
    if not items and not replies:
        return review.text
    changed = dict(zip(rendered.texts, left, strict=True))
    lines = (changed.get(line, line) for line in review.text.split("\n") if line not in replies)
    return "\n".join(Seen(items).fresh(lines))


def _is_words(line: Line, text: str, words: CueWords) -> bool:
    if not wordy(text) or (line.linked and not _is_title(line, words)):
        return False
    if not _is_title(line, words) and text[-1] not in SENTENCE_ENDS and stated(text, words):
        return False
    if len(text) >= 40:
        return True
    key = fold(text).strip(".…👍👎 ")
    if key in words.more or key in words.thumbs or _DATE.search(key) or stated(text, words):
        return False
    return not (text.endswith(COLONS) and " " not in text)  # "Service:", before its stars


def _is_title(line: Line, words: CueWords) -> bool:
    return line.block.tag in HEADINGS or "title" in words.roles(line.block)


def _place(line: Line, words: CueWords) -> _Place:
    """Where a line stands, such that the same part of each review has the same place."""
    if _is_title(line, words):
        return _TITLE
    block = line.block
    if block.tag in ("p", "li") and not block.get("class") and block.getparent() is not None:
        return "p", block.getparent().get("class", "").partition(" ")[0]
    return block.tag, block.get("class", "").partition(" ")[0]


def _text_places(reviews: list[_Left], words: CueWords, *, listed: bool) -> set[_Place]:
    """The title, the place with the most text, and others with long lines; no form.

    Reviews that are `listed` as pros and cons need have no text.
    """
    texts: dict[_Place, list[str]] = defaultdict(list)
    named = set()
    for left in reviews:
        for line, text in left:
            texts[place := _place(line, words)].append(text)
            if "review text" in words.roles(line.block):
                named.add(place)
    forms = {place for place, lines in texts.items() if place not in named and _is_form(lines)}
    if not listed and forms >= texts.keys() - {_TITLE}:
        forms = set()
    sizes = {place: sum(map(len, set(texts[place]))) for place in texts if place not in forms}
    chosen = {place for place, size in sizes.items() if size >= _LONG * len(texts[place])} | named
    if _TITLE in sizes:
        chosen.add(_TITLE)
        del sizes[_TITLE]
    return chosen | {max(sizes, key=sizes.__getitem__)} if sizes else chosen


def _is_form(lines: list[str]) -> bool:
    """Whether short lines keep to a few words, as "3 people found this helpful" does."""
    if len(lines) < 3 or max(map(len, lines)) > 100:
        return False
    words = [word for line in lines for word in line.split() if not word.isdigit()]
    return len(set(words)) < 0.4 * len(words)
