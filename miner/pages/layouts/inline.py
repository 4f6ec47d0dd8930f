"""A label and its items on one line: "Pros: light, cheap. Cons: loud"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from lexmine.miner.headings import Mark, bullet, wordy
from lexmine.miner.pages.layouts.section import Scope, Section
from lexmine.miner.pages.sheet import Line


def find(scope: Scope) -> Iterator[Section]:
    for at, line in enumerate(scope.lines):
        if line.linked or at in scope.labels or line.block.tag == "pre":
            continue
        marks = list(scope.words.headings.marks(line.text)) or _set_apart(scope, line)
        for number, mark in enumerate(marks, 1):
            last = number == len(marks)
            start = mark.end + bullet(line.text[mark.end :])[1]
            limit = len(line.text) if last else marks[number].start
            end = scope.words.headings.close(line.text, start, limit)
            if wordy(item := line.text[start:end].strip()):
                more = scope.section(mark.heading, _continued(scope, at) if last else ())
                cut = (mark.start, end)
                yield Section(mark.heading, [item, *more.items], [at, *more.lines], cut=cut)


def _set_apart(scope: Scope, line: Line) -> list[Mark]:
    """A label with no colon, in an element of its own at the start of the line."""
    if line.bold or not line.text.startswith(line.lead + " ") or not wordy(line.lead):
        return []
    heading = scope.words.headings.exact(line.lead)
    if heading is None or line.text[len(line.lead) + 1].islower():
        return []
    return [Mark(replace(heading, sure=False), 0, len(line.lead))]


def _continued(scope: Scope, at: int) -> Iterator[int]:
    """The bulleted lines that follow in the same block."""

    def goes_on(n: int) -> bool:
        line = scope.lines[n]
        unlabelled = n not in scope.labels and not any(scope.words.headings.marks(line.text))
        return line.block is scope.lines[at].block and bool(bullet(line.text)[0]) and unlabelled

    return takewhile(goes_on, range(at + 1, len(scope.lines)))
