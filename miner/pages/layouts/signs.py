"""Lines led by plus and minus signs, or by ticks and crosses, as characters or as icons."""

from collections.abc import Iterator
from itertools import islice, takewhile

from lexmine.miner.headings import PLUS, SIDES, Heading, Side, bullet, side_of, signed_runs
from lexmine.miner.pages.layouts.section import ItemSection, Scope
from lexmine.miner.pages.rendered import HEADINGS, Line
from lexmine.miner.pages.tree import Element

_ICONS = ("i", "span", "img", "svg", "use")
_NAMES = ("class", "src", "href", "xlink:href", "data-icon", "alt", "aria-label")


def find(scope: Scope) -> Iterator[ItemSection]:
    signs = [_sign(scope, at, line) for at, line in enumerate(scope.lines)]
    for run in signed_runs(signs):
        legend = len(run) == 2 and all(len(scope.lines[at].text.split()) <= 2 for at in run)
        in_review = scope.rendered.root.getparent() is not None
        if (in_review or not legend) and not _lists_features(scope, run[0], signs[run[0]]):
            for side in SIDES:
                yield scope.section(Heading(side), (at for at in run if side_of(signs[at]) == side))


def _sign(scope: Scope, at: int, line: Line) -> str:
    if line.linked or line.block.tag == "pre" or line.text[-1] in "?？":
        return ""
    if sign := bullet(line.text)[0]:
        return sign
    if at and len(before := scope.lines[at - 1].text) <= 2 and side_of(before[0]):
        row = next(span for _, span in scope.rendered.around(at) if at - 1 in span)
        return bullet(before)[0] if len(row) == 2 else ""  # the sign has a cell of its own
    if line.item is not None and scope.rendered.spans[line.item].start == at:
        return {"pro": "✓", "con": "✗", None: ""}[_icon(scope, line.item)]
    return ""


def _icon(scope: Scope, item: Element) -> Side | None:
    """From the icon that leads a list item, or from the class that draws one."""
    names = [item.get("class", ""), item.getparent().get("class", "")]
    if not (item.text or "").strip():
        for icon in takewhile(_is_blank, islice(item.iter(*_ICONS), 3)):
            names.insert(
                0, " ".join(icon.get(name, "")[-60:].rpartition("/")[2] for name in _NAMES)
            )
    for name in names:
        if len(roles := scope.words.named(name) & {"plus_icon", "minus_icon"}) == 1:
            return "pro" if "plus_icon" in roles else "con"
    return None


def _is_blank(icon: Element) -> bool:
    return not (icon.text or "").strip()


def _lists_features(scope: Scope, at: int, sign: str) -> bool:
    """Signs under an offer or a price, or in a matrix, say what a product has: no opinion."""
    before = scope.lines[max(at - 3, 0) : at]
    if at and before[-1].block.tag in HEADINGS and scope.words.headings.sells(before[-1].text):
        return True
    if sign in PLUS:
        return False
    if (cell := scope.lines[at].block).tag == "td" and len(cell.getparent()) > 2:
        return True
    return any(scope.words.is_price(line.text) for line in before) or any(
        "offer" in scope.words.roles(block) for block, _ in islice(scope.rendered.around(at), 4)
    )
