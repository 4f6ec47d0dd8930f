"""Opening dictionaries, compressed or not, and telling their terms from their notes."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from lexmine.configs.dictionaries import load_notes
from lexmine.core.errors import InputError
from lexmine.core.files import open_bytes
from lexmine.core.tokens import fold

MAX_BYTES = 1 << 30
"""After decompression."""

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|\{[^{}]*\}")
_BETWEEN = re.compile("[,;、，；]")
_NO_TERM = re.compile(r"[.,;:!?…/|\"()\[\]<>{}=+*~]")


def read_bytes(path: Path) -> bytes:
    with open_bytes(path) as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} holds more than {MAX_BYTES >> 20:,} MB, which is the limit.")
    return data


def decoded(data: bytes, path: Path, encoding: str = "utf-8") -> str:
    """Each of these formats prescribes its encoding, or names it."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not in {encoding}, as its format requires.") from error


def elements(path: Path, *names: str) -> Iterator[Any]:
    """The XML elements of these names, in any namespace. Each is emptied after its turn."""
    from lxml import etree

    tags = [f"{{*}}{name}" for name in names]
    try:
        for _, element in etree.iterparse(
            BytesIO(read_bytes(path)), tag=tags, resolve_entities=False
        ):
            yield element
            element.clear()
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path} is not well-formed XML: {error.msg}.") from error


def _without_notes(text: str) -> str:
    """Text less what stands in brackets, which may nest once."""
    text, found = _NOTE.subn("", text)
    return _NOTE.sub("", text) if found else text


def term(text: str) -> str:
    """The folded term that a dictionary gives, or "" for a sentence, an affix or a pattern."""
    if text.isalpha():
        return fold(text)
    placeholders = load_notes().placeholders
    words = fold(_without_notes(text)).split()
    found = " ".join(word for word in words if not placeholders.issuperset(word.split("/")))
    return "" if _NO_TERM.search(found) or found != found.strip("-") else found


def terms(text: str) -> list[str]:
    """The terms in a list such as "bad (ugs., fig.), poor; evil"."""
    return list(filter(None, map(term, _BETWEEN.split(_without_notes(text)))))
