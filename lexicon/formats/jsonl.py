"""JSON Lines: an object for each term, with its evidence and, on request, its examples."""

from collections.abc import Iterator

import msgspec

from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats import records
from lexmine.lexicon.formats.base import Export, Format


def parse(line: str) -> Iterator[FileEntry]:
    yield records.parse(msgspec.json.decode(line, type=dict[str, object]))


def _record(entry: FileEntry, export: Export) -> dict[str, object]:
    record = dict(zip(records.NAMES, records.cells(entry), strict=True))
    record |= {"categories": entry.categories, "evidence": msgspec.Raw(export.evidence(entry.term))}
    if export.examples:
        record["examples"] = export.examples(entry.term)
    return record


def write(export: Export) -> bytes:
    return msgspec.json.Encoder().encode_lines(_record(entry, export) for entry in export.entries)


FORMAT = Format(
    read=lambda source: source.each(source.lines(), parse),
    recognises=lambda source: source.mostly(r'\{\s*"'),
    write=write,
    suffixes=(".jsonl", ".ndjson"),
)
