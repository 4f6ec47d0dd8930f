"""Matching the other forms of an entry: "keeping our interest" for "kept my interest".

Each word has a key, which its inflected forms share. A phrase is found by its words' keys, and so
is a single word in a language whose pack has `endings`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from lexmine.configs.pack import Pack
from lexmine.core.memo import Memo
from lexmine.core.tokens import Forms
from lexmine.core.trie import OTHER, Alphabet, Found, Trie
from lexmine.miner.lemmas import forms_of, group_key

_PERSON = " "


class Variants:
    """The letters of keys. All terms are spelled before the first text is read.

    Shifters, auxiliaries, articles, comparatives and superlatives are their own keys, since the
    meaning turns on them: "could be better", "be careful", "does the job".
    """

    def __init__(self, pack: Pack, inflections: Mapping[str, str]) -> None:
        """`inflections` has the key of every form of some words. While no other word is spelled,
        it spares loading the dictionary."""
        self._pack, self._alphabet = pack, Alphabet[str]({"": "\1"})
        self._fixed = {form: form for form in pack.roles.words}
        self._fixed |= dict.fromkeys(pack.personal_words, _PERSON)
        self._keys = {**inflections, **self._fixed}
        self._open = bool(pack.endings)
        self._looked_up = Memo[str, str](partial(group_key, pack=pack))
        self._spelled: set[str] = set()

    def spell(self, forms: Forms) -> str:
        self._open = self._open or not all(map(self._keys.__contains__, forms))
        self._spelled.update(forms)
        return self._alphabet.spell(map(self.key, forms))

    def letter(self, form: str) -> str:
        key = self.key(form) if self._open else self._keys.get(form, form)
        return self._alphabet.get(key, OTHER)

    def key(self, form: str) -> str:
        if key := self._keys.get(form):
            return key
        if self._open and not form.endswith(self._pack.degree_endings):
            return self._looked_up[form]
        return form

    def inflections(self) -> dict[str, str]:
        """The key of every form of the words that were spelled."""
        self._open = True
        forms = {*self._spelled, *self._alphabet, *forms_of(self._alphabet, self._pack)}
        return {form: self.key(form) for form in sorted(forms - self._fixed.keys() - {""})}

    def trie(self, spelled: Iterable[str]) -> Callable[[str], Found]:
        """What finds the longest of these terms in a text's keys."""
        return Trie(spelled, Alphabet[str]({c: c for c in self._alphabet.values()})).longest

    def finder(self, scores: Mapping[Forms, float]) -> Callable[[Found, str], Found]:
        """A function that adds the variants of these terms, by number, to their exact matches.

        The first of the terms with one key stands for all, unless they take different sides.
        """
        first: dict[str, int] = {}
        sides: dict[str, set[bool]] = {}
        for number, (forms, score) in enumerate(scores.items()):
            if len(forms) > 1 or self._pack.endings:
                first.setdefault(key := self.spell(forms), number)
                sides.setdefault(key, set()).add(score > 0)
        agreed = {key: number for key, number in first.items() if len(sides[key]) == 1}
        numbers = list(agreed.values())
        longest = self.trie(agreed)

        def find(exact: Found, keys: str) -> Found:
            if not (found := longest(keys)):
                return exact
            variants = [(numbers[n], start, end) for n, start, end in found]
            return exact if {*exact}.issuperset(variants) else _merged(exact, variants)

        return find


def _merged(exact: Found, variants: Found) -> Found:
    """A variant replaces the exact matches that it holds. It yields to any other that it meets."""
    merged, at = [], 0
    for variant in variants:
        _, start, end = variant
        while at < len(exact) and exact[at][2] <= start:
            merged.append(exact[at])
            at += 1
        after = at
        while after < len(exact) and exact[after][1] < end:
            after += 1
        if all(start <= s and e <= end and e - s < end - start for _, s, e in exact[at:after]):
            merged.append(variant)
            at = after
    return merged + exact[at:]
