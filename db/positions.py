"""Telling like short reviews with no author apart, by their positions in a site's lists.

For each, `holdings` has the names of the reviews that stood above and below it, or 0 if it stood at
the page's edge. These links chain a list together, however it has shifted between pages since.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from lexmine.db.connection import Database
from lexmine.db.copies import Arrival, Known
from lexmine.db.identity import WORDING_BITS

SURE = 3
"""Reviews in a row that do not agree with the end of a chain by chance."""


class Links(NamedTuple):
    """The names that have stood above and below a review on a site."""

    above: set[int]
    below: set[int]
    earlier: bool
    """Whether only pages that were found before this one have shown it."""


def is_anonymous(arrival: Arrival) -> bool:
    """Whether only its position can tell it from other reviews of the same wording."""
    return arrival.row.kind == "review" and not (arrival.identity.long or arrival.identity.author)


def store(db: Database, source: int, page: Sequence[Arrival]) -> None:
    """Record the neighbours, once each arrival has its `number`."""
    reviews = _reviews(page)
    names = [0, *(_name(each, each.number) for each in reviews), 0]
    db.executemany(
        "UPDATE holdings SET above = coalesce(nullif(?, 0), above, 0), "
        "below = coalesce(nullif(?, 0), below, 0) WHERE source_id = ? AND document_id = ?",
        [
            (above, below, source, each.number)
            for above, each, below in zip(names, reviews, names[2:], strict=False)
            if is_anonymous(each)
        ],
    )


class Aligner:
    """Aligns one page with the chains that its site has shown."""

    def __init__(
        self,
        db: Database,
        source: int,
        page: Sequence[Arrival],
        found: Mapping[int, Mapping[int, Known]],
        pair: Callable[[Arrival, Known], None],
    ) -> None:
        """`found` has the unpaired stored reviews by signature and id. `pair` takes one out."""
        self._source, self._page, self._found, self._pair = source, _reviews(page), found, pair
        signatures = {each.identity.signature for each in page if is_anonymous(each)}
        self.links = _links(db, source, [n for key in signatures for n in found.get(key, ())])

    def align(self) -> None:
        """Follow the links from the known reviews, and from each overlap with an end of a chain."""
        while True:
            self._follow(self._page, 0)
            self._follow(self._page[::-1], 1)
            if not (overlap := max(self._overlaps(), key=len, default=None)):
                return
            for arrival, known in overlap:
                self._pair(arrival, known)

    def _twin(self, arrival: Arrival, numbers: Iterable[int]) -> Known | None:
        """The first of these stored reviews that an arrival may be."""
        if arrival.known or not is_anonymous(arrival):
            return None
        ours, found = arrival.identity, self._found.get(arrival.identity.signature, {})
        twins = (found[number] for number in numbers if number in found and number in self.links)
        return next((known for known in twins if not ours.conflicts(known.identity)), None)

    def _follow(self, page: list[Arrival], side: int) -> None:
        beside = defaultdict[int, list[int]](list)
        for number, links in self.links.items():
            for name in (links.above, links.below)[side]:
                beside[name].append(number)
        for before, arrival in pairwise(page):
            name = _name(before, before.known.id if before.known else 0)
            if known := self._twin(arrival, beside[name]):
                self._pair(arrival, known)

    def _chain(self, start: int, number: int) -> list[tuple[Arrival, Known]]:
        """The page from `start` on, as far as it agrees with the chain from a stored review."""
        chain, numbers = dict[int, tuple[Arrival, Known]](), [number]
        for arrival in islice(self._page, start, None):
            known = self._twin(arrival, numbers)
            if known is None or known.identity.rating != arrival.identity.rating:
                break
            chain[known.id] = arrival, known
            numbers = [-name for name in self.links[known.id].below if -name not in chain]
        return list(chain.values())

    def _overlaps(self) -> Iterator[list[tuple[Arrival, Known]]]:
        """Stretches that agree with a chain until, on either side, the page or the chain ends.

        A short or uniform stretch counts only beside a known review, or as the whole page.
        """
        page = self._page
        tops = [number for number, links in self.links.items() if not links.above]
        for start in (at for at, each in enumerate(page) if not each.known):
            for number in tops if start else self.links:
                if not (overlap := self._chain(start, number)):
                    continue
                first, last = self.links[number], self.links[overlap[-1][1].id]
                if (end := start + len(overlap)) < len(page) and last.below:
                    continue
                beside = page[max(start - 1, 0) : start] + page[end : end + 1]
                anchored = not beside or any(each.known for each in beside)
                stayed = self._source in overlap[0][1].holders and not (first.above and beside)
                likely = len(overlap) > 1 or stayed or (first.earlier and not start)
                varied = len({(each.row.text, each.row.rating) for each, _ in overlap}) > 1
                if (likely and anchored) or (varied and len(overlap) >= SURE):
                    yield overlap


def _links(db: Database, source: int, numbers: list[int]) -> dict[int, Links]:
    """Of those that have stood on the source's site, the newest first."""
    rows = db.execute(
        "SELECT document_id, above, below, s.id FROM json_each(?) "
        "CROSS JOIN holdings ON document_id = value CROSS JOIN sources s ON s.id = source_id "
        "WHERE above NOT NULL AND origin = (SELECT origin FROM sources WHERE id = ?) "
        "ORDER BY document_id DESC",
        (str(numbers), source),
    )
    links = {}
    for number, group in groupby(rows, itemgetter(0)):
        _, above, below, pages = map(set, zip(*group, strict=True))
        links[number] = Links(above - {0}, below - {0}, max(pages) < source)
    return links


def _reviews(page: Sequence[Arrival]) -> list[Arrival]:
    return [each for each in page if each.row.kind == "review"]


def _name(arrival: Arrival, number: int) -> int:
    """Minus the id of an anonymous review. Any other's is a hash that its teaser shares."""
    ours = arrival.identity
    return -number if is_anonymous(arrival) else ours.signature >> WORDING_BITS ^ (ours.author or 0)
