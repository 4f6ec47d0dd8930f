"""Comma-separated values: the TSV's columns, then the three by which R's tidytext joins."""

from io import StringIO

from lexmine.lexicon.formats import records, table
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.tsv import write_rows


def write(export: Export) -> str:
    rows = (
        [*records.cells(e), e.term, export.sign(e) or "neutral", round(export.value(e), 4) + 0.0]
        for e in export.entries
    )
    write_rows([(*records.NAMES, "word", "sentiment", "value"), *rows], out := StringIO(), ",")
    return out.getvalue()


FORMAT = Format(read=table.read, write=write, suffixes=(".csv",))
