"""Finding many terms at once in an array of tokens: a trie, walked by all tokens in step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from lexmine.core.arrays import Flags, Ints, run_starts

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Hits:
    """Occurrences: term number `term[i]` covers the tokens from `start[i]` up to `end[i]`."""

    term: Ints
    start: Ints
    end: Ints

    def __len__(self) -> int:
        return len(self.term)

    def __getitem__(self, chosen: Flags | Ints) -> "Hits":
        at = np.flatnonzero(chosen) if chosen.dtype == bool else chosen  # quicker than three masks
        return Hits(self.term[at], self.start[at], self.end[at])

    def __add__(self, other: "Hits") -> "Hits":
        pairs = (self.term, other.term), (self.start, other.start), (self.end, other.end)
        return Hits(*map(np.concatenate, pairs))

    def cover(self, size: int) -> Flags:
        """Which of `size` tokens stand in a hit."""
        starts, ends = (np.bincount(at, minlength=size + 1) for at in (self.start, self.end))
        inside: Flags = np.cumsum((starts - ends)[:-1]) > 0
        return inside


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
        self._edges: list[_Edges] = []
        while True:
            depth = len(self._term) + 1
            longer = length[term] > depth
            self._term.append(np.full(size, -1, np.int32))
            np.maximum.at(self._term[-1], node[~longer], term[~longer].astype(np.int32))
            if not longer.any():
                break
            term, node = term[longer], node[longer]
            following = forms[first[term] + depth]
            self._edges.append(edges := _Edges(node, following, size))
            node, size = edges.follow(node, following)[1], len(edges)

    def find(self, forms: Ints) -> Hits:
        """Every occurrence, overlapping ones too: shorter terms first, then in order of place."""
        forms = forms.astype(np.intp)
        words = _hits(self._term[0].take(forms, mode="clip"))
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
        term, start = _hits(term_at)
        start = start.astype(np.int32)
        return Hits(term, start, start + self._length.take(term))

    def _phrases(self, forms: Ints) -> Iterator[tuple[Ints, Ints]]:
        """The terms and starts of the occurrences of two tokens, then of three, and so on."""
        node, start = forms, None
        for depth, edges in enumerate(self._edges, 1):
            going = np.flatnonzero(edges.leave.take(node, mode="clip"))
            start = going if start is None else start.take(going)
            start = start[: start.searchsorted(len(forms) - depth)]
            found, node = edges.follow(node.take(going[: len(start)]), forms[depth:].take(start))
            start = start.take(found)
            term, whole = _hits(self._term[depth].take(node))
            yield term, start.take(whole)


class _Edges:
    """A hash table of the trie's edges at one depth. Their numbers are the next depth's nodes."""

    def __init__(self, node: Ints, form: Ints, nodes: int) -> None:
        self.leave = np.zeros(nodes, bool)
        """Whether any edge leaves each node."""
        self.leave[node] = True
        hashes = np.sort(_hashed(node, form))
        hashes = hashes[run_starts(hashes)]
        self._hashes = np.append(hashes, ~np.uint64(0))
        bits = max(len(hashes).bit_length() + 3, 12)
        self._shift = np.uint64(64 - bits)
        slots = hashes >> self._shift
        self._first = np.full(1 << bits, -1, np.int32)
        self._first[slots[run_starts(slots)]] = run_starts(slots)

    def __len__(self) -> int:
        return len(self._hashes) - 1

    def follow(self, node: Ints, form: Ints) -> tuple[Ints, Ints]:
        """Which of these pairs are edges, and the number of each."""
        hashes = _hashed(node, form)
        edge, at = _hits(self._first.take((hashes >> self._shift).view(np.intp)))
        edge, hashes = edge.astype(np.intp), hashes.take(at)
        stored = self._hashes.take(edge)
        behind = np.flatnonzero(stored < hashes)
        while len(behind):
            edge[behind] += 1
            stored[behind] = further = self._hashes.take(edge.take(behind))
            behind = behind[further < hashes.take(behind)]
        found = np.flatnonzero(stored == hashes)
        return at.take(found), edge.take(found)


def _hashed(node: Ints, form: Ints) -> Ints:
    """Multiplying by an odd number loses nothing, so distinct pairs have distinct hashes."""
    pairs = np.left_shift(node, 32, dtype=np.int64)
    pairs |= form
    hashes = pairs.view(np.uint64)
    hashes *= _GOLDEN
    return hashes


def _hits(values: Ints) -> tuple[Ints, Ints]:
    """The values that are not -1, and their places."""
    at = np.flatnonzero(values >= 0)
    return values.take(at), at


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
