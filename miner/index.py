"""Finding many terms at once in an array of tokens: a trie, walked by all tokens in step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np

from lexmine.core.arrays import Flags, Ints, present, run_starts
from lexmine.miner.pair_table import PairTable, pair_hashes


@dataclass(frozen=True)
class Hits:
    """Occurrences: term number `term[i]` covers the tokens from `start[i]` up to `end[i]`."""

    term: Ints
    start: Ints
    end: Ints

    def __len__(self) -> int:
        return len(self.term)

    def __getitem__(self, chosen: Flags | Ints) -> Self:
        at = np.flatnonzero(chosen) if chosen.dtype == bool else chosen  # quicker than three masks
        return type(self)(*(column[at] for column in vars(self).values()))

    def longest(self) -> Self:
        """As `TermIndex.longest`, of hits that are in order of their starts and then their ends."""
        hits = self[np.diff(self.start, append=-1) != 0]
        return hits[_leftmost(hits.start, hits.end)]


class TermIndex:
    """Terms as sequences of form numbers. One that holds a -1, or nothing, is never found.

    Of equal terms, the last is found.
    """

    def __init__(self, terms: Sequence[Sequence[int]]) -> None:
        self._length = length = np.fromiter(map(len, terms), np.int32, len(terms))
        forms = np.fromiter(chain.from_iterable(terms), np.int32)
        first = np.cumsum(length) - length
        valid = length > 0
        valid[np.arange(len(terms)).repeat(length)[forms < 0]] = False
        term = np.flatnonzero(valid)
        node: Ints = forms[first[term]]
        size = int(node.max(initial=0)) + 2  # the last node stands for all higher form numbers
        self._term: list[Ints] = []
        """For each depth and node, the term that ends there, or -1. A first node is its form."""
        self._edges: list[tuple[Flags, PairTable]] = []
        """For each depth: the nodes that edges leave, and the edges as pairs of node and form.
        An edge's number is that of the node which it leads to."""
        while True:
            depth = len(self._term) + 1
            longer = length[term] > depth
            self._term.append(np.full(size, -1, np.int32))
            np.maximum.at(self._term[-1], node[~longer], term[~longer].astype(np.int32))
            if not longer.any():
                break
            term, node = term[longer], node[longer]
            hashes = pair_hashes(node, forms[first[term] + depth])
            ordered = np.sort(hashes)
            edges = PairTable(ordered[run_starts(ordered)])
            self._edges.append((np.bincount(node, minlength=size) > 0, edges))
            node, size = edges.find(hashes)[0], len(edges)

    def find(self, forms: Ints) -> Hits:
        """Every occurrence, overlapping ones too: shorter terms first, then in order of place."""
        forms = forms.astype(np.intp)
        words = present(self._term[0].take(forms, mode="clip"))
        found = [words, *self._phrases(forms)]
        ends = [start + length for length, (_, start) in enumerate(found, 1)]
        terms, starts = zip(*found, strict=True)
        return Hits(*(np.concatenate(parts, dtype=np.int32) for parts in (terms, starts, ends)))

    def longest(self, forms: Ints) -> Hits:
        """The leftmost occurrences, and of those the longest. They do not overlap."""
        forms = forms.astype(np.intp)
        term_at = self._term[0].take(forms, mode="clip")
        phrase_at = np.zeros(len(forms), bool)
        for term, start in self._phrases(forms):
            term_at[start], phrase_at[start] = term, True
        start = np.flatnonzero(phrase_at)
        end = start + self._length.take(term_at.take(start))
        chosen = _leftmost(start, end)
        inside, end = start[chosen] + 1, end[chosen]
        while len(inside):
            term_at[inside] = -1
            going = np.flatnonzero(inside + 1 < end)
            inside, end = inside.take(going) + 1, end.take(going)
        term, start = present(term_at)
        start = start.astype(np.int32)
        return Hits(term, start, start + self._length.take(term))

    def _phrases(self, forms: Ints) -> Iterator[tuple[Ints, Ints]]:
        """The terms and starts of the occurrences of two tokens, then of three, and so on."""
        node, start = forms, None
        for depth, (leave, edges) in enumerate(self._edges, 1):
            if not len(going := np.flatnonzero(leave.take(node, mode="clip"))):
                return
            start = going if start is None else start.take(going)
            start = start[: start.searchsorted(len(forms) - depth)]
            steps = pair_hashes(node.take(going[: len(start)]), forms[depth:].take(start))
            node, found = edges.find(steps)
            start = start.take(found)
            term, whole = present(self._term[depth].take(node))
            yield term, start.take(whole)


def _leftmost(start: Ints, end: Ints) -> Flags:
    """Of spans in order of their starts, those taken from the left so that none overlap."""
    chosen = np.ones(len(start) + 1, bool)
    chosen[1:-1] = start[1:] >= np.maximum.accumulate(end)[:-1]  # no earlier span is in the way
    latest = np.flatnonzero(chosen[:-1] & ~chosen[1:])
    while len(latest):
        following = start.searchsorted(end[latest])
        latest = following[~chosen[following]]
        chosen[latest] = True
    return chosen[:-1]
