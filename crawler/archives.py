"""Pages in saved files: HTML, and WARC and WET archives, gzipped or not."""

import gzip
import mmap
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from lexmine.core.errors import InputError
from lexmine.db.pages import Page

MAX_PAGE = 10_000_000
"""Bytes in a page, after decompression."""
SHARD = 4_000_000
"""Bytes of an archive that a worker reads at a time."""

_HTML = (".html", ".htm", ".xhtml")
_ARCHIVES = (".warc", ".wet")
_GZIP = b"\x1f\x8b\x08"
_MEMBER = re.compile(re.escape(_GZIP))
_RECORD = re.compile(rb"(?<=\r\n\r\n)WARC/\d\.\d+\r\nWARC-")


@dataclass(frozen=True, slots=True)
class ArchiveShard:
    """The records of a file that begin from byte `start` and before byte `end`."""

    path: Path
    start: int
    end: int
    last: bool


def is_page_file(path: Path) -> bool:
    return _named(path, _HTML + _ARCHIVES)


def is_archive(path: Path) -> bool:
    return _named(path, _ARCHIVES)


def is_html(content_type: str | None) -> bool:
    return not content_type or "html" in content_type.lower()


def shards(path: Path, size: int) -> list[ArchiveShard]:
    """The parts of a file of this size that can be read apart."""
    step = SHARD if is_archive(path) else size + 1
    return [
        ArchiveShard(path, start, start + step, start + step >= size)
        for start in range(0, size or 1, step)
    ]


def read_shard(shard: ArchiveShard) -> Iterator[Page]:
    """The pages of a shard. If it is damaged, the error comes after those that are whole."""
    from warcio.exceptions import ArchiveLoadFailed
    from warcio.limitreader import LimitReader

    try:
        with shard.path.open("rb") as file:
            if not file.peek(1):
                raise InputError(f"{shard.path} is empty.")
            zipped = file.peek(3).startswith(_GZIP)
            if not is_archive(shard.path):
                body = (gzip.open(file) if zipped else file).read(MAX_PAGE + 1)  # noqa: SIM115
                yield Page.of(shard.path.as_uri(), None, body)
            else:
                with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
                    start, end = (_boundary(data, at, zipped) for at in (shard.start, shard.end))
                    whole = zipped or data[end - 4 : end].endswith((b"\r\n\r\n", b"\n\n"))
                file.seek(start)
                part = LimitReader(file, end - start)
                yield from read_records(part, zipped)
                if not whole:
                    raise EOFError("its last record has no end")
    except ArchiveLoadFailed as error:
        raise InputError(f"{shard.path} is not a WARC or WET file, or is damaged.") from error
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{shard.path} is damaged or cut short: {error}.") from error
    except OSError as error:
        raise InputError(f"Cannot read {shard.path}: {error.strerror}.") from error


def read_records(stream: Any, zipped: bool) -> Iterator[Page]:
    """The pages among a stream's WARC records. One that is too large is cut just past the limit."""
    from warcio.archiveiterator import WARCIterator

    if zipped:  # `read1` gives all that comes before any damage
        stream = SimpleNamespace(read=gzip.GzipFile(fileobj=stream).read1)
    for record in WARCIterator(stream):
        url = (record.rec_headers.get_header("WARC-Target-URI") or "").strip("<>")
        content_type = _page_type(record)
        body = _body(record) if content_type else b""
        while record.length and record.raw_stream.read(1 << 20):
            pass
        if record.length and record.raw_stream.limit:
            raise EOFError("a record ends early")
        if url and body:
            if record.rec_type == "conversion":
                body = _as_html(body)
            yield Page.of(url, content_type, body)
    stream.read(1)  # raises the error of a gzip stream cut short, which warcio takes for its end


def _body(record: Any) -> bytes:
    """A record's payload, decoded. warcio undoes chunking, gzip and deflate, but no other coding.

    Browsers archive a decoded body under its old header, so one that does not decode stays as is.
    """
    import brotli

    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    body: bytes = record.content_stream().read(MAX_PAGE + 1)
    coding = record.http_headers and record.http_headers.get_header("Content-Encoding", "")
    with suppress(brotli.error, zstd.ZstdError, EOFError):
        match (coding or "").strip().lower():
            case "br":
                unpacked = brotli.Decompressor().process(body, output_buffer_limit=MAX_PAGE + 1)
                return bytes(unpacked[: MAX_PAGE + 1]) or body
            case "zstd":
                return zstd.ZstdFile(BytesIO(body)).read(MAX_PAGE + 1)
    return body


def _page_type(record: Any) -> str | None:
    """The content type of a record that holds a page."""
    if record.rec_type == "conversion" and record.content_type == "text/plain":
        return "text/html; charset=utf-8"
    if record.rec_type == "response" and record.http_headers:
        found = record.http_headers.get_statuscode() == "200"
        content_type = record.http_headers.get_header("Content-Type", "text/html")
    else:
        found, content_type = record.rec_type == "resource", record.content_type
    return str(content_type) if found and content_type and is_html(content_type) else None


def _as_html(text: bytes) -> bytes:
    """A WET record has a line for each block of its page."""
    lines = escape(text.decode(errors="replace"), quote=False).splitlines()
    return f"<html><body><p>{'</p><p>'.join(lines)}</p></body></html>".encode()


def _boundary(data: mmap.mmap, offset: int, zipped: bool) -> int:
    """Where the first record at or after an offset begins."""
    if offset == 0:
        return 0
    starts = (found.start() for found in (_MEMBER if zipped else _RECORD).finditer(data, offset))
    return next(
        (at for at in starts if not zipped or _opens_record(data[at : at + 4096])), len(data)
    )


def _opens_record(member: bytes) -> bool:
    try:
        return zlib.decompressobj(31).decompress(member, 5) == b"WARC/"
    except zlib.error:
        return False


def _named(path: Path, suffixes: tuple[str, ...]) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(suffixes)
