"""Lines led by plus and minus signs, or by ticks and crosses, as characters or as icons."""

from collections.abc import Iterator
from itertools import islice

from lexmine.miner.headings import PLUS, SIDES, Heading, Side, bullet, side_of, signed_runs
from lexmine.miner.pages.layouts.section import Scope, Section
from lexmine.miner.pages.sheet import Line
from lexmine.miner.pages.tree import Element

_ICONS = ("i", "span", "img", "svg", "use")
_NAMES = ("class", "src", "href", "xlink:href", "data-icon", "alt", "aria-label")


def find(scope: Scope) -> Iterator[Section]:
    signs = [_sign(scope, at, line) for at, line in enumerate(scope.lines)]
    for run in signed_runs(signs):
        if not _is_price_plan(scope, run[0], signs[run[0]]):
            for side in SIDES:
                yield scope.section(Heading(side), (at for at in run if side_of(signs[at]) == side))


def _sign(scope: Scope, at: int, line: Line) -> str:
    if line.linked or line.block.tag == "pre" or line.text[-1] in "?？":
        return ""
    if sign := bullet(line.text)[0]:
        return "" if line.block.find("code") is not None else sign
    if at and len(before := scope.lines[at - 1].text) <= 2 and side_of(before[0]):
        return bullet(before)[0]  # the sign has a cell or block of its own
    if line.item is not None and len(line.item) and not (line.item.text or "").strip():
        return {"pro": "✓", "con": "✗", None: ""}[_icon(scope, line.item)]
    return ""


def _icon(scope: Scope, item: Element) -> Side | None:
    for icon in islice(item.iter(*_ICONS), 3):
        if (icon.text or "").strip():
            break
        names = " ".join(icon.get(name, "")[-60:].rpartition("/")[2] for name in _NAMES)
        roles = scope.words.named(names) & {"plus_icon", "minus_icon"}
        if len(roles) == 1:
            return "pro" if "plus_icon" in roles else "con"
        if side := side_of(icon.get("alt", "")):
            return side
    return None


def _is_price_plan(scope: Scope, at: int, sign: str) -> bool:
    """Ticks and crosses under a price say what a plan includes, not what anyone thinks."""
    if sign in PLUS:
        return False
    before = scope.lines[max(at - 3, 0) : at]
    return any(scope.words.is_price(line.text) for line in before) or any(
        "offer" in scope.words.roles(block) for block, _ in islice(scope.sheet.around(at), 4)
    )
