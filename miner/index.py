"""Finding many terms at once in an array of tokens: a trie, walked one level at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import Flags, Ints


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


class TermIndex:
    """Terms as sequences of form numbers. One that holds a -1, or nothing, is never found."""

    def __init__(self, terms: Sequence[Sequence[int]]) -> None:
        nodes: dict[tuple[int, int], int] = {}
        ends = {}
        for number, forms in enumerate(terms):
            if forms and min(forms) >= 0:
                node = 0
                for form in forms:
                    node = nodes.setdefault((node, form), len(nodes) + 1)
                ends[node] = number
        edges = np.array([(*edge, child) for edge, child in sorted(nodes.items())], np.int64)
        parent, form_of, child = edges.reshape(-1, 3).T
        self._term = np.full(len(nodes) + 1, -1, np.int32)
        self._term[list(ends)] = list(ends.values())
        self._inner = np.zeros(len(nodes) + 1, bool)
        self._inner[parent[parent > 0]] = True
        self._first = np.zeros(form_of.max(initial=0) + 2, np.int32)
        self._first[form_of[parent == 0]] = child[parent == 0]
        self._keys, self._child = (parent << 32 | form_of)[parent > 0], child[parent > 0]
        self._maybe = np.zeros(64 * len(self._keys) + 1, bool)
        self._maybe[self._keys % len(self._maybe)] = True

    def find(self, forms: Ints) -> Hits:
        """Every occurrence, overlapping ones too: shorter terms first, then in order of place."""
        node = self._first.take(forms, mode="clip")
        start = np.flatnonzero(node).astype(np.int32)
        node = node[start]
        found: list[tuple[Ints, Ints, Ints]] = []
        while not found or len(start):
            length = len(found) + 1
            term = self._term[node]
            whole = start[term >= 0]
            found.append((term[term >= 0], whole, whole + length))
            going = self._inner[node] & (start + length < len(forms))
            start = start[going]
            keys = node[going].astype(np.int64) << 32 | forms[start + length]
            likely = self._maybe[keys % len(self._maybe)]
            start, keys = start[likely], keys[likely]
            edge = self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)
            real = self._keys[edge] == keys
            start, node = start[real], self._child[edge[real]]
        return Hits(*map(np.concatenate, zip(*found, strict=True)))
