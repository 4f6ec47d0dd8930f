"""Splits a document's plain text into the stretches that are mined, and says as what."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate

from lexmine.configs.cues import load_cues
from lexmine.configs.pack import Pack
from lexmine.core.records import DocumentKind, Passage
from lexmine.core.sentences import sentence_ends
from lexmine.core.tokens import fold
from lexmine.miner.boilerplate import without_boilerplate
from lexmine.miner.cue_phrases import cue_phrases
from lexmine.miner.headings import (
    COLONS,
    PLUS,
    TICKS,
    Headings,
    Mark,
    bullet,
    headings,
    side_of,
    signed_runs,
    whole,
    wordy,
)

_NEAR = 2000
"""The most characters between two labels that answer each other."""
_LABEL_LINE = 45
_SIGNED_LINE = re.compile(rf"\n[ \t]*[(\[]?[{PLUS}{TICKS}]")
_VISIBLE = re.compile(r"\S")

_Labelled = tuple[int, Passage]
"""Where a label begins, and the passage that it governs."""


def passages(text: str, kind: DocumentKind, pack: Pack) -> list[Passage]:
    """Passages in order. Labels, and whatever a site has added to the text, belong to none."""
    found: list[Passage] = []
    for start, end in without_boilerplate(text, pack):
        part = text[start:end]
        done = 0
        for label, passage in _labelled(part, pack):
            if label >= done:
                found += _trimmed(text, Passage(kind, start + done, start + label))
                moved = replace(passage, start=start + passage.start, end=start + passage.end)
                found += _trimmed(text, moved)
                done = passage.end
        found += _trimmed(text, Passage(kind, start + done, end))
    return found


def says_nothing(item: str, pack: Pack) -> bool:
    """Whether a pro or con only says that there is none, as "N/A" and "no complaints" do."""
    if len(item) > 100:
        return False
    nothing, harmless = _nothing(pack.folder)
    text = fold(item)
    return not wordy(text) or bool(nothing.search(text) and not wordy(harmless.sub(" ", text)))


@cache
def _nothing(folder: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    cues = load_cues(folder)
    return whole(cues.nothing), whole(cues.nothing + cues.fillers)


def _trimmed(text: str, passage: Passage) -> list[Passage]:
    """The passage without white space at its ends, unless nothing else is left."""
    start, end = passage.start, passage.end
    if start < end and not text[start].isspace() and not text[end - 1].isspace():
        return [passage]
    if not (first := _VISIBLE.search(text, start, end)):
        return []
    return [replace(passage, start=first.start(), end=start + len(text[start:end].rstrip()))]


def _labelled(text: str, pack: Pack) -> list[_Labelled]:
    """In order. Where two overlap, the first counts."""
    labels = headings(pack.folder)
    marks = list(labels.marks(text))
    found = cue_phrases(pack).clauses(text)
    if "\n" in text:
        alone = list(_label_lines(text, labels))
        if len(alone) > 1 or (alone and alone[0].heading.sure):  # else it is a title: "Great"
            marks += alone
        if text[0] in PLUS + TICKS or _SIGNED_LINE.search(text):
            found += _signed(text)
    if marks:
        sections = list(_sections(text, _answered(marks), labels))
        found = sections + _outside(found, sections)
    return sorted(found, key=lambda each: each[0]) if found else found


def _label_lines(text: str, labels: Headings) -> Iterator[Mark]:
    """Labels that have a line to themselves, and so need no colon."""
    start = 0
    for line in text.split("\n"):
        if 0 < len(line) < _LABEL_LINE:
            heading = labels.alone(line)
            if heading and (wordy(line) or line.rstrip().endswith(COLONS)):
                yield Mark(heading, start, start + len(line))
        start += len(line) + 1


def _answered(marks: list[Mark]) -> list[Mark]:
    """The labels that are sure or have a partner, in order."""
    ordered: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if not ordered or mark.start >= ordered[-1].end:
            ordered.append(mark)
    return [
        mark
        for at, mark in enumerate(ordered)
        if mark.heading.sure
        or any(
            mark.heading.answers(other.heading) and abs(mark.start - other.start) < _NEAR
            for other in ordered[max(at - 3, 0) : at + 4]
        )
    ]


def _sections(text: str, marks: list[Mark], labels: Headings) -> Iterator[_Labelled]:
    for mark, after in zip(marks, [*marks[1:], None], strict=False):
        limit = after.start if after else len(text)
        first, *lines = text[mark.end : limit].split("\n")
        end = mark.end + len(first)
        closed = after is not None and mark.heading.answers(after.heading)
        if wordy(first):
            stop = labels.close(text, mark.end, end)
            if len(marks) == 1 and (ends := sentence_ends(text[mark.end : stop])):
                stop = mark.end + ends[0]  # a lone label is an aside within running text
            listed = bullet(next(filter(str.strip, lines), ""))[0]
            if stop < end or not (closed or listed):
                end, lines = stop, []
        count = labels.extent([line.strip() for line in lines], closed=closed)
        end += sum(len(line) + 1 for line in lines[:count])
        if count == 1:
            end = labels.close(text, end - len(lines[0]), end)
        cue = "inline" if wordy(first) else "heading"
        yield mark.start, Passage(mark.heading.side, mark.end, end, cue)


def _signed(text: str) -> Iterator[_Labelled]:
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    filled = [at for at, line in enumerate(lines) if wordy(line)]
    bullets = [bullet(lines[at]) for at in filled]
    for run in signed_runs([sign for sign, _ in bullets]):
        for n in run:
            (sign, width), at = bullets[n], filled[n]
            if side := side_of(sign):
                yield starts[at], Passage(side, starts[at] + width, starts[at + 1] - 1, "sign")


def _outside(found: list[_Labelled], sections: list[_Labelled]) -> list[_Labelled]:
    """Those that overlap no section."""
    starts = [label for label, _ in sections]
    return [
        (label, passage)
        for label, passage in found
        if not (at := bisect_left(starts, passage.end)) or sections[at - 1][1].end <= label
    ]
