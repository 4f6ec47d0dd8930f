"""How one state of a lexicon differs from another."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from lexmine.core.records import Entry

ChangeType = Literal["added", "removed", "changed sign", "changed weight", "changed kind"]
CHANGE_TYPES: tuple[ChangeType, ...] = get_args(ChangeType)

NOTICEABLE = 0.1
"""The least move in a weight that counts as a change."""


@dataclass(frozen=True, slots=True)
class TermChange:
    change: ChangeType
    term: str
    old_polarity: float | None
    new_polarity: float | None
    old_weight: float | None
    new_weight: float | None


def changes(before: Iterable[Entry], after: Iterable[Entry]) -> list[TermChange]:
    """Grouped by type, and within each with the commonest terms first."""
    olds, news = ({entry.term: entry for entry in entries} for entries in (before, after))
    found = []
    for term in news | olds:
        old, new = olds.get(term), news.get(term)
        if type_ := _change_type(old, new):
            polarities = (round(e.polarity, 4) if e else None for e in (old, new))
            weights = (round(e.weight, 4) if e else None for e in (old, new))
            found.append(TermChange(type_, term, *polarities, *weights))
    return sorted(found, key=lambda change: CHANGE_TYPES.index(change.change))


def _change_type(old: Entry | None, new: Entry | None) -> ChangeType | None:
    if old is None or new is None:
        return "added" if new else "removed"
    if old.polarity * new.polarity < 0 or old.weight * new.weight < 0:
        return "changed sign"
    if round(abs(new.weight - old.weight), 6) >= NOTICEABLE:
        return "changed weight"
    return "changed kind" if old.kind != new.kind else None
