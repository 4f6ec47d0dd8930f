"""A label and its items on one line: "Pros: light, cheap. Cons: loud"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from lexmine.miner.headings import Mark, bullet, wordy
from lexmine.miner.pages.layouts.section import ItemSection, Scope
from lexmine.miner.pages.rendered import Line

_SHORT = 40
_APART = re.compile(r" ?[·•|–—] ?| ")


def find(scope: Scope) -> Iterator[ItemSection]:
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
                more = scope.section(
                    mark.heading, _continued(scope, at) if last and end == limit else ()
                )
                cut = (mark.start, end)
                yield ItemSection(mark.heading, [item, *more.items], [at, *more.lines], cut=cut)


def _set_apart(scope: Scope, line: Line) -> list[Mark]:
    """A label with no colon, in an element of its own at the start of the line."""
    heading = scope.words.headings.exact(line.lead) if wordy(line.lead) and not line.bold else None
    apart = heading and line.text.startswith(line.lead) and _APART.match(line.text, len(line.lead))
    if heading and apart and not (apart[0] == " " and line.text[apart.end()].islower()):
        return [Mark(replace(heading, sure=False), 0, apart.end())]
    return []


def _continued(scope: Scope, at: int) -> Iterator[int]:
    """The lines that follow in the same block, while they are bulleted or short."""
    headings = scope.words.headings

    def goes_on(n: int) -> bool:
        line = scope.lines[n]
        if line.block is not scope.lines[at].block or n in scope.labels:
            return False
        short = len(line.text) < _SHORT and line.text[-1] not in ".!:】" and not line.gap
        plain = short and line.text[0] != "【" and not headings.closer.match(line.text)
        return (plain or bool(bullet(line.text)[0])) and not any(headings.marks(line.text))

    return takewhile(goes_on, range(at + 1, len(scope.lines)))
