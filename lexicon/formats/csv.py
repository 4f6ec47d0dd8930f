"""Comma-separated values: the TSV's columns, and the three by which R's tidytext joins."""

from io import StringIO

from lexmine.lexicon.formats import records, table
from lexmine.lexicon.formats.base import Export, Format, rounded
from lexmine.lexicon.formats.tsv import write_rows


def write(export: Export) -> str:
    names = records.header(export)
    place = names.index("kind")
    names[place:place] = ("word", "sentiment", "value")
    rows: list[list[object]] = [[*names]]
    for entry, row in zip(export.entries, records.rows(export), strict=True):
        row |= {"word": entry.term, "sentiment": export.sign(entry) or "neutral"}
        row["value"] = rounded(export.value(entry), 4)
        rows.append([row[name] for name in names])
    write_rows(rows, out := StringIO(), ",")
    return out.getvalue()


FORMAT = Format(read=table.read, write=write, suffixes=(".csv",))
