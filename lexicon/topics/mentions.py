"""Where the candidates for topics stand in a text, and which of them a target names."""

from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import Ints, among, running
from lexmine.miner.index import Hits


@dataclass(frozen=True)
class Mentions:
    """`hits` are in order and do not overlap. `tags` has a byte for each token of the text."""

    hits: Hits
    tags: Ints
    heads_first: bool

    def heads(self, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """The topics of these targets, as pairs of a target's number and a hit's.

        "Wine list" is about a list, and "the quality of the wine" about both of its nouns.
        """
        hits = self.hits
        low = hits.end.searchsorted(first, "right")
        sizes = hits.start.searchsorted(last) - low
        target = np.arange(len(first)).repeat(sizes)
        hit = np.arange(len(target)) + (low - running(sizes)[:-1]).repeat(sizes)
        beside = hits.start[hit] - 1 if self.heads_first else hits.end[hit]
        inside = (first[target] <= beside) & (beside < last[target])
        is_head = ~(inside & among(self.tags.take(beside, mode="clip"), "NM"))
        return target[is_head], hit[is_head]
