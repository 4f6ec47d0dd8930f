"""The corpus's distinct forms, numbered in alphabetical order, and the class of each."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import count

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Flags, Ints
from lexmine.core.tokens import SENTENCE_ENDS, Forms, Token, fold, is_word
from lexmine.miner.index import TermIndex

_CODE = re.compile(r"[\d@/.]")


class Class(IntEnum):
    """Those up to PUNCTUATION end a clause. WORD is every word that the pack does not list."""

    STOP = 0
    PUNCTUATION = 1
    WORD = 2
    CODE = 3
    NEGATOR = 4
    DEGREE = 5
    DETERMINER = 6
    PREPOSITION = 7
    PARTICLE = 8
    PRONOUN = 9
    AUXILIARY = 10
    CONJUNCTION = 11
    ADVERB = 12
    NUMBER = 13


class Vocabulary:
    """Token ids depend on the order in which documents came; form numbers do not."""

    def __init__(self, tokens: Sequence[tuple[str, str]], pack: Pack) -> None:
        self.pack = pack
        self.surfaces, forms = ([token[i] for token in tokens] for i in (0, 1))
        self.forms = sorted({"", *forms})
        self.number = dict(zip(self.forms, count()))
        self.form_of: Ints = np.fromiter(map(self.number.__getitem__, forms), np.int32)
        self.length: Ints = np.fromiter(map(len, self.surfaces), np.int32)
        self.classes: Ints = np.fromiter(map(_plain_class, self.forms), np.uint8)
        for word_class, words in _listed(pack):
            self.classes[[self.number[w] for w in map(fold, words) if w in self.number]] = (
                word_class
            )

    @cached_property
    def capital(self) -> Flags:
        """For each token id, whether it is written as names are."""
        words = [surface.lstrip() for surface in self.surfaces]
        telling = self.pack.capitals_mark_names
        return np.array([telling and w[:1].isupper() and not w.isupper() for w in words], bool)

    def numbers(self, term: str | Forms) -> tuple[int, ...]:
        """A term's forms as numbers, with -1 for one that the corpus lacks."""
        forms = self.pack.tokeniser.forms(term) if isinstance(term, str) else term
        return tuple(self.number.get(form, -1) for form in forms)

    def index(self, terms: Iterable[str | Forms]) -> TermIndex:
        return TermIndex([self.numbers(term) for term in terms])

    def token(self, token_id: int) -> Token:
        return Token(self.surfaces[token_id], self.forms[self.form_of[token_id]])


def _plain_class(form: str) -> Class:
    if form.isalpha() and len(form) <= 40:
        return Class.WORD
    if not is_word(form):
        return Class.STOP if form[:1] in SENTENCE_ENDS else Class.PUNCTUATION
    return Class.CODE if len(form) > 40 or _CODE.search(form) else Class.WORD


def _listed(pack: Pack) -> list[tuple[Class, Iterable[str]]]:
    """The pack's closed classes. A word in several gets the last."""
    listed: list[tuple[Class, Iterable[str]]] = [
        (Class.ADVERB, () if pack.function_words else _stop_words(pack)),
        (Class.CONJUNCTION, pack.conjunctions + pack.adversatives),
        (Class.DEGREE, pack.boosters + pack.dampeners),
    ]
    listed += [(Class[name.upper()], words) for name, words in pack.function_words.items()]
    return [*listed, (Class.NEGATOR, pack.negators + pack.trailing_negators)]


def _stop_words(pack: Pack) -> set[str]:
    from spacy.util import get_lang_class

    try:
        words = get_lang_class(pack.lang).Defaults.stop_words
    except ImportError:  # spaCy does not know the language
        return set()
    return set(words) - set(pack.positive_seeds + pack.negative_seeds)
