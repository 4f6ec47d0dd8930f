"""What a table's first records tell of its columns, beyond their names."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from lexmine.configs.columns import Columns, usual
from lexmine.crawler.files import ratings
from lexmine.crawler.files.fields import (
    PROSE,
    Note,
    Record,
    distinct,
    folded,
    folded_all,
    is_reply,
    last_part,
    roles,
)

TITLES = 50
"""Records by which titles are told from names of products."""


def refined(columns: Columns, head: Sequence[Record], note: Note) -> Columns:
    """The columns as these records show them. What is left out but looks useful is noted."""
    cells: dict[str, list[str]] = defaultdict(list)
    used: dict[str, list[str]] = defaultdict(list)
    headers = {header: distinct(header) for header in dict.fromkeys(each.header for each in head)}
    for header, names in headers.items():
        for role, places in roles(header, columns).items():
            used[role] += [names[place] for place in places]
    for record in head:
        for name, cell in zip(headers[record.header], record.cells, strict=True):
            if cell not in (None, "") and not isinstance(cell, list | dict):
                cells[name].append(str(cell))
    if used.keys().isdisjoint(PROSE):
        return columns
    taken = {name for names in used.values() for name in names}
    others = {name: values for name, values in cells.items() if name and name not in taken}

    if columns.title is None and used["title"] and _are_shared(cells[used["title"][0]][:TITLES]):
        product = columns.product if used["product"] else used["title"][0]
        columns = replace(columns, title="", product=product)
        note(f"the column '{used['title'][0]}' repeats, and was not read as titles (--title).")
    ids = cells[used["id"][0]] if used["id"] else []
    if columns.id is None and len(set(ids)) < 0.9 * len(ids):  # those of products or users
        columns = replace(columns, id="")
    labels = [name for name, values in others.items() if _are_polarities(values)]
    if not (used["rating"] or used["label"]) and columns.label is None and len(labels) == 1:
        columns = replace(columns, label=labels[0])
        note(f"the column '{labels[0]}' was read as labels (--label).")
        del others[labels[0]]

    rated = bool(used["rating"] or used["label"] or columns.label)
    for option, names in {
        "--text": [name for name, values in others.items() if _is_prose(name, values)],
        "--rating": [name for name, values in others.items() if _are_ratings(name, values, rated)],
    }.items():
        if names and (option == "--text" or columns.rating != ""):
            listed = ", ".join(f"'{name[:40]}'" for name in names[:10])
            note(f"not read, but {option} would: {listed}{', and more' * (len(names) > 10)}.")
    return columns


def _are_shared(titles: list[str]) -> bool:
    """Whether most reviews have the title of the one before, as that of a film or a shop is."""
    return len(titles) >= 5 and 2 * sum(a == b for a, b in pairwise(titles)) > len(titles)


def _are_polarities(values: list[str]) -> bool:
    polarities = folded_all(usual().polarities)
    return sum(folded(value) in polarities for value in values) > 0.9 * len(values)


def _is_prose(name: str, values: list[str]) -> bool:
    if _is_usual(name, PROSE):
        worded = any(letter.isalpha() for letter in values[0])
    else:
        wordy = {value for value in values if value.count(" ") >= 3 or "。" in value}
        worded = 2 * len(wordy) > len(values) and sum(c.isdigit() for c in values[0]) < 6
    return worded and bool(last_part(name)) and not is_reply(name)  # which loads every pack's cues


def _are_ratings(name: str, values: list[str], rated: bool) -> bool:
    """Beside a column of ratings, only one of the same kind of name, or of polarities, counts."""
    if _is_usual(name, ("rating", "label")) or _are_polarities(values):
        return True
    found = []
    for value in values:
        with suppress(ValueError):
            found.append(ratings.parse(value))
    marks = [each for each in found if each and (each.best or 0 <= each.value <= 10)]
    if len(marks) < 0.9 * len(values):
        return False
    return not rated or any(word in folded(name) for word in folded_all(usual().names["rating"]))


def _is_usual(name: str, among: Sequence[str]) -> bool:
    return any(last_part(name) in folded_all(usual().names[role]) for role in among)
