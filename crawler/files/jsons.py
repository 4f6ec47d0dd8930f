"""JSON and JSON Lines. Nested fields take dotted names, as "review.text"."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TextIO

import ijson
import msgspec

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.core.files import MAX_RECORD, open_text, read_lines
from lexmine.crawler.files.fields import Note, Record, Records
from lexmine.crawler.files.nesting import MAX_DEPTH, ReviewFinder

CHUNK = 5000
"""Items of a long array that are held at a time."""

_lenient = json.JSONDecoder(strict=False).decode


def records(path: Path, columns: Columns, note: Note) -> Records:
    """Where each line is one record, its number is the line's."""
    finder, places = ReviewFinder(columns, note), count(1)
    if not _is_by_line(path):
        for value in _parts(path):
            for found in finder.in_root(value):
                yield Record(next(places), tuple(found), [*found.values()])
        return
    shift = 0
    for number, line in enumerate(read_lines(path), 1):
        if line.isspace():
            continue
        try:
            reviews = finder.in_root(_decode(line))
        except (ValueError, RecursionError) as error:
            problem = f"it is not JSON ({getattr(error, 'msg', error)})"
            yield Record(number + shift, (), (), problem=problem)
            continue
        for place, found in enumerate(reviews, number + shift):
            yield Record(place, tuple(found), [*found.values()])
        shift += len(reviews) - 1


def _decode(line: str) -> object:
    try:
        return msgspec.json.decode(line)
    except msgspec.DecodeError:  # NaN, control characters and half characters are common
        return _lenient(line)


def _is_by_line(path: Path) -> bool:
    """Whether the first line is a whole value, or the second a whole object after a broken one."""
    with suppress(InputError):
        lines = filter(str.strip, read_lines(path))
        first, second = next(lines, "{}"), next(lines, "")
        for line in (first, second if second.startswith("{") and "[" not in first[:1] else ""):
            with suppress(ValueError, RecursionError):
                _decode(line)
                return line is first or not first.rstrip().endswith("[")
    return False


def _parts(path: Path) -> Iterator[object]:
    """The file's values. A long outer array comes in parts, each under the array's name."""
    top: list[Any] = []
    stack: list[tuple[Any, str]] = []
    held: Any = top
    key, done = "", 0
    try:
        with open_text(path) as text:
            stream = _Bytes(path, text)
            for event, value in ijson.basic_parse(stream, multiple_values=True):
                if event == "map_key":
                    key = value
                    continue
                if value is None and event != "null":
                    if event.startswith("start"):
                        stack.append((held, key))
                        held = {} if event == "start_map" else []
                        if len(stack) > MAX_DEPTH:
                            raise InputError(f"{path} nests deeper than {MAX_DEPTH} levels.")
                        continue
                    value, (held, key) = held, stack.pop()
                if type(held) is dict:
                    held[key] = value
                elif held is top:
                    yield value
                else:
                    if len(held) == CHUNK and all(type(outer) is dict for outer, _ in stack[1:]):
                        yield {stack[-1][1]: held} if stack[1:] else held
                        held, done = [], done + CHUNK
                    held.append(value)
    except ijson.JSONError as error:
        lists = [each for each in (*(outer for outer, _ in stack[1:]), held) if type(each) is list]
        done += len(lists[0]) if lists else 0
        reason = " ".join(str(error).replace("(right here) ------^", "").split())
        raise InputError(f"{path} is not valid JSON after {done} records: {reason}") from error


class _Bytes:
    """The text as the UTF-8 that ijson reads. It takes quadratic time over one long string."""

    def __init__(self, path: Path, text: TextIO) -> None:
        self._path, self._text, self._unquoted = path, text, 0

    def read(self, size: int) -> bytes:
        block = self._text.read(size)
        self._unquoted = 0 if block.count('"', 1) > block.count('\\"') else self._unquoted + size
        if self._unquoted > MAX_RECORD:
            raise InputError(f"{self._path} has a value that is past {MAX_RECORD:,} characters.")
        return block.encode()
