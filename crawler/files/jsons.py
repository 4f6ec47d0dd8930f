"""JSON and JSON Lines. Nested fields take dotted names, as "review.text"."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import ijson

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.crawler.files.fields import Records, holds_prose
from lexmine.crawler.files.opening import open_text, read_lines

MAX_DEPTH = 50
LOOK = 20_000
"""Parts of a JSON file in which the reviews must begin."""

_decode = json.JSONDecoder(strict=False).decode


def lines(path: Path, columns: Columns) -> Records:
    for number, line in enumerate(read_lines(path), 1):
        if not line.isspace():
            try:
                yield number, _record(_decode(line), columns)
            except (ValueError, RecursionError) as error:
                raise InputError(f"{path}: line {number} is not JSON ({error}).") from error


def records(path: Path, columns: Columns) -> Records:
    """The reviews may be the file's array, an array within it, or one value after another."""
    prefix = _place(path, columns)
    with _parsing(path) as stream:
        values = ijson.items(stream, prefix, multiple_values=True, use_float=True)
        yield from enumerate((_record(value, columns) for value in values), 1)


def _place(path: Path, columns: Columns) -> str:
    """The array whose objects most often hold a review, in ijson's notation."""
    keys: Counter[str] = Counter()
    arrays = []
    with _parsing(path) as stream:
        for prefix, event, value in islice(ijson.parse(stream, multiple_values=True), LOOK):
            if prefix.count(".") > MAX_DEPTH:
                raise InputError(f"{path} nests deeper than {MAX_DEPTH} levels.")
            if event == "map_key":
                keys[f"{prefix}.{value}".lstrip(".")] += 1
            elif event == "start_array":
                arrays.append(f"{prefix}.item".lstrip("."))
    places: Counter[str] = Counter()
    for key, times in keys.items():
        place = max((a for a in set(arrays) if key.startswith(f"{a}.")), key=len, default="")
        prose = holds_prose([key.removeprefix(f"{place}.")], columns)
        places[place] += times * (LOOK if prose else 1)
    return max(places, key=places.__getitem__, default=arrays[0] if arrays else "")


@contextmanager
def _parsing(path: Path) -> Iterator[object]:
    with open_text(path) as text:
        try:
            yield SimpleNamespace(read=lambda size: text.read(size).encode())
        except ijson.JSONError as error:
            reason = str(error).splitlines()[0].rstrip(".")
            raise InputError(f"{path} is not valid JSON ({reason}).") from error


def _record(value: object, columns: Columns) -> dict[str, object]:
    if not isinstance(value, dict):
        return {columns.text or "text": value}
    return dict(_flat(value, "")) if dict in map(type, value.values()) else value


def _flat(values: dict[str, object], prefix: str) -> Iterator[tuple[str, object]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
