"""Finding many terms at once in a single text (Aho & Corasick 1975).

A text is searched as a string with one letter for each token, so all the work is native code.
Each match is a Python object, so for whole corpora `miner.index` is several times as fast.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

Form = TypeVar("Form", bound=Hashable)
Found = list[tuple[int, int, int]]
"""For each occurrence: the term's number, its first token, and the token after its last."""

OTHER = "\0"
"""The letter of every form that is in no term."""
_SURROGATES = range(0xD800, 0xE000)
_COMPACT = Implementation.ContiguousNFA


class Alphabet(dict[Form, str]):
    """The letter of each form that stands in some term. Several tries can share one."""

    def __missing__(self, form: Form) -> str:
        code = len(self) + 1
        letter = self[form] = chr(code if code < _SURROGATES.start else code + len(_SURROGATES))
        return letter

    def spell(self, forms: Iterable[Form]) -> str:
        """A term's letters. New forms join the alphabet."""
        return "".join(map(self.__getitem__, forms))


class Trie(Generic[Form]):
    """Distinct terms, none of them empty, numbered in the order given."""

    def __init__(self, terms: Iterable[Sequence[Form]], alphabet: Alphabet[Form]) -> None:
        self._terms = tuple(map(alphabet.spell, terms))
        self._longest: AhoCorasick | None = None

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_longest": None}

    def longest(self, letters: str) -> Found:
        """Occurrences that do not overlap: the leftmost wins, and of those the longest."""
        if self._longest is None:
            self._longest = _automaton(self._terms)
        return self._longest.find_matches_as_indexes(letters)


@lru_cache(maxsize=8)
def _automaton(terms: tuple[str, ...]) -> AhoCorasick:
    """A worker builds it once, however many tasks bring the same trie."""
    kind = MatchKind.LeftmostLongest
    return AhoCorasick(terms, kind, store_patterns=False, implementation=_COMPACT)
