"""A term a line, all of one polarity, as in the two lists of Hu & Liu (2004)."""

import re
from collections.abc import Iterator

from lexmine.configs.lexicons import names, orientation_of
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import SIGNS, oriented

_COMMENT = re.compile(r"[;#](?:$|[\s;#])")
"""So that ;) and #fail are terms."""
_SECOND_COLUMN = re.compile(r'[\w"] *[\t,;|:]| [-+]?\d')


def _terms(source: LexiconFile) -> list[tuple[int, str]]:
    lines = [(number, line) for number, line in source.lines() if not _COMMENT.match(line)]
    return lines[1:] if lines and lines[0][1].lower() in names().columns["term"] else lines


def recognises(source: LexiconFile) -> bool:
    first = [line for _, line in _terms(source)[:100]]
    return 2 * sum(bool(_SECOND_COLUMN.search(line)) for line in first) < len(first)


def read(source: LexiconFile) -> Iterator[ImportedTerm]:
    """The polarity is given, or stands in the first comment or in the file's name."""
    comments = (line for _, line in source.lines() if _COMMENT.match(line))
    title = next((line for line in comments if line.strip(";# ")), "")
    named = {
        sense for name in (title, source.path.stem) if (sense := orientation_of(name)) in SIGNS
    }
    sense = source.options.polarity or (named.pop() if len(named) == 1 else None)
    if sense is None:
        raise source.error(
            "is a list of terms with no scores. Give --polarity positive or --polarity negative"
        )
    source.notes.append(f"all terms were taken as {sense}")
    return source.each(_terms(source), lambda line: [oriented(line, sense)])


FORMAT = Format(read=read, recognises=recognises)
