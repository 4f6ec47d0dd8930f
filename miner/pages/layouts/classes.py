"""Blocks whose class names, hidden labels or tabs say that they hold pros, or cons."""

from collections.abc import Iterator
from dataclasses import replace

from lexmine.miner.headings import SIDES, Heading, Side, wordy
from lexmine.miner.pages.layouts.section import ItemSection, Scope
from lexmine.miner.pages.rendered import HEADINGS
from lexmine.miner.pages.tree import Element

_MOST_LINES = 30
_NAMES = frozenset({"class", "id", "data-test", "data-testid"})
_LABELS = frozenset({"aria-label", "data-label", "data-title"})
_TARGETS = ("aria-controls", "data-bs-target", "data-target", "href")


def find(scope: Scope) -> Iterator[ItemSection]:
    taken: set[int] = set()
    tabs = dict(_tabs(scope))
    for block, span in scope.rendered.spans.items():  # inner blocks come first
        named = len(span) <= _MOST_LINES and _named(scope, block, tabs)
        if named and taken.isdisjoint(span):
            side, other_words = named
            label = span.start if span.start in scope.labels else None
            lines = [at for at in span if at not in scope.labels and _is_item(scope, at, span)]
            section = scope.section(Heading(side), lines, label)
            if section.items and block is not scope.rendered.root:
                taken.update(span)
                yield replace(section, shape=(block.tag, other_words))


def _tabs(scope: Scope) -> Iterator[tuple[str, Side]]:
    """The id of each panel that a label opens."""
    for at, heading in scope.labels.items():
        for tab in scope.lines[at].block.iter("a", "button"):
            if target := next(filter(None, map(tab.get, _TARGETS)), None):
                yield target.removeprefix("#"), heading.side


def _named(
    scope: Scope, block: Element, tabs: dict[str, Side]
) -> tuple[Side, frozenset[str]] | None:
    """The side that a block is named for, and the other words of that name."""
    for attribute, names in block.items():
        if attribute == "id" and names in tabs and next(block.iter(*HEADINGS), None) is None:
            return tabs[names], frozenset()
        if attribute in _LABELS and wordy(names) and (label := scope.words.headings.exact(names)):
            return label.side, frozenset()
        if attribute in _NAMES and not (roles := scope.words.named(names)).isdisjoint(SIDES):
            sides = [side for side in SIDES if side in roles]
            if len(sides) == 1 and roles.isdisjoint(("metadata", "rating", "offer", "title")):
                return sides[0], scope.words.beside_side(names)
    return None


def _is_item(scope: Scope, at: int, span: range) -> bool:
    """Whether a line is neither the title of its block, nor a tally, nor an aside to its list."""
    line = scope.lines[at]
    if line.item is None and any(scope.lines[n].item is not None for n in span):
        return False
    return line.block.tag not in HEADINGS and not scope.words.count.search(line.text)
