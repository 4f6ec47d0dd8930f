"""Writing a lexicon: what a format can hold, whole or not at all."""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lexmine.core.errors import ConfigError, InputError
from lexmine.core.tokens import fold
from lexmine.db.exports import FileEntry
from lexmine.lexicon.formats import FORMATS, WRITABLE
from lexmine.lexicon.formats.base import Export
from lexmine.lexicon.formats.values import CONTROL


@dataclass(frozen=True, slots=True)
class Exported:
    """How many terms were written, and how many of each kind the format could not hold."""

    format: str
    terms: int
    left_out: Counter[str]

    def __str__(self) -> str:
        lost = ", ".join(f"{kind} ({n:,})" for kind, n in self.left_out.most_common())
        summary = f"Wrote {self.terms:,} term{'s' * (self.terms != 1)} as {self.format}."
        return f"{summary} Left out, as the format cannot hold them: {lost}." if lost else summary


def format_for(path: Path | None, format: str | None) -> str:
    """The format that is named, or that the file's ending stands for, or else tsv."""
    if format is None:
        suffix = path.suffix.lower() if path else ""
        return next((name for name in WRITABLE if suffix in FORMATS[name].suffixes), "tsv")
    if format not in WRITABLE:
        raise ConfigError(f"Cannot write '{format}'. The formats are: {', '.join(WRITABLE)}.")
    return format


def write(export: Export, format: str, path: Path | None) -> Exported:
    """Write to a file, or to standard output."""
    kind, kept = FORMATS[format], []
    left_out: Counter[str] = Counter()
    for entry in _distinct(export.entries):
        unprintable = "terms with control characters" if CONTROL.search(entry.term) else None
        if reason := unprintable or kind.refuses(entry, export):
            left_out[reason] += 1
        else:
            kept.append(entry)
    assert kind.write
    content = kind.write(replace(export, entries=kept))
    data = content.encode() if isinstance(content, str) else content
    if path is None:
        _print(data)
    else:
        save(path, [data])
    return Exported(format, len(kept), left_out)


def save(path: Path, parts: Iterable[bytes]) -> None:
    """Put a whole new file in the place of any old one. A pipe or device is simply written to."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".lexmine-{os.urandom(6).hex()}.tmp")
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as file:
                file.writelines(parts)
            return
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                file.writelines(parts)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _print(data: bytes) -> None:
    rest = memoryview(data)
    try:
        sys.stdout.flush()
        while rest:  # unbuffered output may take only a part
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write to standard output: {error.strerror}.") from error


def _distinct(entries: Sequence[FileEntry]) -> Iterable[FileEntry]:
    """One row for each spelling. Only a verdict typed in a SQLite browser can be spelled apart."""
    strays = {fold(e.term): e for e in entries if e.origin == "verdict" and fold(e.term) != e.term}
    if not strays:
        return entries
    rows = {(fold(entry.term), entry.wildcard): entry for entry in entries}
    return (rows | {(term, False): replace(e, term=term) for term, e in strays.items()}).values()
