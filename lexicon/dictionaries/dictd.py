"""FreeDict for dictd: NAME.index says where each entry of NAME.dict.dz stands."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries.files import decoded, read_bytes, terms

_DIGITS = {digit: at for at, digit in enumerate(f"{ascii_uppercase}{ascii_lowercase}{digits}+/")}
_PRONUNCIATION = re.compile(r"(?<!\S)/+[^/\s][^/]*/+")
_SENSE = re.compile(r"^\d+\. (.*)", re.MULTILINE)
_NEXT_SENSE = re.compile(r" \d+\.$")


def read(path: Path) -> Iterator[tuple[str, str]]:
    """An entry is its headword's line, then one line of translations or a numbered one a sense.

    Its other lines are definitions, examples and cross-references.
    """
    name = re.sub(r"\.(index|dict|dict\.dz)$", "", str(path))
    index, plain = Path(f"{name}.index"), Path(f"{name}.dict")
    data = read_bytes(plain if plain.exists() else Path(f"{plain}.dz"))
    for number, line in enumerate(decoded(read_bytes(index), index).split("\n"), 1):
        if not line.strip() or line.startswith(("00database", "00-database")):
            continue
        try:
            start, length = map(_number, line.rstrip().split("\t")[1:3])
            if start + length > len(data):
                raise ValueError
        except (KeyError, ValueError) as error:
            raise InputError(f"{index}, line {number}, points to no entry.") from error
        head, _, body = decoded(data[start : start + length], plain).partition("\n")
        body = body.lstrip()
        senses = _SENSE.findall(body) if body.startswith("1. ") else [body.partition("\n")[0]]
        targets = [target for sense in senses for target in _terms(_NEXT_SENSE.sub("", sense))]
        yield from ((source, target) for source in _terms(head) for target in targets)


def _terms(line: str) -> list[str]:
    return terms(_PRONUNCIATION.sub("", line))


def _number(text: str) -> int:
    value = 0
    for digit in text[:12]:
        value = value * 64 + _DIGITS[digit]
    return value
