"""A label on a line of its own, then lists, definitions, subheadings, paragraphs or lines."""

from collections.abc import Iterator
from itertools import takewhile

from lexmine.miner.headings import COLONS, bullet
from lexmine.miner.pages.layouts.section import ItemSection, Scope
from lexmine.miner.pages.rendered import HEADINGS, Line
from lexmine.miner.pages.tree import Element

_INTRODUCTION = 2
"""Lines that may stand between a label and its list."""
_SHORT = 60
_BOLD, _TEXT = 7, 8
_PARAGRAPHS = 12
"""More paragraphs than this under a label are a chapter."""


def find(scope: Scope) -> Iterator[ItemSection]:
    places = list(scope.labels)
    for at, limit in zip(places, [*places[1:], len(scope.lines)], strict=False):
        if at + 1 < limit and not _answers_previous(scope, at):
            box = next(span for _, span in scope.rendered.around(at) if at + 1 in span)
            lines = _governed(scope, at, range(at + 1, min(limit, box.stop)), box)
            yield scope.section(scope.labels[at], lines, at)


def _answers_previous(scope: Scope, at: int) -> bool:
    """Whether the label is the second of two in one row, so that what follows is not its alone."""
    if at - 1 not in scope.labels or not scope.labels[at].answers(scope.labels[at - 1]):
        return False
    return at + 1 not in next(span for _, span in scope.rendered.around(at) if at - 1 in span)


def _governed(scope: Scope, at: int, reach: range, box: range) -> list[int]:
    lines, label = scope.lines, scope.lines[at]
    if _is_mere_link(scope, at):
        return []
    rank = _rank(label)
    if rank < _BOLD and _has_subheadings([_rank(lines[n]) for n in reach[:2]], rank):
        return _subheadings(lines, list(takewhile(lambda n: _rank(lines[n]) > rank, reach)))
    run = list(takewhile(lambda n: not _is_heading(lines[n], label), reach))
    run = [n for n in run if lines[n].text not in ("•", "・")]  # a bullet in a cell of its own
    for skipped, first in enumerate(run[: _INTRODUCTION + 1]):
        if _listed(lines[first], label) and not lines[first].linked:
            return _list(lines, label, run[skipped:])
        if skipped and bullet(lines[first].text)[0] and lines[first - 1].text.endswith(COLONS):
            run = run[skipped:]
            break
        if bullet(lines[first].text)[0]:
            break
    if not run:
        return []
    if label.item is not None and label.item.tag == "li" and lines[run[0]].item is not label.item:
        styled = label.item.getprevious() is None and _is_styled(label.item)
        marked = styled or label.bold or label.text.endswith(COLONS)  # else a table of contents
        return list(takewhile(lambda n: marked and lines[n].item is not None, run))
    return _plain(scope, at, run, box)


def _is_mere_link(scope: Scope, at: int) -> bool:
    """Whether a label leads elsewhere, as in a menu, and does not unfold what follows it."""
    label = scope.lines[at]
    if not label.linked or label.bold:
        return False
    if label.item is not None or (at - 1 in scope.labels and scope.lines[at - 1].linked):
        return True
    return not (scope.labels[at].sure or (label.block.tag == "button" and " " in label.text))


def _is_styled(item: Element) -> bool:
    """Whether a list item has a class, and the next has another or none."""
    after = item.getnext()
    return after is not None and item.get("class") not in (None, after.get("class"))


def _list(lines: list[Line], label: Line, run: list[int]) -> list[int]:
    """The first list, and those after it that are of the same class."""
    first = _holder(lines[run[0]])

    def belongs(at: int) -> bool:
        if not _listed(lines[at], label):
            return False
        holder = _holder(lines[at])
        return holder.getparent() is not first.getparent() or holder.get("class") == first.get(
            "class"
        )

    return list(takewhile(belongs, run))


def _holder(line: Line) -> Element:
    return line.block if line.item is None else line.item.getparent()


def _plain(scope: Scope, at: int, run: list[int], box: range) -> list[int]:
    """Paragraphs, or lines that `<br>` parts."""
    lines, first = scope.lines, scope.lines[run[0]]
    if not first.bold:
        run = list(takewhile(lambda n: not lines[n].bold, run))
    boxed = box.start == at and run[-1] + 1 == box.stop and box != range(len(lines))
    answered = run[-1] + 1 in scope.labels and run[-1] + 1 in box
    if not boxed:
        run = list(takewhile(lambda n: _shape(lines[n]) == _shape(first), run))
    if not (answered or boxed or bullet(first.text)[0]):
        if len(run) > _PARAGRAPHS:
            run = run[:1]
        elif not _follows_paragraphs(scope, at, first):  # a long one is likely the text going on
            run = [run[0], *takewhile(lambda n: len(lines[n].text) < _SHORT, run[1:])]
    places: list[int | None] = []
    for n in run:
        if lines[n].gap or (n > run[0] and _starts_paragraph(scope, n, run[0])):
            places.append(None)
        places.append(n)
    texts = ["" if n is None else lines[n].text for n in places]
    count = scope.words.headings.extent(texts, closed=boxed or answered)
    return [n for n in places[:count] if n is not None]


def _follows_paragraphs(scope: Scope, at: int, first: Line) -> bool:
    """Whether the other side, just before, had several lines of the same kind."""
    label = next((n for n in range(at - 1, at - _PARAGRAPHS, -1) if n in scope.labels), at)
    return at - label > 2 and _shape(scope.lines[at - 1]) == _shape(first)


def _starts_paragraph(scope: Scope, at: int, first: int) -> bool:
    """Whether a line leaves the block in which the first item stood beside other lines."""
    block = scope.lines[first].block
    return scope.lines[at].block is not block and len(scope.rendered.spans[block]) > 1


def _has_subheadings(ranks: list[int], rank: int) -> bool:
    return ranks == [_BOLD, _TEXT] or any(rank < each < _BOLD for each in ranks)


def _subheadings(lines: list[Line], chapter: list[int]) -> list[int]:
    top = min((_rank(lines[n]) for n in chapter), default=0)
    return [n for n in chapter if _rank(lines[n]) == top]


def _rank(line: Line) -> int:
    """The level of a heading, below which come bold paragraphs and then all else."""
    if line.item is not None or not line.bold:
        return _TEXT
    return int(line.block.tag[1]) if line.block.tag in HEADINGS else _BOLD


def _is_heading(line: Line, label: Line) -> bool:
    return not _listed(line, label) and (line.block.tag in HEADINGS or line.block.tag == "dt")


def _listed(line: Line, label: Line) -> bool:
    """Whether a line is in a list that the label stands outside of, or above."""
    if line.item is None or line.item is label.item:
        return False
    return label.item is None or label.item in line.item.iterancestors()


def _shape(line: Line) -> tuple[str, bool]:
    return line.block.tag, line.linked
