"""The headings, labels and tags that other people's lexicons use."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from lexmine.configs.pack import Words
from lexmine.configs.toml import read_toml, typed
from lexmine.core.tokens import fold

Orientation = Literal["positive", "negative", "objective", "ambiguous"]
ColumnRole = Literal["term", "value", "graded", "strength", "pos", "categories"]


class KnownNames(Struct, frozen=True, forbid_unknown_fields=True):
    columns: dict[ColumnRole, Words]
    labels: dict[Orientation, Words]
    pos: dict[str, Words]
    negated: Words
    totals: Words
    means: Words
    covers: Words


@cache
def names() -> KnownNames:
    path = Path(__file__).with_suffix(".toml")
    return typed(read_toml(path), KnownNames, path)


@lru_cache(maxsize=1024)
def orientation_of(name: str) -> Orientation | None:
    """What a label says: as a whole, or failing that by one of its words."""
    labels = names().labels
    for sense, spellings in labels.items():
        if fold(name) in spellings:
            return sense
    words = re.findall(r"[^\W\d_]{2,}", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))
    polar: tuple[Orientation, ...] = ("positive", "negative")
    found = [sense for sense in polar if any(word in labels[sense] for word in words)]
    return found[0] if len(found) == 1 else None


@lru_cache(maxsize=1024)
def pos_of(tag: str) -> str:
    """The part of speech that a tag stands for, or nothing."""
    return next((pos for pos, tags in names().pos.items() if fold(tag) in (pos, *tags)), "")
