"""The attitudes and emotions, the terms that teach them, and a job's own categories and scales."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from lexmine.core.tokens import fold

ATTITUDES = ("affect", "judgement", "appreciation")
EMOTIONS = {"anger": -1, "disgust": -1, "fear": -1, "joy": 1, "sadness": -1, "surprise": 0}
"""Each with the side of the terms that can carry it, or 0 for either."""
PREDICTED = (*ATTITUDES, *EMOTIONS)
ENDS = ("_high", "_low")
"""After a scale's name, these name the categories of its two ends."""

LABELS_LANG = "en"
FITTED = Path(__file__).with_name("fitted.npz")
"""The model that labels.tsv gives with the default encoder."""

Examples = Annotated[tuple[str, ...], Meta(min_length=1)]


class Scale(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the job's `[scales]`."""

    high: Examples
    low: Examples

    def __post_init__(self) -> None:
        if both := set(map(fold, self.high)) & set(map(fold, self.low)):
            raise ValueError(f"'{min(both)}' stands at both ends of a scale")


def own_examples(categories: dict[str, Examples], scales: dict[str, Scale]) -> dict[str, list[str]]:
    """The example terms of each of a job's categories, the ends of its scales included."""
    pairs = [*categories.items()] + [
        (fold(name) + end, terms)
        for name, scale in scales.items()
        for end, terms in zip(ENDS, (scale.high, scale.low), strict=True)
    ]
    names = [fold(name) for name in (*scales, *(name for name, _ in pairs))]
    for name in names:
        if not name or "|" in name or not name.isprintable():
            raise ValueError(f"A category needs a printable name without |, not {name!r}")
        if names.count(name) > 1:
            raise ValueError(f"Two categories or scales are named '{name}'")
    for name, terms in pairs:
        if not all(fold(term).removesuffix("*") for term in terms):
            raise ValueError(f"The category '{name}' has an empty example")
    return {fold(name): [*map(fold, terms)] for name, terms in pairs}


@cache
def labelled() -> dict[str, tuple[str, ...]]:
    """Each term of labels.tsv, with its attitude and its emotions, if it has any."""
    lines = Path(__file__).with_name("labels.tsv").read_text("utf-8").splitlines()
    rows = [line.replace("|", "\t").split("\t") for line in lines if not line.startswith("#")]
    return {term: tuple(filter(None, names)) for term, *names in rows[1:]}
