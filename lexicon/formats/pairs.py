"""Lines of a term, a tab and a number, as VADER and AFINN have them."""

import re
from collections.abc import Iterator

from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.scales import usual_scale
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import number, scored

_PAIR = re.compile(
    r'^(?!"[^\t\n]*"\t)' r"[^\t\n]+\t([-+]?\d{1,9}(?:\.\d{1,20})?)(?:\t[\d.]+\t\[.*)?$",
    re.MULTILINE,
)


def on_scale(source: LexiconFile, limit: int) -> bool:
    """Whether the file is such lines from the start, with scores from `-limit` to `limit`."""
    first = next(source.lines(), (0, ""))[1]
    if not (_PAIR.match(first) and source.mostly(_PAIR.pattern)):
        return False
    return usual_scale(_PAIR.findall(source.text)) == (-limit, limit)


def read(source: LexiconFile, limit: int) -> Iterator[ImportedTerm]:
    def parse(line: str) -> Iterator[ImportedTerm]:
        term, value, *_ = *line.split("\t"), ""
        yield scored(term, number(value), source.options.scale or (-limit, limit))

    return source.each(source.lines(), parse)
