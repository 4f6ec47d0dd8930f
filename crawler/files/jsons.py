"""JSON and JSON Lines. Nested fields take dotted names, as "review.text"."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import ijson

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.core.files import open_text, read_lines
from lexmine.crawler.files.fields import Records, holds_prose

MAX_DEPTH = 50
LOOK = 20_000
"""Names and values within which the reviews must begin."""

_decode = json.JSONDecoder(strict=False).decode


def records(path: Path, columns: Columns) -> Records:
    """The reviews may be one on each line, the file's array, or an array within it."""
    place = _place(path, columns)
    by_line = not place and next(filter(str.strip, read_lines(path)), "").strip() != "{"
    for number, value in _lines(path) if by_line else _items(path, place):
        if not isinstance(value, dict):
            value = {columns.text or "text": value}
        yield number, dict(_flat(value, "")) if dict in map(type, value.values()) else value


def _lines(path: Path) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(read_lines(path), 1):
        if not line.isspace():
            try:
                yield number, _decode(line)
            except (ValueError, RecursionError) as error:
                reason = getattr(error, "msg", error)
                raise InputError(f"{path}: line {number} is not JSON ({reason}).") from error


def _items(path: Path, place: str) -> Iterator[tuple[int, object]]:
    number = 0
    try:
        with _stream(path) as stream:
            values = ijson.items(stream, place, multiple_values=True)
            for number, value in enumerate(values, 1):
                yield number, value
    except ijson.JSONError as error:
        reason = " ".join(str(error).replace("(right here) ------^", "").split())
        raise InputError(f"{path} is not valid JSON after {number} records: {reason}") from error


def _place(path: Path, columns: Columns) -> str:
    """The outermost array that holds several reviews, or else the likeliest, as ijson names it."""
    strings: Counter[str] = Counter()
    arrays = {""}
    with _stream(path) as stream, suppress(ijson.JSONError):  # it is named when it is read
        for prefix, event, _ in islice(ijson.parse(stream, multiple_values=True), LOOK):
            if prefix.count(".") > MAX_DEPTH:
                raise InputError(f"{path} nests deeper than {MAX_DEPTH} levels.")
            if event == "string":
                strings[prefix] += 1
            elif event == "start_map" and prefix.rpartition(".")[2] == "item":
                arrays.add(prefix)
            elif event == "start_array" and not prefix:
                arrays.add("item")

    def merit(field: str) -> tuple[bool, bool, int]:
        name = field.removeprefix(f"{home(field)}.").removesuffix(".item")
        prose = holds_prose([name], columns)
        return prose, strings[field] > 1, -len(home(field)) if prose else strings[field]

    def home(field: str) -> str:
        return max((a for a in arrays if f"{field}.".startswith(f"{a}.")), key=len, default="")

    return home(max(strings, key=merit, default=max(arrays, key=len)))


@contextmanager
def _stream(path: Path) -> Iterator[object]:
    with open_text(path) as text:
        yield SimpleNamespace(read=lambda size: text.read(size).encode())


def _flat(values: dict[str, object], prefix: str, depth: int = 0) -> Iterator[tuple[str, object]]:
    for name, value in values.items():
        if isinstance(value, dict) and value.keys() - {"attributes"} == {"label"}:
            yield prefix + name, value["label"]  # as the App Store's feed wraps every value
        elif isinstance(value, dict) and depth < MAX_DEPTH:
            yield from _flat(value, f"{prefix}{name}.", depth + 1)
        else:
            yield prefix + name, value
