"""Finding many terms at once in an array of tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from lexmine.core.arrays import Flags, Ints
from lexmine.core.trie import Alphabet, Found, Trie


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

    Phrases are found by the trie. Words, which make most of the hits, need only a table.
    """

    def __init__(self, terms: Sequence[Sequence[int]]) -> None:
        numbers = {tuple(forms): n for n, forms in enumerate(terms) if forms and min(forms) >= 0}
        words = {forms[0]: number for forms, number in numbers.items() if len(forms) == 1}
        phrases = {forms: number for forms, number in numbers.items() if len(forms) > 1}
        alphabet = Alphabet[int]()
        self._trie = Trie(phrases, alphabet)
        self._phrase = np.array(list(phrases.values()), np.int32)
        self._word = _table(words, -1)
        self._letter = _table({form: ord(letter) for form, letter in alphabet.items()}, 0)

    def find(self, forms: Ints) -> Hits:
        """Every occurrence, overlapping ones too: shorter terms first, then in order of place."""
        if not len(self._phrase):
            return self._words(forms)
        phrases = self._phrases(self._trie.every(self._letters(forms)))
        length = (phrases.end - phrases.start).astype(np.uint16)
        return self._words(forms) + phrases[np.argsort(length, kind="stable")]

    def longest(self, forms: Ints) -> Hits:
        """The leftmost occurrences, and of those the longest. They do not overlap."""
        phrases, words = self._phrases(self._trie.longest(self._letters(forms))), self._words(forms)
        hits = words[~phrases.cover(len(forms))[words.start]] + phrases
        return hits[np.argsort(hits.start, kind="stable")]

    def _words(self, forms: Ints) -> Hits:
        term = self._word.take(forms, mode="clip")
        start = np.flatnonzero(term >= 0).astype(np.int32)
        return Hits(term.take(start), start, start + 1)

    def _letters(self, forms: Ints) -> str:
        return self._letter.take(forms, mode="clip").tobytes().decode("utf-32-le")

    def _phrases(self, found: Found) -> Hits:
        flat = np.fromiter(chain.from_iterable(found), np.int32, 3 * len(found))
        number, start, end = flat.reshape(-1, 3).T.copy()
        return Hits(self._phrase[number], start, end)


def _table(values: dict[int, int], default: int) -> Ints:
    """The values by form number. The last place holds the default, for all higher numbers."""
    table = np.full(max(values, default=0) + 2, default, "<i4")
    table[list(values)] = list(values.values())
    return table
