"""Whole entries as rows of cells, for lexmine's own tables and JSON Lines."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from operator import attrgetter

import msgspec

from lexmine.core.records import Entry
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import Row
from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats.base import Export, rounded
from lexmine.lexicon.formats.cells import plain
from lexmine.lexicon.formats.language import Language
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import number, term_of

NAMES = (*(field.name for field in fields(Entry)[:-1]), "source", "categories", "kind")
NEEDED = {"term", "decision", "polarity", "weight"}
"""A table with these columns is an export, perhaps with others deleted."""

_TEXTS = ("term", "lemma", "pos", "decision", "origin", "source", "categories", "kind")
_DEFAULTS = {"lemma": "", "pos": "", "count": 0, "subjectivity": 1.0, "origin": "import"}
_values = attrgetter(*NAMES[:-3])


def cells(entry: Entry) -> list[object]:
    """One for each of `NAMES`, with fractions rounded."""
    row = [rounded(cell, 4) if type(cell) is float else cell for cell in _values(entry)]
    row += (entry.source, "|".join(entry.categories)) if isinstance(entry, FileEntry) else ("", "")
    return [*row, entry.kind]


def rows(export: Export) -> Iterator[dict[str, object]]:
    """Each entry's cells by name, and then the export's language and any note."""
    language = Language.of(export.pack)
    for place, entry in enumerate(export.entries):
        row = dict(zip(NAMES, cells(entry), strict=True)) | language.columns(first=not place)
        yield row | {"note": export.notes.get(entry.term, "")} if export.notes else row


def header(export: Export) -> list[str]:
    return [*NAMES, *Language.of(export.pack).columns(first=True), *["note"] * bool(export.notes)]


def parse(record: Mapping[str, object]) -> FileEntry:
    entry = msgspec.convert(_DEFAULTS | dict(record), FileEntry, strict=False)
    if not (abs(entry.polarity) <= 1 and abs(entry.weight) <= 1):
        raise ValueError("polarity and weight must be from -1 to 1")
    term = term_of(entry.term)
    return entry if term == entry.term else replace(entry, term=term)


def read_rows(
    source: LexiconFile, header: Sequence[str], rows: Iterable[Row]
) -> Iterator[FileEntry]:
    names = [fold(name) for name in header]

    def parse_row(row: list[str]) -> Iterator[FileEntry]:
        filled = dict(zip(names, row, strict=False))
        source.language.note(filled.get("lang", ""), filled.get("pack", ""))
        given = {name: plain(cell) for name, cell in filled.items() if cell and name in NAMES}
        record: dict[str, object] = {n: c if n in _TEXTS else number(c) for n, c in given.items()}
        record |= {
            name: given[name].lower() for name in ("decision", "origin", "kind") if name in given
        }
        yield parse(
            record | {"categories": [*filter(None, given.get("categories", "").split("|"))]}
        )

    return source.each(rows, parse_row)
