"""LIWC dictionaries: numbered categories between two `%` lines, then terms with their numbers.

LIWC-22's .dicx is a table instead: `DicTerm`, and an X in the column of each category.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, takewhile

from lexmine.crawler.files.tables import read_table
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import patterns
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.columns import ticked
from lexmine.lexicon.formats.source import LexiconFile

# `<of>131/125` and `(02 134)125/464` give the first code next to certain words, else the second.
_CONDITION = re.compile(r"(?:<[^<>]*>|\([^()]*\))\s*\d+/?")
_CONTEXT = re.compile(r"(?:^|\s)\(\w[^()]*\)(?:\s|$)")


def recognises(source: LexiconFile) -> bool:
    return _is_table(source) or any(line == "%" for _, line in islice(source.lines(), 20))


def _is_table(source: LexiconFile) -> bool:
    return re.search(r"(?i)\bdicterm\b", source.text[:5000]) is not None


def _read_table(source: LexiconFile) -> Iterator[ImportedTerm]:
    header, rows = read_table(source.path, lambda cells: "dicterm" in map(str.lower, cells))
    if header is None:
        raise source.error("has no header with DicTerm and categories")
    place = [name.lower() for name in header].index("dicterm")

    def parse(cells: list[str]) -> Iterator[ImportedTerm]:
        term = "".join(cells[place : place + 1])
        pairs = enumerate(zip(header, cells, strict=False))
        yield _term(term, (name for at, (name, cell) in pairs if at != place and ticked(cell)))

    return source.each(rows, parse)


def _term(pattern: str, categories: Iterable[str]) -> ImportedTerm:
    if _CONTEXT.search(pattern):
        raise ValueError(f"{pattern!r} counts only next to other words")
    return patterns.imported(pattern, categories, "*")


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    if _is_table(source):
        return _read_table(source)
    lines = source.lines()
    if not any(line == "%" for _, line in lines):
        raise source.error("has no line with a % alone, which starts a LIWC dictionary")
    names = dict(source.each(takewhile(lambda line: line[1] != "%", lines), _category))

    def parse(line: str) -> Iterator[ImportedTerm]:
        term, *rest = re.split(r"\t" if "\t" in line else r" (?=[\d<(])", line, maxsplit=1)
        if not rest:
            raise ValueError(f"{term!r} has no category")
        codes = _CONDITION.sub(" ", rest[0]).replace(",", " ").split()
        if unknown := [code for code in codes if code.lstrip("0") not in names]:
            raise ValueError(f"{unknown[0]!r} is not the number of a category")
        yield _term(term, (names[code.lstrip("0")] for code in codes))

    return source.each(lines, parse)


def _category(line: str) -> Iterator[tuple[str, str]]:
    code, *name = line.split()
    if not (code.isdecimal() and name):
        raise ValueError("a category needs a number and a name")
    yield code.lstrip("0"), " ".join(name)


def write(export: Export) -> str:
    codes = {"positive": 1, "negative": 2}
    terms = []
    for entry in export.entries:
        own = (
            codes.setdefault(name, len(codes) + 1) for name in patterns.categories(entry, export)
        )
        terms.append("\t".join([patterns.spelling(entry), *map(str, own)]))
    return "\n".join(["%", *(f"{code}\t{name}" for name, code in codes.items()), "%", *terms, ""])


FORMAT = Format(
    read=read,
    recognises=recognises,
    write=write,
    suffixes=(".dic",),
    refuses=partial(patterns.refuses, marks="*$"),  # $ ends a word in the liwc package's trie
    score=None,
    extra="categories",
)
