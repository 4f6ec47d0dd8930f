"""WordStat's .cat dictionaries: categories nested by indentation, then terms as in `GOOD (1)`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import patterns
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.source import LexiconFile

MAX_DEPTH = 20

_WEIGHT = re.compile(r" ?\(\d+(?:[.,]\d+)?\)$")


def recognises(source: LexiconFile) -> bool:
    indented = re.search(r"(?m)^[\t ]+[^\s-][^\t\n]{0,200} \(1\)$", source.text[:5000])
    return source.path.suffix.lower() == ".cat" or indented is not None


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    return source.each(_terms(source), _parse)


def _terms(source: LexiconFile) -> Iterator[tuple[int, tuple[str, list[str]]]]:
    """A line is a category if the next is indented further."""
    lines = [
        (number, len(line) - len(line.lstrip()), line.strip())
        for number, line in enumerate(source.text.split("\n"), 1)
        if line.strip()
    ]
    above: list[tuple[int, str]] = []
    for (number, indent, text), (_, following, _) in pairwise([*lines, (0, 0, "")]):
        above = [category for category in above if category[0] < indent]
        if len(above) > MAX_DEPTH:
            raise source.error(f"has more than {MAX_DEPTH} levels")
        if following > indent:
            above.append((indent, text.lower()))
        elif above or _WEIGHT.search(text):
            yield number, (_WEIGHT.sub("", text), [name for _, name in above])


def _parse(listed: tuple[str, list[str]]) -> Iterator[ImportedTerm]:
    term, categories = listed
    if term.startswith("@") and "[" in term:
        raise ValueError(f"{term!r} is a rule, and no term")
    if not categories:
        raise ValueError(f"{term!r} has no category")
    yield patterns.imported(term, categories, "*?")


FORMAT = Format(read=read, recognises=recognises)
