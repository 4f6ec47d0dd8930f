"""Finding many terms at once in an array of tokens: a trie, walked one level at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import GOLDEN, Flags, Ints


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
        self._first = np.zeros(form_of.max(initial=0) + 2, np.int32)
        self._first[form_of[parent == 0]] = child[parent == 0]
        self._keys, self._child = (parent << 32 | form_of)[parent > 0], child[parent > 0]
        self._bits = min(max(len(self._keys).bit_length() + 5, 8), 24)
        self._maybe = np.zeros(1 << self._bits, bool)
        self._maybe[self._slot(parent[parent > 0], form_of[parent > 0])] = True

    def find(self, forms: Ints) -> Hits:
        """Every occurrence, overlapping ones too: shorter terms first, then in order of place."""
        node: Ints = self._first.take(forms, mode="clip")
        start: Ints = np.flatnonzero(node > 0).astype(np.int32)
        node = node.take(start)
        found: list[tuple[Ints, Ints, Ints]] = []
        while not found or len(start):
            length = len(found) + 1
            term, whole = _where(self._term.take(node), start)
            found.append((term, whole, whole + length))
            form = forms.take(start + length, mode="clip")
            going = np.flatnonzero(self._maybe.take(self._slot(node, form)))
            start, keys = (
                start.take(going),
                node.take(going).astype(np.int64) << 32 | form.take(going),
            )
            edge = self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)
            real = (self._keys.take(edge) == keys) & (start + length < len(forms))
            node, start = _where(np.where(real, self._child.take(edge), -1), start)
        return Hits(*map(np.concatenate, zip(*found, strict=True)))

    def _slot(self, node: Ints, form: Ints) -> Ints:
        """A hash that rules out most steps without a search."""
        mixed = (node.astype(np.uint32) * np.uint32(40_503) + form.astype(np.uint32)) * GOLDEN
        slot: Ints = mixed >> 32 - self._bits
        return slot


def _where(values: Ints, starts: Ints) -> tuple[Ints, Ints]:
    """The values that are not -1, and their starts."""
    kept = np.flatnonzero(values >= 0)
    return values.take(kept), starts.take(kept)
