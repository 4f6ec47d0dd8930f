"""How the workbook of an export shows and explains each column."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from lexmine.configs.toml import read_toml, typed


class LegendColumn(Struct, frozen=True, forbid_unknown_fields=True):
    meaning: str
    width: int = 12
    format: str = "General"
    folded: bool = False


class Legend(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    columns: dict[str, LegendColumn]


@cache
def load_legend() -> Legend:
    path = Path(__file__).with_suffix(".toml")
    return typed(read_toml(path), Legend, path)
