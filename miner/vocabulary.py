"""The corpus's distinct forms, numbered in alphabetical order, and the class of each."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count, repeat

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Flags, Ints
from lexmine.core.classes import Class as Class
from lexmine.core.classes import plain_class
from lexmine.core.tokens import Forms, Token
from lexmine.miner.index import TermIndex

_LACKING = repeat(-1)


class Vocabulary:
    """Token ids depend on the order in which documents came; form numbers do not."""

    def __init__(self, tokens: Sequence[tuple[str, str]], pack: Pack) -> None:
        self.pack = pack
        self.surfaces, forms = ([token[i] for token in tokens] for i in (0, 1))
        self.forms = sorted(dict.fromkeys(["", *forms]))
        self.number = dict(zip(self.forms, count()))
        self.form_of: Ints = np.fromiter(map(self.number.__getitem__, forms), np.int32)
        self.length: Ints = np.fromiter(map(len, self.surfaces), np.int32)
        self.classes: Ints = np.fromiter(map(plain_class, self.forms), np.uint8)
        for form, word_class in pack.classes.items():
            if form in self.number:
                self.classes[self.number[form]] = word_class

    @cached_property
    def capital(self) -> Flags:
        """For each token id, whether it is written as names are."""
        words = [surface.lstrip() for surface in self.surfaces]
        telling = self.pack.capitals_mark_names
        return np.array([telling and w[:1].isupper() and not w.isupper() for w in words], bool)

    def numbers(self, term: str | Forms) -> tuple[int, ...]:
        """A term's forms as numbers, with -1 for one that the corpus lacks."""
        forms = self.pack.tokeniser.forms(term) if isinstance(term, str) else term
        return tuple(map(self.number.get, forms, _LACKING))

    def index(self, terms: Iterable[str | Forms]) -> TermIndex:
        return TermIndex([self.numbers(term) for term in terms])

    def token(self, token_id: int) -> Token:
        return Token(self.surfaces[token_id], self.forms[self.form_of[token_id]])
