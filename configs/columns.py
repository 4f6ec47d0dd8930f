"""Which columns of a file hold what."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from lexmine.configs.toml import read_toml, typed

ROLES = (
    "text",
    "title",
    "rating",
    "label",
    "scale",
    "worst",
    "pros",
    "cons",
    "date",
    "product",
    "author",
    "id",
)


class Columns(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The job's `[columns]` table. A column is found by its usual names unless it is named here.

    An empty name leaves a role unfilled. `scale` and `worst` are columns, or the best and the
    worst rating themselves. `high` and `low` are the labels that mean thumbs up and down.
    """

    text: str | tuple[str, ...] | None = None
    title: str | None = None
    rating: str | None = None
    label: str | None = None
    scale: str | Annotated[float, Meta(gt=0)] | None = None
    worst: str | float | None = None
    pros: str | None = None
    cons: str | None = None
    date: str | None = None
    product: str | None = None
    author: str | None = None
    id: str | None = None
    high: tuple[str, ...] = ()
    low: tuple[str, ...] = ()
    sheet: str | None = None


class Usual(Struct, frozen=True, forbid_unknown_fields=True):
    """The words that files of reviews commonly use. columns.toml explains them."""

    names: dict[str, tuple[str, ...]]
    high: tuple[str, ...]
    middle: tuple[str, ...]
    low: tuple[str, ...]
    blank: tuple[str, ...]
    stars: tuple[str, ...]
    points: tuple[str, ...]
    out_of: tuple[str, ...]
    scale_first: tuple[str, ...]
    polarities: tuple[str, ...]
    numerals: tuple[str, ...]
    range: tuple[str, ...]
    grades: tuple[str, ...]
    collections: tuple[str, ...]
    replies: tuple[str, ...]


@cache
def usual() -> Usual:
    path = Path(__file__).with_name("columns.toml")
    return typed(read_toml(path), Usual, path)
