"""A term a line, all of one polarity, as in the two lists of Hu & Liu (2004)."""

import re
from collections.abc import Iterator

from lexmine.configs.lexicons import names, sense_of
from lexmine.db.imports import Claim
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.claims import SIGNS, sensed
from lexmine.lexicon.formats.source import Source

_COMMENT = re.compile(r"[;#](?:$|[\s;#])")
"""So that ;) and #fail are terms."""
_SECOND_COLUMN = re.compile(r'[\w"] *[\t,;|:]| [-+]?\d')


def _terms(source: Source) -> list[tuple[int, str]]:
    lines = [(number, line) for number, line in source.lines() if not _COMMENT.match(line)]
    return lines[1:] if lines and lines[0][1].lower() in names().columns["term"] else lines


def recognises(source: Source) -> bool:
    first = [line for _, line in _terms(source)[:100]]
    return 2 * sum(bool(_SECOND_COLUMN.search(line)) for line in first) < len(first)


def read(source: Source) -> Iterator[Claim]:
    """The polarity is given, or stands in the first comment or in the file's name."""
    comments = (line for _, line in source.lines() if _COMMENT.match(line))
    title = next((line for line in comments if line.strip(";# ")), "")
    named = {sense for name in (title, source.path.stem) if (sense := sense_of(name)) in SIGNS}
    sense = source.hints.polarity or (named.pop() if len(named) == 1 else None)
    if sense is None:
        raise source.error(
            "is a list of terms with no scores. Give --polarity positive or --polarity negative"
        )
    source.notes.append(f"all terms were taken as {sense}")
    return source.each(_terms(source), lambda line: [sensed(line, sense)])


FORMAT = Format(read=read, recognises=recognises)
