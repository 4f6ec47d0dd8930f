"""Opening dictionaries, compressed or not, and telling their terms from their notes."""

import gzip
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import Any

from lexmine.configs.dictionaries import load_notes
from lexmine.core.errors import InputError
from lexmine.core.tokens import fold

MAX_BYTES = 1 << 30
"""After decompression."""

_OPENERS: dict[str, Callable[..., BufferedIOBase]] = {
    ".gz": gzip.open,
    ".dz": gzip.open,
    ".xz": lzma.open,
}
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|\{[^{}]*\}")
_NO_TERM = re.compile(r"[.,;:!?…/|\"()\[\]<>{}=+*~]")


def suffix(path: Path) -> str:
    """The suffix that tells a file's kind, under that of its compression."""
    return (Path(path.stem) if path.suffix.lower() in _OPENERS else path).suffix.lower()


def read_bytes(path: Path) -> bytes:
    try:
        with _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
            data: bytes = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {path}: {reason}.") from error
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


def without_notes(text: str) -> str:
    """Text less what stands in brackets, which may nest once."""
    text, found = _NOTE.subn("", text)
    return _NOTE.sub("", text) if found else text


def term(text: str) -> str:
    """The folded term that a dictionary gives, or "" for a sentence, an affix or a pattern."""
    if text.isalpha():
        return fold(text)
    placeholders = load_notes().placeholders
    words = fold(without_notes(text)).split()
    found = " ".join(word for word in words if not placeholders.issuperset(word.split("/")))
    return "" if _NO_TERM.search(found) or found != found.strip("-") else found
