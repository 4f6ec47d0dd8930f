"""Finding the reviews within a JSON value: in arrays, under products, or keyed by their ids."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lexmine.configs.columns import Columns, usual
from lexmine.crawler.files.fields import PROSE, Note, folded_all, is_reply, last_part, roles

MAX_DEPTH = 50
SAMPLE = 20
"""Members by which an array or an object is judged."""

Flat = dict[str, Any]
Merit = tuple[bool, bool, int]
"""Whether a record has a text, whether it has a rating, and how usual its text's name is."""

_NESTED = frozenset((dict, list))
_NO_REVIEW: Merit = (False, False, 0)


class ReviewFinder:
    """An object is a review, unless what it holds is more like reviews than it is itself."""

    def __init__(self, columns: Columns, note: Note) -> None:
        self._columns, self._note = columns, note
        self._roles = lru_cache(maxsize=1024)(lambda names: roles(names, columns))
        self._collections = folded_all(usual().collections)
        self._found = False

    def in_root(self, value: object) -> list[Flat]:
        """If no review is in sight, the wordiest array stands in, to have its columns listed."""
        if type(value) is dict and _NESTED.isdisjoint(map(type, value.values())):
            return [value]
        found = self._within(self._by_rows(value) if type(value) is dict else value, 0)
        self._found = self._found or any(self._merit(each)[0] for each in found[:SAMPLE])
        if self._found or not isinstance(value, dict) or len(found) != 1:
            return found
        return max([found, *map(self._within, _nested(found[0]).values())], key=_prose)

    def _by_rows(self, value: Flat) -> object:
        """The records of a table that pandas has saved by columns, or as a header and rows."""
        header, rows = value.get("columns"), value.get("data")
        if not (type(header) is type(rows) is list and all(type(row) is list for row in rows)):
            columns = [each for each in map(_as_column, value.values()) if each]
            if len(columns) < len(value) or len(set(map(len, columns))) > 1:
                return value
            header, rows = [*value], [*zip(*columns, strict=True)]
            if "text" not in self._roles(tuple(header)) or len(header) == 1:
                return value
        return [dict(zip(map(str, header), row, strict=False)) for row in rows]

    def _within(self, value: object, depth: int = 1) -> list[Flat]:
        if depth > MAX_DEPTH:
            raise ValueError(f"it nests deeper than {MAX_DEPTH} levels")
        if isinstance(value, list):
            if {str, int} <= (kinds := set(map(type, value))) or {str, float} <= kinds:
                return [{str(place): cell for place, cell in enumerate(value, 1)}]  # a table's row
            return [found for item in value for found in self._within(item, depth + 1)]
        if not isinstance(value, dict):
            names = self._columns.text or "text"
            return [{names if isinstance(names, str) else names[0]: value}]
        if _NESTED.isdisjoint(map(type, value.values())):
            return [value]
        if self._is_keyed(value):
            return self._members(value, depth)
        own = dict(self._flat(value, "", depth))
        held = self._held(own, depth)
        return [own] if held is None else held

    def _held(self, own: Flat, depth: int) -> list[Flat] | None:
        """The reviews in an object's arrays, or None if it is no holder of reviews."""
        held, merit = None, self._merit(own)
        for name, value in _nested(own).items():
            collection = last_part(name) in self._collections
            if is_reply(name) or not (
                collection or dict in map(type, value) or type(value) is dict
            ):
                continue
            found = self._within(value, depth + 1)
            best = max(map(self._merit, found[:SAMPLE]), default=_NO_REVIEW)
            if (best[0] and (collection or best > merit)) or (collection and not merit[0]):
                held = (held or []) + self._labelled(found, own, "" if collection else name)
            elif _prose(found) > 3 * len(found[:SAMPLE]):
                self._note(f"the array '{name}' holds texts, and was not read.")
        return held

    def _labelled(self, found: list[Flat], holder: Flat, key: str) -> list[Flat]:
        """Reviews take their holder's product, or else the key that they stand under."""
        if places := self._roles(tuple(holder)).get("product"):
            extra = dict([[*holder.items()][places[0]]])
        elif key and all(isinstance(value, list | dict) for value in holder.values()):
            is_label = last_part(key) in folded_all(usual().polarities)
            extra = {"label" if is_label else "product": key}
        else:
            return found
        return [extra | each for each in found]

    def _is_keyed(self, value: Flat) -> bool:
        """Whether several members are reviews, under keys that are ids or names of products."""
        members = [key for key, member in value.items() if isinstance(member, dict)][:SAMPLE]
        if len(members) < 2 or self._roles(tuple(value)[:SAMPLE]).keys() & {*PROSE, "rating"}:
            return False
        keys = [key for key in members if not is_reply(key)]
        return sum(self._merit(dict(_leaves(value[key])))[0] for key in keys) > 1

    def _members(self, value: Flat, depth: int) -> list[Flat]:
        found = []
        for key, member in value.items():
            if isinstance(member, dict | list):
                inner = self._within(member, depth + 1)
                is_review = isinstance(member, dict) and self._merit(member)[0] and len(inner) == 1
                found += [{"id" if is_review else "product": key} | each for each in inner]
        return found

    def _flat(self, values: Flat, prefix: str, depth: int) -> Iterator[tuple[str, object]]:
        for name, value in values.items():
            if not isinstance(value, dict) or depth >= MAX_DEPTH or self._is_keyed(value):
                yield prefix + name, value
            elif value.keys() - {"attributes"} == {"label"}:
                yield prefix + name, value["label"]  # as the App Store's feed wraps every value
            else:
                yield from self._flat(value, f"{prefix}{name}.", depth + 1)

    def _merit(self, record: Flat) -> Merit:
        names = tuple(name for name, value in record.items() if not _holds_records(value))
        found = self._roles(names)
        if not (places := next(filter(None, map(found.get, PROSE)), None)):
            return _NO_REVIEW
        rank = folded_all(usual().names["text"]).get(last_part(names[places[0]]), 0)
        return True, "rating" in found or "label" in found, -rank


def _as_column(value: object) -> list[object]:
    """The cells of an array, or of an object whose keys are row numbers. None may be nested."""
    if isinstance(value, dict) and all(map(str.isdecimal, value)):
        value = [*value.values()]
    return value if isinstance(value, list) and _NESTED.isdisjoint(map(type, value)) else []


def _nested(record: Flat) -> Flat:
    return {name: value for name, value in record.items() if isinstance(value, list | dict)}


def _holds_records(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and dict in map(type, value[:1]))


def _leaves(value: Flat, depth: int = 3) -> Iterator[tuple[str, object]]:
    for name, member in value.items():
        if isinstance(member, dict) and depth:
            yield from _leaves(member, depth - 1)
        else:
            yield name, member


def _prose(records: list[Flat]) -> int:
    """The spaces in the longest string of each of the first records."""
    return sum(
        max((value.count(" ") for value in each.values() if isinstance(value, str)), default=0)
        for each in records[:SAMPLE]
    )
