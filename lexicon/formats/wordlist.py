"""A term a line: all of one polarity, as in the lists of Hu & Liu (2004), or under headings."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from lexmine.configs.lexicons import Orientation, names, orientation_of
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import SIGNS, labelled, oriented, with_wildcard

_COMMENT = re.compile(r"[;#](?:$|[\s;#])")
"""So that ;) and #fail are terms."""
_FRAMED = re.compile(r"[\[#%=*/-].*\w.*|.*\w:")
_SECOND_COLUMN = re.compile(r'[\w"] *[\t,;|:]| [-+]?\d')
_FRAME = ";#%=*/-[]: \t"

Line = tuple[int, str]


def _blocks(lines: list[Line]) -> list[tuple[list[str], list[Line]]]:
    """Each run of terms, after the comments and headings that stand above it."""
    bare = bool(lines) and _is_label(lines[0][1])  # headings such as POSITIVE, with no mark
    bare = bare and {orientation_of(line) for _, line in lines if _is_label(line)} >= set(SIGNS)

    def is_comment(numbered: Line) -> bool:
        line = numbered[1]
        if line.isalpha():
            return bare and _is_label(line)
        heading = (
            _FRAMED.fullmatch(line[:200]) and len(line) > 3 and orientation_of(line.strip(_FRAME))
        )
        return bool(_COMMENT.match(line) or heading or (bare and _is_label(line)))

    blocks: list[tuple[list[str], list[Line]]] = []
    comments: list[str] = []
    for commented, run in groupby(lines, is_comment):
        if commented:
            comments = [line for _, line in run if line.strip(_FRAME)]
        else:
            blocks.append((comments, list(run)))
    if blocks and blocks[0][1][0][1].lower() in names().columns["term"]:
        del blocks[0][1][0]
    return blocks


def _is_label(line: str) -> bool:
    return len(line) > 3 and any(line.lower() in words for words in names().labels.values())


def recognises(source: LexiconFile) -> bool:
    first = [line for _, run in _blocks([*islice(source.lines(), 500)]) for _, line in run][:100]
    return 2 * sum(bool(_SECOND_COLUMN.search(line)) for line in first) < len(first)


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    """With headings of both sides, each section has its own. Otherwise the list has one."""
    blocks = _blocks([*source.lines()])
    sides = [_side(comments) for comments, _ in blocks]
    if set(SIGNS) <= set(sides):
        source.notes.append("each section took the polarity of its heading")
        return _sections(source, blocks)
    named = {side for side in (*sides[:1], orientation_of(source.path.stem)) if side in SIGNS}
    side = source.options.polarity or (named.pop() if len(named) == 1 else None)
    if side is None:
        raise source.error(
            "is a list of terms with no scores. Give --polarity positive or --polarity negative"
        )
    if any(other not in (None, side) for other in sides[1:]):
        return _sections(source, [([side], blocks[0][1]), *blocks[1:]])
    source.notes.append(f"all terms were taken as {side}")
    lines = (line for _, run in blocks for line in run)
    return source.each(lines, lambda line: [with_wildcard(oriented(line, side))])


def _side(comments: list[str]) -> Orientation | None:
    """What the first comment says or else the last, if it is short enough for a heading."""
    short = [line for line in comments[-1:] if len(line.split()) <= 4]
    found = (orientation_of(line.strip(_FRAME)) for line in comments[:1] + short)
    return next(filter(None, found), None)


def _sections(
    source: LexiconFile, blocks: list[tuple[list[str], list[Line]]]
) -> Iterator[ImportedTerm]:
    """A one-word heading of no side is a category, and ends the section unless it is deeper."""
    side: Orientation | None = None
    categories: list[str] = []
    depth = 0
    for comments, lines in blocks:
        last = "".join(comments[-1:])
        marks, title = len(last) - len(last.lstrip("#")), last.strip(_FRAME)
        if said := _side(comments):
            side, depth, categories = said, marks, []
        elif len(title.split()) == 1:
            side, categories = side if marks > depth else None, [title]
        yield from source.each(lines, partial(_term, side, categories))


def _term(side: Orientation | None, categories: list[str], line: str) -> list[ImportedTerm]:
    if not (side or categories):
        raise ValueError(f"{line!r} stands under no heading")
    listed = oriented(line, side) if side else labelled(line, [])
    return [with_wildcard(replace(listed, categories=tuple(categories)))]


FORMAT = Format(read=read, recognises=recognises)
