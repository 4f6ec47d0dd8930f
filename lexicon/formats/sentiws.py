"""SentiWS (Remus, Quasthoff & Heyer 2010): `word|tag`, a weight, and the word's other forms."""

import re
from collections.abc import Iterator

from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.values import number, scored

_LINE = re.compile(
    r'"?([^\t|]+)\|([A-Z]+)[" ]*[\t;,][" ]*([-−+]?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?)[" ]*'
    r'(?:[\t;,]"?(.*?)"?)?$'
)
"""A spreadsheet may have saved it with quotes and another separator."""


def parse(line: str) -> Iterator[ImportedTerm]:
    if not (found := _LINE.match(line)):
        raise ValueError("it is not word|TAG and then a weight")
    word, tag, weight, forms = found.groups("")
    for form in (word, *filter(str.strip, re.split("[\t;,]", forms))):
        yield scored(form, number(weight), pos=tag)


FORMAT = Format(
    read=lambda source: source.each(source.lines("#"), parse),
    recognises=lambda source: source.mostly(_LINE.pattern, "#"),
)
