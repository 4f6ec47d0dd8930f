"""MyThes, LibreOffice's thesauri: the encoding, then `word|count` and a line for each sense."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from lexmine.configs.dictionaries import load_notes
from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries.files import decoded, read_bytes, term
from lexmine.lexicon.dictionaries.senses import STRENGTHS, Headword, Sense

_NOTE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


def read(path: Path) -> Iterator[Headword]:
    first, _, rest = read_bytes(path).partition(b"\n")
    try:
        lines = iter(decoded(rest, path, first.decode("utf-8-sig").strip()).split("\n"))
    except (LookupError, ValueError) as error:
        raise InputError(
            f"{path} is no MyThes thesaurus: its first line must name an encoding, such as UTF-8."
        ) from error
    relations = {note: name for name, notes in load_notes().relations.items() for note in notes}

    @cache
    def cell(text: str) -> tuple[str, str | None]:
        noted = (relations[note] for note in _NOTE.findall(text.lower()) if note in relations)
        return term(text), next(noted, None)

    @cache
    def sense(line: str) -> Sense:
        pos, *cells = line.split("|")
        usual = cell(pos)[1] or "synonym"
        related = defaultdict(list)
        for found, noted in map(cell, cells):
            if found and (relation := noted or usual) in STRENGTHS:
                related[relation].append(found)
        return Sense(pos, related)

    for line in lines:
        word, bar, count = line.rstrip().rpartition("|")
        if bar and count.isdecimal():
            senses = [sense(text) for text in islice(lines, int(count[:9]))]
            if head := cell(word)[0]:
                yield head, senses
