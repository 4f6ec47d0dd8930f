"""Finding a lexicon's terms in a text, and what each contributes under the shifters around it."""

import sys
from collections.abc import Iterable
from itertools import accumulate, chain, compress
from typing import NamedTuple

from msgspec import Struct

from lexmine.configs.emoticons import load_emoticons
from lexmine.configs.pack import Pack
from lexmine.core import negation
from lexmine.core.memo import Memo
from lexmine.core.negation import FACTORS, IS_HYPOTHETICAL, IS_NEGATED, effect, modifies
from lexmine.core.tokens import SENTENCE_ENDS, Forms
from lexmine.core.trie import Alphabet, Trie
from lexmine.lexicon.inflections import Inflections
from lexmine.lexicon.words import (
    BLANK,
    CAPITALS,
    EMPHASIS_BITS,
    FIELDS,
    LENGTHENED,
    WordReader,
    plain,
)

EMPHASIS = 1.3
"""For capitals among lower case, and for a lengthened word."""
EXCESS = -0.4
"""The polarity of "too" before a word that is no entry."""


class Term(NamedTuple):
    """`clue` is how strongly it shows that its sentence is an opinion, from 0 to 1."""

    term: str
    score: float
    clue: float


class Match(Struct, frozen=True, gc=False):
    """The entry `term` stands at `text[start:end]`, and adds `contribution` to the polarity."""

    term: str
    start: int
    end: int
    contribution: float
    negated: bool


class ParsedText(Struct, frozen=True, gc=False):
    """A text as the rules read it. `letters`, `roles`, `ends` and `lengths` go by token."""

    text: str
    letters: str
    roles: str
    ends: list[int]
    lengths: str
    """As `WordReader` codes them, with the emphasis."""
    scopes: bytes | bytearray | None
    """For `negation.effect`, which tells of any run of tokens whether it is negated."""

    def start(self, token: int) -> int:
        return self.ends[token] - (ord(self.lengths[token]) >> EMPHASIS_BITS)


class Matcher:
    """A lexicon's terms and a pack's shifters, ready to be found."""

    def __init__(self, terms: Iterable[Term], pack: Pack, scale: float) -> None:
        """Emoticons and excess markers, unless they are terms, score `scale` times their own."""
        given = load_emoticons() | dict.fromkeys(pack.excess_markers, EXCESS)
        by_forms: dict[Forms, Term] = {}
        terms = sorted(terms, key=lambda term: "#" in term.term)  # "fail" outranks "#fail"
        for term in chain(terms, (Term(t, v * scale, abs(v)) for t, v in given.items())):
            for forms in _readings(term.term, pack):
                by_forms.setdefault(forms, term)
        inflections = Inflections(by_forms, pack)
        for forms, term in list(by_forms.items()):
            for variant in inflections.variants(forms):
                by_forms.setdefault(variant, term)
        alphabet = Alphabet[str]({"": BLANK})
        self._terms = [(term, rounded(score), clue) for term, score, clue in by_forms.values()]
        self._trie = Trie(by_forms, alphabet)
        self._roles, self._shifters = pack.roles, Trie(pack.roles.phrases, alphabet)
        self._chunks = pack.tokeniser.chunks
        self._reader = WordReader(pack, alphabet, inflections)
        self._code = Memo(self._reader.code).__getitem__

    def parse(self, text: str) -> ParsedText:
        code = "".join(map(self._code, self._chunks(text)))
        ends = list(accumulate(map(ord, code[2::FIELDS]), initial=-1))  # surfaces add one space
        del ends[0]
        letters, roles, lengths = code[::FIELDS], code[1::FIELDS], code[3::FIELDS]
        if BLANK in roles:
            ends = list(compress(ends, roles.replace(BLANK, "\0").encode()))
            letters, roles = letters.replace(BLANK, ""), roles.replace(BLANK, "")
            lengths = lengths.replace(BLANK, "")
        if phrases := self._shifters.longest(letters):
            roles = self._roles.in_context(roles, phrases)
        return ParsedText(text, letters, roles, ends, lengths, negation.scopes(roles))

    def forms(self, text: str) -> list[str]:
        """The form of each token of `parse(text)`. `Pack.classes` gives their word classes."""
        return list(chain.from_iterable(map(self._reader.forms, self._chunks(text))))

    def find(self, parsed: ParsedText) -> list[tuple[int, float, Match]]:
        """The matches, last first, each after the number of its first token and its clue."""
        ends, scopes = parsed.ends, parsed.scopes
        found, following, bits = [], sys.maxsize, 0
        for number, start, end in reversed(self._trie.longest(parsed.letters)):
            term, score, clue = self._terms[number]
            if scopes:
                shifter = parsed.roles[start] != "w" and modifies(scopes, start, end, following)
                bits, following = effect(scopes, start, end), start
                if shifter or bits & IS_HYPOTHETICAL:
                    continue
                if bits:
                    score = rounded(score * FACTORS[score > 0][bits])
            length = ord(parsed.lengths[start])
            if length & LENGTHENED or (length & CAPITALS and not parsed.text.isupper()):
                score = rounded(score * EMPHASIS)
            offset = ends[start] - (length >> EMPHASIS_BITS)
            match = Match(term, offset, ends[end - 1], score, bits & IS_NEGATED > 0)
            found.append((start, clue, match))
        return found


def _readings(term: str, pack: Pack) -> list[Forms]:
    """The forms by which an entry is found. None of them runs over the end of a sentence.

    A Japanese entry of one token is a form already: alone, な is read as the copula.
    """
    readings = pack.tokeniser.readings(term)
    if pack.lang == "ja" and (term,) in readings:
        readings = {(term,), *(forms for forms in readings if len(forms) > 1)}
    return [
        tuple(map(plain, forms))
        for forms in readings
        if len(forms) == 1 or SENTENCE_ENDS.isdisjoint(form[0] for form in forms[:-1])
    ]


def rounded(number: float) -> float:
    """To four places, in a quarter of the time that `round(number, 4)` takes."""
    return round(number * 10_000) / 10_000
