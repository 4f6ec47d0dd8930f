"""Tab-separated values, one term a row."""

import csv
from collections.abc import Iterable
from dataclasses import fields
from io import StringIO
from typing import TextIO

from lexmine.core.records import Entry
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.cells import inert


def write(entries: Iterable[Entry], out: TextIO) -> None:
    """A header, then one row for each entry, in order."""
    names = [field.name for field in fields(Entry)]
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow(names)
    for entry in entries:
        cells = (getattr(entry, name) for name in names)
        writer.writerow(inert(c) if isinstance(c, str) else round(c, 4) if c else c for c in cells)


def _write(export: Export) -> str:
    write(export.entries, out := StringIO())
    return out.getvalue()


FORMAT = Format(write=_write, suffixes=(".tsv",))
