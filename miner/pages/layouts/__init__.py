"""Layout cues, after Kaji & Kitsuregawa (2006): parts of a page that label their own sentences."""

from collections.abc import Callable, Iterable, Iterator

from lexmine.core.records import Item
from lexmine.miner.headings import Side
from lexmine.miner.pages.layouts import classes, columns, heading, inline, signs, table
from lexmine.miner.pages.layouts.section import ItemSection, Scope

CUES: dict[str, Callable[[Scope], Iterable[ItemSection]]] = {
    "table": table.find,
    "columns": columns.find,
    "heading": heading.find,
    "inline": inline.find,
    "class": classes.find,
    "sign": signs.find,
}
"""Where two cues claim a line, the earlier has it."""

_NEAR = 12
"""The most lines between two sections that answer each other."""


def find_items(scope: Scope) -> tuple[dict[Side, list[Item]], list[str]]:
    """The pros and the cons, in the order of the page, and what they leave of each line."""
    found = [(cue, each) for cue, find in CUES.items() for each in find(scope) if each.items]
    if not found:
        return {"pro": [], "con": []}, scope.rendered.texts
    found.sort(key=lambda pair: pair[1].lines[0])
    owner: dict[int, str] = {}
    kept = []
    for cue, section in sorted(_answered(found), key=lambda pair: list(CUES).index(pair[0])):
        claims = {owner.get(at) for at in section.lines}
        if claims == {None} or (section.cut and claims <= {cue, None}):  # two may share a line
            owner |= dict.fromkeys(section.lines, cue)
            kept.append((cue, section))
    items: dict[Side, list[Item]] = {"pro": [], "con": []}
    for cue, section in sorted(kept, key=lambda pair: pair[1].lines[0]):
        items[section.heading.side] += (Item(text, cue) for text in section.items)
    return items, _left(scope, [section for _, section in kept])


def _left(scope: Scope, sections: list[ItemSection]) -> list[str]:
    left = scope.rendered.texts
    for section in reversed(sections):
        first = left[section.lines[0]]
        for at in (*section.lines, section.label):
            if at is not None:
                left[at] = ""
        if section.cut:
            left[section.lines[0]] = _without(first, *section.cut)
    return [text.strip() for text in left]


def _without(text: str, start: int, end: int) -> str:
    return text[:start] + ("" if text[start - 1 : start] == " " else " ") + text[end:].lstrip()


def _answered(found: list[tuple[str, ItemSection]]) -> Iterator[tuple[str, ItemSection]]:
    """The sections whose label is sure, or that stand near one of the other side."""
    for at, (cue, section) in enumerate(found):
        if section.heading.sure or any(
            section.heading.answers(other.heading)
            and (cue == its_cue or {cue, its_cue} == {"heading", "inline"})
            and section.shape == other.shape
            and _between(section, other) <= _NEAR
            for its_cue, other in found[max(at - 6, 0) : at + 7]
        ):
            yield cue, section


def _between(one: ItemSection, other: ItemSection) -> int:
    return max(one.lines[0] - other.lines[-1], other.lines[0] - one.lines[-1])
