"""Two labels side by side, as tabs or the head of a grid, and then their lists or rows."""

from collections.abc import Iterator
from itertools import islice

from lexmine.miner.pages.layouts.section import ItemSection, Scope
from lexmine.miner.pages.tree import Element

_MOST_ROWS = 100


def find(scope: Scope) -> Iterator[ItemSection]:
    for at, heading in scope.labels.items():
        other = scope.labels.get(at + 1)
        if other and heading.answers(other) and at + 2 < len(scope.lines):
            left, right = _split(scope, at)
            if left and right:
                yield scope.section(heading, left, at)
                yield scope.section(other, right, at + 1)


def _split(scope: Scope, at: int) -> tuple[list[int], list[int]]:
    """The lines under the left label and under the right."""
    spans = scope.rendered.spans
    box, head = next(each for each in scope.rendered.around(at) if at + 1 in each[1])
    if cells := _grid(scope, at, box):
        return _sides(scope, cells)
    if len(head) > 2 and (scope.lines[at + 2].item is None or scope.lines[at].linked):
        return [], []  # nothing marks the labels as a row of their own
    parts = [block for block, span in scope.rendered.around(at + 2) if span.start == at + 2]
    if not parts or parts[-1].tag in ("tbody", "td", "th", "tr"):
        return [], []
    rows = [parts[-1], *filter(spans.__contains__, islice(parts[-1].itersiblings(), _MOST_ROWS))]
    if scope.lines[at + 2].item is not None and len(rows) > 1 and _holds_one_list(rows[0]):
        return _sides(scope, rows[:2] if _holds_one_list(rows[1]) else [])
    if scope.lines[at].linked and rows[0].tag == "ul":
        return [], []  # two buttons, above a list that is neither's
    return _sides(scope, [cell for row in _rows(scope, rows) for cell in row])


def _sides(scope: Scope, cells: list[Element]) -> tuple[list[int], list[int]]:
    """The lines of cells that stand left and right by turns."""
    spans = scope.rendered.spans
    left, right = ([n for cell in cells[side::2] for n in spans.get(cell, ())] for side in (0, 1))
    return left, right


def _grid(scope: Scope, at: int, box: Element) -> list[Element]:
    """The cells after the labels, in a box that a style sheet alone breaks into rows."""
    spans = scope.rendered.spans
    if [spans.get(cell) for cell in box[:2]] != [range(at, at + 1), range(at + 1, at + 2)]:
        return []
    two_boxes = len(box) == 4 and box[2].tag == box[3].tag == "div"
    return list(box[2:]) if two_boxes or "grid" in box.get("class", "") else []


def _holds_one_list(block: Element) -> bool:
    return len(list(block.iter("ul", "ol"))) == 1


def _rows(scope: Scope, rows: list[Element]) -> list[list[Element]]:
    """The leading rows that have two cells, inside any wrappers."""
    inner = [child for child in rows[0] if child in scope.rendered.spans]
    if len(inner) == 1:
        return _rows(scope, inner)
    found = []
    for row in rows:
        if len(row) != 2 or row.get("class") != rows[0].get("class") or row.tag != rows[0].tag:
            break
        found.append(list(row))
    return found
