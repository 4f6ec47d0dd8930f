"""A table of terms and their translations, or lines of two words."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.crawler.files.tables import read_table
from lexmine.lexicon.dictionaries.files import terms


def read(path: Path) -> Iterator[tuple[str, str]]:
    """The first two columns that mostly hold words. A cell may list several terms."""
    rows = [cells for _, cells in read_table(path, lambda cells: False)[1]]
    if all(len(cells) == 1 for cells in rows):
        rows = [words for (line,) in rows if len(words := line.split()) == 2]
    worded = Counter(
        place for cells in rows for place, cell in enumerate(cells) if any(map(str.isalpha, cell))
    )
    places = sorted(place for place, count in worded.items() if 2 * count >= len(rows))
    if len(places) < 2:
        raise InputError(f"{path} needs two columns: terms, and their translations.")
    left, right = places[:2]
    for cells in rows:
        if len(cells) > right:
            yield from product(terms(cells[left]), terms(cells[right]))
