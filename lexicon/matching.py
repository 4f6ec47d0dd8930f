"""Finding a lexicon's terms in a text, and what each contributes under the shifters around it."""

import re
import sys
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain, compress

from msgspec import Struct

from lexmine.configs.emoticons import load_emoticons
from lexmine.configs.pack import Pack
from lexmine.core import negation
from lexmine.core.memo import Memo
from lexmine.core.negation import FACTORS, IS_HYPOTHETICAL, IS_NEGATED, effect, reach
from lexmine.core.tokens import SENTENCE_ENDS, Forms
from lexmine.core.trie import Alphabet, Trie
from lexmine.lexicon.tags import OF_POS, Tags
from lexmine.lexicon.variants import Variants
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
EMOTICON, MARKER = "emoticon", "excess marker"
"""The kinds of the terms that every lexicon has."""

_BLANK_TOKEN = re.compile(f"(?s){BLANK * 4}.{BLANK}")


class Term(Struct, frozen=True, gc=False):
    """`clue` is how strongly it shows that its sentence is an opinion, from 0 to 1."""

    term: str
    score: float
    clue: float
    pos: str = ""
    kind: str = ""


class Match(Struct, frozen=True, gc=False):
    """The entry `term` stands at `text[start:end]`, and adds `contribution` to the polarity."""

    term: str
    start: int
    end: int
    contribution: float
    negated: bool


class ParsedText(Struct, frozen=True, gc=False):
    """A text as the rules read it. All from `letters` to `lengths` go by token."""

    text: str
    letters: str
    roles: str
    tags: str
    keys: str
    """The letters of `Variants`."""
    ends: list[int]
    lengths: str
    """As `WordReader` codes them, with the emphasis."""
    scopes: bytes | bytearray | None
    """For `negation.effect`, which tells of any run of tokens whether it is negated."""

    def start(self, token: int) -> int:
        return self.ends[token] - (ord(self.lengths[token]) >> EMPHASIS_BITS)


Hit = tuple[int, int, Term, int, Match]
"""A match, after its first token, the token after its last, its term, and its shifters' effect."""


class Matcher:
    """A lexicon's terms and a pack's shifters, ready to be found."""

    def __init__(
        self,
        terms: Iterable[Term],
        pack: Pack,
        scale: float,
        known_tags: Mapping[str, str],
        variants: Variants,
    ) -> None:
        """Emoticons and excess markers, unless they are terms, score `scale` times their own."""
        given = [
            *(Term(t, v * scale, abs(v), kind=EMOTICON) for t, v in load_emoticons().items()),
            *(Term(t, EXCESS * scale, -EXCESS, kind=MARKER) for t in pack.excess_markers),
        ]
        self.terms: dict[Forms, Term] = {}
        terms = sorted(terms, key=lambda term: "#" in term.term)  # "fail" outranks "#fail"
        for term in chain(terms, given):
            for forms in readings(term.term, pack):
                self.terms.setdefault(forms, term)
        alphabet = Alphabet[str]({"": BLANK})
        self._terms = [(term, to_four_places(term.score)) for term in self.terms.values()]
        self._trie = Trie(self.terms, alphabet)
        self._roles, self._shifters = pack.roles, Trie(pack.roles.phrases, alphabet)
        self._with_variants = variants.finder({forms: t.score for forms, t in self.terms.items()})
        self._chunks = pack.tokeniser.chunks
        words = {forms[0]: term for forms, term in self.terms.items() if len(forms) == 1}
        self.tags = Tags(pack, known_tags, {form: _tag(term) for form, term in words.items()})
        self.reader = WordReader(pack, alphabet, variants, self.tags)
        self._code, self._forms = self.reader.codes.__getitem__, Memo(self.reader.forms).__getitem__

    def parse(self, text: str) -> ParsedText:
        code = "".join(map(self._code, self._chunks(text)))
        ends = list(accumulate(map(ord, code[4::FIELDS]), initial=-1))  # surfaces add one space
        del ends[0]
        if BLANK in code[1::FIELDS]:
            ends = list(compress(ends, code[1::FIELDS].replace(BLANK, "\0").encode()))
            code = _BLANK_TOKEN.sub("", code)
        return self.decode(text, code, ends)

    def decode(self, text: str, code: str, ends: list[int]) -> ParsedText:
        """From the code of tokens that all have a form, and the offset at which each ends."""
        letters, roles = code[::FIELDS], code[1::FIELDS]
        if phrases := self._shifters.longest(letters):
            roles = self._roles.in_context(roles, phrases)
        tags, keys, lengths = code[2::FIELDS], code[3::FIELDS], code[5::FIELDS]
        return ParsedText(text, letters, roles, tags, keys, ends, lengths, negation.scopes(roles))

    def forms(self, text: str) -> Forms:
        """The form of each token of `parse(text)`."""
        return tuple(chain.from_iterable(map(self._forms, self._chunks(text))))

    def find(self, parsed: ParsedText) -> list[Hit]:
        """The matches, last first."""
        ends, scopes = parsed.ends, parsed.scopes
        found, following, bits = [], sys.maxsize, 0
        places = self._with_variants(self._trie.longest(parsed.letters), parsed.keys)
        for number, start, end in reversed(places):
            term, score = self._terms[number]
            if scopes:
                shifter = parsed.roles[start] != "w" and following - start < reach(
                    scopes, start, end
                )
                bits, following = effect(scopes, start, end), start
                if shifter or bits & IS_HYPOTHETICAL:
                    continue
                if bits:
                    score = to_four_places(score * FACTORS[score > 0][bits])
            length = ord(parsed.lengths[start])
            if length & LENGTHENED or (length & CAPITALS and not parsed.text.isupper()):
                score = to_four_places(score * EMPHASIS)
            offset = ends[start] - (length >> EMPHASIS_BITS)
            match = Match(term.term, offset, ends[end - 1], score, bits & IS_NEGATED > 0)
            found.append((start, end, term, bits, match))
        return found


def _tag(term: Term) -> str:
    """A noun that is an opinion is no target, but a fact may be one: "terrible noise"."""
    tag = OF_POS.get(term.pos, "." if term.kind == EMOTICON else "")
    return "E" if tag == "N" and term.kind != "fact" else tag


def readings(term: str, pack: Pack) -> list[Forms]:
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


def to_four_places(number: float) -> float:
    """Rounds in a quarter of the time that `round(number, 4)` takes."""
    return round(number * 10_000) / 10_000
