"""Blocks whose class names say that they hold pros, or cons."""

from collections.abc import Iterator
from dataclasses import replace

from lexmine.miner.headings import SIDES, Heading, Side
from lexmine.miner.pages.layouts.section import Scope, Section
from lexmine.miner.pages.sheet import HEADINGS
from lexmine.miner.pages.tree import Element

_MOST_LINES = 30


def find(scope: Scope) -> Iterator[Section]:
    taken: set[int] = set()
    for block, span in scope.sheet.spans.items():  # inner blocks come first
        side = _side(scope, block)
        if side and len(span) <= _MOST_LINES and taken.isdisjoint(span):
            label = span.start if span.start in scope.labels else None
            lines = [at for at in span if at not in scope.labels and _is_item(scope, at, span)]
            section = scope.section(Heading(side), lines, label)
            if section.items:
                taken.update(span)
                yield replace(section, shape=(block.tag, scope.words.beside_side(block)))


def _side(scope: Scope, block: Element) -> Side | None:
    roles = scope.words.roles(block)
    if "pro" not in roles and "con" not in roles:
        return None
    sides = [side for side in SIDES if side in roles]
    other = roles & {"furniture", "rating", "offer", "title"}
    return sides[0] if len(sides) == 1 and not other and block is not scope.sheet.root else None


def _is_item(scope: Scope, at: int, span: range) -> bool:
    """Whether a line is neither the title of its block, nor a tally, nor an aside to its list."""
    line = scope.lines[at]
    if line.item is None and any(scope.lines[n].item is not None for n in span):
        return False
    return line.block.tag not in HEADINGS and not scope.words.count.search(line.text)
