"""MPQA's subjectivity clues (Wilson, Wiebe & Hoffmann 2005): `key=value` fields, a word a line."""

from collections.abc import Iterator

from lexmine.configs.lexicons import orientation_of
from lexmine.db.exports import FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import PHRASES, UNSIGNED, Export, Format
from lexmine.lexicon.formats.values import oriented

WEAK = 0.5
TAGS = {"adjective": "adj", "adverb": "adverb", "noun": "noun", "verb": "verb"}


def parse(line: str) -> Iterator[ImportedTerm]:
    """Every clue is subjective, so a neutral one is ambiguous."""
    fields = dict(field.partition("=")[::2] for field in line.split())
    label = fields.get("priorpolarity", "").removeprefix("weak").removeprefix("strong")
    if not (sense := orientation_of(label)):
        raise ValueError("priorpolarity must be positive, negative, neutral or both")
    yield oriented(
        fields.get("word1", ""),
        "ambiguous" if sense == "objective" else sense,
        fields.get("pos1", ""),
        WEAK if fields.get("type") == "weaksubj" else 1.0,
    )


def refuses(entry: FileEntry, export: Export) -> str | None:
    if " " in entry.term:
        return PHRASES
    return None if export.sign(entry) or entry.decision == "ambiguous" else UNSIGNED


def _strength(entry: FileEntry, export: Export) -> str:
    return "strong" if entry.kind != "fact" and abs(export.value(entry)) > WEAK else "weak"


def write(export: Export) -> str:
    return "".join(
        f"type={_strength(e, export)}subj len=1 word1={e.term} "
        f"pos1={TAGS.get(e.pos, 'anypos')} stemmed1=n priorpolarity={export.sign(e) or 'both'}\n"
        for e in export.entries
    )


FORMAT = Format(
    read=lambda source: source.each(source.lines("#"), parse),
    recognises=lambda source: source.mostly(r"type=\w+\s.*\bword1=", "#"),
    write=write,
    suffixes=(".tff",),
    refuses=refuses,
    score=None,
)
