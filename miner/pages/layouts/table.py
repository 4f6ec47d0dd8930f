"""Tables whose columns or rows are labelled."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from lexmine.miner.headings import wordy
from lexmine.miner.pages.layouts.section import ItemSection, Scope
from lexmine.miner.pages.tree import Element

_WIDEST = 50
_CELLS = ("td", "th")
_Place = tuple[Element, int, int]
"""A cell, its first column, and the column after its last."""


def find(scope: Scope) -> Iterator[ItemSection]:
    rows: dict[Element, dict[Element, int]] = defaultdict(dict)
    for at in scope.labels:
        for block, span in scope.rendered.around(at):
            if len(span) > 1:
                break
            if block.tag in _CELLS and block is not scope.rendered.root:
                rows[block.getparent()][block] = at
    for row, labels in rows.items():
        cells = [
            cell for cell in row if (cell.tag in _CELLS and _words(scope, cell)) or cell in labels
        ]
        beside = any(a in labels and b in labels for a, b in pairwise(cells))
        if beside or cells[-1] in labels or all(cell.tag == "th" for cell in cells):
            yield from _by_column(scope, row, labels, rows)
        else:
            yield from _by_row(scope, cells, labels)


def _words(scope: Scope, cell: Element) -> list[int]:
    return [at for at in scope.rendered.spans.get(cell, ()) if wordy(scope.lines[at].text)]


def _by_row(
    scope: Scope, cells: list[Element], labels: dict[Element, int]
) -> Iterator[ItemSection]:
    lines: list[int] = []
    for cell in reversed(cells):
        if cell in labels:
            yield scope.section(scope.labels[labels[cell]], lines, labels[cell])
            lines = []
        else:
            lines = _words(scope, cell) + lines


def _by_column(
    scope: Scope,
    head: Element,
    labels: dict[Element, int],
    heads: dict[Element, dict[Element, int]],
) -> Iterator[ItemSection]:
    grid = _grid(head)
    titles = next(grid)[1]
    named = [cell for cell, _, _ in titles if cell in scope.rendered.spans]
    lines: dict[Element, list[int]] = {cell: [] for cell in labels}
    for row, places in grid:
        if row in heads or (
            len(places) == 1 and places[0][1] == 0 and places[0][2] >= titles[-1][2]
        ):
            break
        filled = [cell for cell, _, _ in places if _words(scope, cell)]
        width = places[-1][2] if places else 0
        if width > titles[-1][2] and len(filled) == len(named):  # icons have cells of their own
            pairs = list(zip(named, filled, strict=True))
        else:
            scale = max(width / titles[-1][2], 1)
            pairs = [
                (title, cell)
                for cell, column, _ in places
                for title, start, end in titles
                if start <= column / scale < end
            ]
        for title, cell in pairs:
            if title in lines:
                lines[title] += _words(scope, cell)
    for cell, at in labels.items():
        yield scope.section(scope.labels[at], lines[cell], at)


def _grid(row: Element) -> Iterator[tuple[Element, list[_Place]]]:
    """This row and those below it, with the columns of their cells."""
    covered: dict[int, int] = {}
    for number, each in enumerate(_downwards(row)):
        places, column = [], 0
        for cell in each.iterchildren(*_CELLS):
            while covered.get(column, 0) > number:
                column += 1
            end = column + _number(cell, "colspan")
            covered |= dict.fromkeys(range(column, end), number + _number(cell, "rowspan"))
            places.append((cell, column, end))
            column = end
        yield each, places


def _downwards(row: Element) -> Iterator[Element]:
    yield row
    yield from row.itersiblings("tr")
    if (group := row.getparent()) is not None and group.tag in ("thead", "tbody"):
        for later in group.itersiblings("tbody", "tr"):
            yield from later.iterchildren("tr") if later.tag == "tbody" else [later]


def _number(cell: Element, name: str) -> int:
    value = cell.get(name, "").strip()
    return min(max(int(value[:4]), 1), _WIDEST) if value.isdecimal() else 1
