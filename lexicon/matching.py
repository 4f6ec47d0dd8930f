"""Finding a lexicon's terms in a text, and what each contributes under the shifters around it."""

from collections.abc import Iterable
from itertools import accumulate, chain, compress
from typing import NamedTuple

from msgspec import Struct

from lexmine.configs.emoticons import load_emoticons
from lexmine.configs.pack import Pack
from lexmine.core import negation, sentences
from lexmine.core.classes import Class, plain_class
from lexmine.core.memo import Memo
from lexmine.core.negation import FACTORS, IS_NEGATED, effect, modifies
from lexmine.core.tokens import Forms
from lexmine.core.trie import Alphabet, Trie
from lexmine.lexicon.inflections import Inflections
from lexmine.lexicon.words import Word, WordReader, plain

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
    """A text's tokens, and for each the offset of its end and its letter in the tries."""

    text: str
    words: list[Word]
    offsets: list[int]
    letters: str
    sentences: list[int]
    """For each sentence, the number of the token after its last."""
    scopes: bytes | bytearray | None
    """For `negation.effect`, which tells of any run of tokens whether it is negated."""


class Matcher:
    """A lexicon's terms and a pack's shifters, ready to be found."""

    def __init__(self, terms: Iterable[Term], pack: Pack, scale: float) -> None:
        """Emoticons and excess markers, unless they are terms, score `scale` times their own."""
        given = load_emoticons() | dict.fromkeys(pack.excess_markers, EXCESS)
        by_forms: dict[Forms, Term] = {}
        for term in chain(terms, (Term(t, v * scale, abs(v)) for t, v in given.items())):
            for forms in _readings(term.term, pack):
                by_forms.setdefault(forms, term)
        inflections = Inflections(by_forms, pack)
        for forms, term in list(by_forms.items()):
            for variant in inflections.variants(forms):
                by_forms.setdefault(variant, term)
        alphabet = Alphabet[str]()
        self._terms, self._trie = list(by_forms.values()), Trie(by_forms, alphabet)
        self._roles, self._shifters = pack.roles, Trie(pack.roles.phrases, alphabet)
        self._chunks = pack.tokeniser.chunks
        self._words = Memo(WordReader(pack, alphabet, inflections)).__getitem__

    def parse(self, text: str) -> ParsedText:
        words = list(chain.from_iterable(map(self._words, self._chunks(text))))
        widths = [word.width for word in words]
        if widths:
            widths[0] -= 1  # the surfaces begin with a space that the text lacks
        offsets = list(accumulate(widths))
        roles = "".join(own := [word.role for word in words])
        if len(roles) < len(words):
            words, offsets = list(compress(words, own)), list(compress(offsets, own))
        letters = "".join([word.letter for word in words])
        if phrases := self._shifters.longest(letters):
            roles = self._roles.in_context(roles, phrases)
        ends = sentences.ends(roles)
        if roles and roles[-1] not in ".?" and len(roles) not in ends:
            ends.append(len(roles))
        return ParsedText(text, words, offsets, letters, ends, negation.scopes(roles))

    def find(self, parsed: ParsedText) -> list[tuple[int, float, Match]]:
        """The matches in order, each after the number of its first token and its clue."""
        words, offsets, scopes = parsed.words, parsed.offsets, parsed.scopes
        found, following, bits = [], len(words) + 255, 0
        for number, start, end in reversed(self._trie.longest(parsed.letters)):
            term, score, clue = self._terms[number]
            if scopes:
                bits, shifter = effect(scopes, start, end), modifies(scopes, start, end, following)
                factor, following = FACTORS[score > 0][bits], start
                if shifter or not factor:
                    continue
                score *= factor
            word = words[start]
            if word.lengthened or (word.capitals and not parsed.text.isupper()):
                score *= EMPHASIS
            span = offsets[start] - word.length, offsets[end - 1]
            found.append((start, clue, Match(term, *span, rounded(score), bits & IS_NEGATED > 0)))
        return found[::-1]


def _readings(term: str, pack: Pack) -> list[Forms]:
    """The forms by which an entry is found. None of them runs over the end of a sentence.

    An unspaced entry of one token is a form already: alone, Japanese な is read as the copula.
    """
    readings = pack.tokeniser.readings(term)
    if not pack.spaced and (term,) in readings:
        readings = {(term,), *(forms for forms in readings if len(forms) > 1)}
    return [
        tuple(map(plain, forms))
        for forms in readings
        if Class.STOP not in map(plain_class, forms[:-1])
    ]


def rounded(number: float) -> float:
    """To four places, in a quarter of the time that `round(number, 4)` takes."""
    return round(number * 10_000) / 10_000
