"""Where a page with no markup may show ratings, and which of those places are alike."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

from lexmine.core.memo import Memo
from lexmine.miner.pages.cue_words import NAMING, CueWords
from lexmine.miner.pages.rendered import RenderedText
from lexmine.miner.pages.reviews.candidates import (
    LABELS,
    in_line,
    is_star,
    is_star_row,
    names_rating,
    stated,
)
from lexmine.miner.pages.reviews.lines import without_digits
from lexmine.miner.pages.tree import Element

_shapes = Memo[str, str](lambda names: without_digits(names.strip().partition(" ")[0]))


def rating_signs(rendered: RenderedText, words: CueWords) -> Iterator[Element]:
    """Elements that may show a rating."""
    root = rendered.root
    tests = _attribute_tests(words)
    for element in root.iter():
        for name, value in element.items():
            if (test := tests[name]) and test(value):
                yield element
    yield from root.iter("meter")
    yield from (image for image in root.iter("img") if is_star(image, words))
    yield from (title for title in root.iter("title") if stated(title.text or "", words))
    rows = (row for svg in root.iter("svg") for row in islice(svg.iterancestors(), 2))
    yield from filter(is_star_row, dict.fromkeys(rows))
    for line in rendered.lines:
        if not line.linked and (in_line(line.text, words) or stated(line.lead, words)):
            yield line.block


@cache
def _attribute_tests(words: CueWords) -> Memo[str, Callable[[str], object] | None]:
    """For each attribute that can show a rating, whether a value does. Most cannot."""
    named = Memo(words.is_rating_name).__getitem__

    def test(name: str) -> Callable[[str], object] | None:
        if name in LABELS:
            return partial(stated, words=words)
        return named if name in NAMING else bool if names_rating(name, words) else None

    return Memo(test)


def by_path(elements: Iterable[Element]) -> Iterator[list[Element]]:
    """Elements that are reached by the same tags, and are of one class, as are their parents."""
    paths: dict[Element | None, int] = {None: 0}

    def path(element: Element | None) -> int:
        if element is not None and element not in paths:
            paths[element] = hash((path(element.getparent()), element.tag))
        return paths[element]

    groups = defaultdict(list)
    for element in dict.fromkeys(elements):
        if (parent := element.getparent()) is not None:
            groups[path(element), shape(element), shape(parent)].append(element)
    return iter(groups.values())


def shape(block: Element) -> str:
    return _shapes[block.get("class", "")]
