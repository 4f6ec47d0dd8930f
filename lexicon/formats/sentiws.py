"""SentiWS (Remus, Quasthoff & Heyer 2010): `word|tag`, a weight, and the word's other forms."""

from collections.abc import Iterator

from lexmine.db.imports import Claim
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.claims import number, scored


def parse(line: str) -> Iterator[Claim]:
    head, weight, forms, *_ = *line.split("\t"), "", ""
    word, tag = head.partition("|")[::2]
    for form in (word, *filter(str.strip, forms.split(","))):
        yield scored(form, number(weight), pos=tag)


FORMAT = Format(
    read=lambda source: source.each(source.lines("#"), parse),
    recognises=lambda source: source.mostly(r"[^\t|]+\|[A-Z]+\t-?\d", "#"),
)
