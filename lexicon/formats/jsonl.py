"""JSON Lines: an object for each term, with its evidence and, on request, its examples."""

from collections.abc import Iterator

import msgspec

from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats import records
from lexmine.lexicon.formats.base import Export, Format
from lexmine.lexicon.formats.source import LexiconFile


def read(source: LexiconFile) -> Iterator[FileEntry]:
    def parse(line: str) -> Iterator[FileEntry]:
        record = msgspec.json.decode(line, type=dict[str, object])
        source.language.note(str(record.get("lang") or ""), str(record.get("pack") or ""))
        yield records.parse(record)

    return source.each(source.lines(), parse)


def _records(export: Export) -> Iterator[dict[str, object]]:
    for entry, record in zip(export.entries, records.rows(export), strict=True):
        record["categories"] = entry.categories
        record["evidence"] = msgspec.Raw(export.evidence(entry.term))
        if export.examples:
            record["examples"] = [*export.examples(entry.term)]
        yield record


def write(export: Export) -> bytes:
    return msgspec.json.Encoder().encode_lines(_records(export))


FORMAT = Format(
    read=read,
    recognises=lambda source: source.mostly(r'\{\s*"'),
    write=write,
    suffixes=(".jsonl", ".ndjson"),
)
