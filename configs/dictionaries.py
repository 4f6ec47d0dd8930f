"""The words by which dictionaries annotate their terms."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from lexmine.configs.toml import read_toml, typed


class Notes(Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `dictionaries.toml`."""

    placeholders: frozenset[str]
    relations: dict[str, frozenset[str]]


@cache
def load_notes() -> Notes:
    path = Path(__file__).with_suffix(".toml")
    return typed(read_toml(path), Notes, path)
