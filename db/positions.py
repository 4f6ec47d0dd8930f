"""Telling like short reviews with no author apart, by their positions in a site's lists.

For each, `holdings` has the names of the reviews that stood above and below it, or 0 if it stood at
the page's edge. These links chain a list together, however it has shifted between pages since.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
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
        twins: Callable[[Arrival], list[Known]],
        pair: Callable[[Arrival, Known], None],
    ) -> None:
        """`twins` gives the unpaired stored reviews that an arrival may be, the newest first."""
        self._db, self._source, self._page = db, source, _reviews(page)
        self._twins, self._pair = twins, pair
        self.links = cache(self._links)

    def align(self) -> None:
        """Follow the links from the known reviews, and from each overlap with an end of a chain."""
        while True:
            self._follow(self._page, 0)
            self._follow(self._page[::-1], 1)
            if not (overlap := max(self._overlaps(), key=len, default=None)):
                return
            for arrival, known in overlap:
                self._pair(arrival, known)

    def _links(self, number: int) -> Links | None:
        rows = self._db.execute(
            "SELECT above, below, id FROM holdings JOIN sources ON id = source_id "
            "WHERE document_id = ? AND above NOT NULL "
            "AND origin = (SELECT origin FROM sources WHERE id = ?)",
            (number, self._source),
        ).fetchall()
        if not rows:
            return None
        above, below, pages = map(set, zip(*rows, strict=True))
        return Links(above - {0}, below - {0}, max(pages) < self._source)

    def _candidates(self, arrival: Arrival) -> list[tuple[Known, Links]]:
        twins = self._twins(arrival) if is_anonymous(arrival) and not arrival.known else []
        return [(known, links) for known in twins if (links := self.links(known.id))]

    def _follow(self, page: list[Arrival], side: int) -> None:
        for before, arrival in pairwise(page):
            name = _name(before, before.known.id if before.known else 0)
            for known, links in self._candidates(arrival):
                if name in (links.above, links.below)[side]:
                    self._pair(arrival, known)
                    break

    def _overlaps(self) -> Iterator[list[tuple[Arrival, Known]]]:
        """Stretches that agree with a chain until, on either side, the page or the chain ends.

        A short or uniform stretch counts only beside a known review, or as the whole page.
        """
        page = self._page
        candidates = [
            {
                known.id: (known, links)
                for known, links in self._candidates(each)
                if known.identity.rating == each.identity.rating
            }
            for each in page
        ]
        for start, found in enumerate(candidates):
            for known, first in found.values():
                if start and first.above:
                    continue
                overlap, last, at = [(page[start], known)], first, start + 1
                while at < len(page) and (ids := {-n for n in last.below} & candidates[at].keys()):
                    following, last = candidates[at][max(ids)]
                    overlap.append((page[at], following))
                    at += 1
                if at == len(page) or not last.below:
                    varied = len({(a.row.text, a.row.rating) for a, _ in overlap}) > 1
                    beside = page[max(start - 1, 0) : start] + page[at : at + 1]
                    anchored = not beside or any(each.known for each in beside)
                    stayed = self._source in known.holders and not first.above
                    likely = len(overlap) > 1 or stayed or (first.earlier and not start)
                    if (likely and anchored) or (varied and len(overlap) >= SURE):
                        yield overlap


def _reviews(page: Sequence[Arrival]) -> list[Arrival]:
    return [each for each in page if each.row.kind == "review"]


def _name(arrival: Arrival, number: int) -> int:
    """Minus the id of an anonymous review. Any other's is a hash that its teaser shares."""
    ours = arrival.identity
    return -number if is_anonymous(arrival) else ours.signature >> WORDING_BITS ^ (ours.author or 0)
