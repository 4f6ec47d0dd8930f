"""Opening people's files: compressed or not, in whichever encoding they were saved."""

import codecs
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import BinaryIO, TextIO

from lexmine.core.errors import InputError

COMPRESSED = (".gz", ".bz2", ".xz")
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "iso8859-1", "mac-roman", "cp850", "cp1251", "koi8-r", "cp866"),
    *("cp932", "euc_jis_2004", "gb18030", "cp950", "cp949"),
    *("cp874", "cp1250", "cp1253", "cp1254", "cp1255", "cp1256"),
)
SAMPLE = 10
"""Lines with more than ASCII from which the encoding is judged."""
MAX_RECORD = 10_000_000
"""Characters in one line or cell."""


def file_type(path: Path) -> str:
    """The suffix under any compression: ".csv" for "Reviews.CSV.gz"."""
    suffix = path.suffix.lower()
    return path.with_suffix("").suffix.lower() if suffix in COMPRESSED else suffix


def is_database(path: Path) -> bool:
    """Whether a file is SQLite's, such as a project, and so no lexicon file."""
    try:
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    from xopen import xopen

    try:
        if path.is_fifo() or path.is_char_device():  # it is read more than once
            raise InputError(f"{path} is a pipe. Save it as a file first.")
        with path.open("rb") as raw, xopen(raw, "rb", threads=0) as stream:
            yield stream
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        reason = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise InputError(f"Cannot read {path}: {reason}.") from error


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """The file's text, with every line ending in "\\n"."""
    encoding = _encoding(path)
    try:
        with open_bytes(path) as stream, TextIOWrapper(stream, encoding) as text:
            yield text
    except UnicodeDecodeError as error:
        raise InputError(
            f"{path} begins as {encoding} text, but has bytes of another encoding at "
            f"{error.object[max(error.start - 20, 0) : error.end + 20]!r}. Save it all as UTF-8."
        ) from error


def read_lines(path: Path) -> Iterator[str]:
    """Each line, with its "\\n"."""
    with open_text(path) as text:
        for number, line in enumerate(iter(partial(text.readline, MAX_RECORD), ""), 1):
            if len(line) == MAX_RECORD:
                raise InputError(f"{path}: line {number} is past {MAX_RECORD:,} characters.")
            yield line


def _encoding(path: Path) -> str:
    import chardet

    found = chardet.detect(
        _sample(path), include_encodings=ENCODINGS, prefer_superset=True, compat_names=False
    )
    if found["encoding"] is None:
        raise InputError(f"{path} is not a text file.")
    return codecs.lookup(found["encoding"]).name


def _sample(path: Path) -> bytes:
    """The first few lines that are not plain ASCII, and never the later half of them.

    So a row that another program has appended fails to decode, and does not garble all the others.
    """
    with open_bytes(path) as stream:
        blocks = iter(partial(stream.read, 1 << 16), b"")
        sample = next((block for block in blocks if not block.isascii() or 0 in block), b"")
        sample += next(blocks, b"")
    ends = [line.end() for line in re.finditer(rb"[\x80-\xff][^\r\n]*", sample)][: 2 * SAMPLE]
    return sample[: ends[(len(ends) - 1) // 2]] if ends and 0 not in sample else sample
