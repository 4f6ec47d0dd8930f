"""The General Inquirer's spreadsheet (Stone et al. 1966): a row a sense, a column a category."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lexmine.crawler.files.tables import read_table
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import SIGNS, labelled

RARE = 20
"""A sense with under this percentage of a word's uses does not decide its polarity."""

_POLAR = dict(zip(("positiv", "negativ"), SIGNS, strict=True))
_OTHER = ("entry", "source", "othtags", "defined", "")


def _is_header(cells: list[str]) -> bool:
    return {"entry", *_POLAR} <= {cell.lower() for cell in cells}


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    header, rows = read_table(source.path, _is_header)
    if header is None:
        raise source.error("lacks the columns Entry, Positiv and Negativ")
    names = [name.lower() for name in header]

    def parse(row: list[str]) -> Iterator[ImportedTerm]:
        cells = dict(zip(names, row, strict=False))
        share = re.match(r"\| (\d{1,3})%", cells.get("defined", ""))
        rare = share is not None and int(share[1]) < RARE
        labels = [label for name, label in _POLAR.items() if cells.get(name) and not rare]
        filled = (name for name, cell in zip(header, row, strict=False) if cell)
        categories = tuple(name for name in filled if name.lower() not in (*_OTHER, *_POLAR))
        listed = labelled(cells.get("entry", "").partition("#")[0], labels)
        yield replace(listed, categories=categories)

    return source.each(rows, parse)


def recognises(source: LexiconFile) -> bool:
    return read_table(source.path, _is_header)[0] is not None


FORMAT = Format(read=read, recognises=recognises)
