"""A file's records, and which of their columns plays which role."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lexmine.configs.columns import ROLES, Columns, usual
from lexmine.configs.cues import all_cues

PROSE = ("text", "pros", "cons")
MAX_NAME = 500
"""Characters of a column's name that count. A survey's may be a whole question."""


class Record(NamedTuple):
    """A row of a table, a line of text or an object of JSON, as the file has it."""

    number: int
    """Its row as a spreadsheet shows it, its line, or else its place among the records."""
    header: tuple[str, ...]
    cells: Sequence[object]
    """One for each name of the header."""
    sheet: str = ""
    problem: str = ""
    """Why it cannot be read, if it cannot."""


Records = Iterator[Record]
Note = Callable[[str], object]
"""Takes a remark for the user, such as that a sheet was not read."""


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """Without letter case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name[:MAX_NAME].casefold())
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LN" or c in "👍👎")


@cache
def folded_all(words: tuple[str, ...]) -> dict[str, int]:
    """Each word's place in a list, by its folded form."""
    return {folded(word): place for place, word in reversed(list(enumerate(words)))}


def distinct(header: Sequence[str]) -> list[str]:
    """The names, with twins told apart as "text#1" and "text#2"."""
    counts, seen = Counter(header), Counter[str]()
    names = []
    for name in header:
        seen[name] += 1
        names.append(f"{name}#{seen[name]}" if name and counts[name] > 1 else name)
    return names


def roles(header: Iterable[str], columns: Columns) -> dict[str, list[int]]:
    """The places of each role's columns. Only `text` can have several, unless they are twins.

    "Rating (1-5)" and "review.rating" both count as "rating".
    """
    header = list(header)
    exact = {name: [place] for place, name in enumerate(distinct(header))}
    whole: dict[str, list[int]] = {}
    for place, name in enumerate(header):
        whole.setdefault(folded(name), []).append(place)
    whole.pop("", None)
    spelt = {last_part(name): [at] for at, name in reversed(list(enumerate(header)))} | whole
    spelt.pop("", None)
    given = named(columns)
    found = {
        role: [at for name in names for at in exact.get(name) or spelt.get(folded(name), [])]
        for role, names in given.items()
    }
    for role in ROLES:
        if getattr(columns, role) is None and not (role == "rating" and "label" in given):
            taken = {place for places in found.values() for place in places}
            among = whole if role == "id" else spelt  # "user.id" is not the review's
            known = (among.get(name) for name in folded_all(usual().names[role]))
            found[role] = next((at for at in known if at and taken.isdisjoint(at)), [])
    return {role: places for role, places in found.items() if places}


@lru_cache(maxsize=4096)
def last_part(name: str) -> str:
    """The folded end of a nested name, or nothing if it lies within a seller's reply."""
    *outer, last = re.split(r"\.|:(?=\w)", _remark().sub("", name[:MAX_NAME]))
    return "" if any(map(is_reply, outer)) else folded(last)


@cache
def _remark() -> re.Pattern[str]:
    """What a name adds about its scale, as in "Rating (1-5)" and "Rating out of 10"."""
    out_of = "|".join(usual().out_of)
    return re.compile(rf"[(\[（/].*\d.*|[ _:]+[01] ?[-–_] ?\d+$| (?i:{out_of}) \d+$")


def is_reply(name: str) -> bool:
    return folded(name).endswith(_replies())


@cache
def _replies() -> tuple[str, ...]:
    return (*usual().replies, *(word for cues in all_cues() for word in cues.classes.reply))


def named(columns: Columns) -> dict[str, tuple[str, ...]]:
    """The columns that the user has named, by role."""
    values = {role: getattr(columns, role) for role in ROLES}
    return {
        role: (names,) if isinstance(names, str) else names
        for role, names in values.items()
        if names and isinstance(names, str | tuple)
    }


def holds_prose(header: Iterable[str], columns: Columns) -> bool:
    return not roles(header, columns).keys().isdisjoint(PROSE)
