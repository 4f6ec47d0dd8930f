"""The one tokeniser, for corpora, terms and the texts that a lexicon scores.

It is lossless: a token's surface includes the white space before it, so the lengths of the
surfaces give every character offset. Text is cut at spaces and each distinct chunk is split once.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from lexmine.core.memo import Memo
from lexmine.core.morphology import russian_form
from lexmine.core.segmenters import Segmenter, segmenter

Forms = tuple[str, ...]

SENTENCE_ENDS = frozenset(".!?…。！？｡\n।॥؟۔։።")
"""A token that starts with one of these ends a sentence. Any other non-word ends a clause."""

_TYPOGRAPHY = str.maketrans("’ʼ´‐‑", "'''--", "\u00ad\u200b\ufeff")
_SEGMENT = re.compile(r"[^。！？\n]{1,4000}[。！？]*|[。！？\n]")  # Sudachi refuses long input
_NAME = r"0-9A-Z_a-zÀ-ӿ"
_ADDRESS = re.compile(
    r"(?:[Hh][Tt][Tt][Pp][Ss]?://|[Ww]{3}\.)[!-~À-ӿ]*[0-9A-Za-zÀ-ӿ/]"
    rf"|(?:[{_NAME}][{_NAME}.+-]{{0,63}})?@[{_NAME}][{_NAME}-]*(?:\.[0-9a-z][0-9a-z-]*)*"
    rf"|(?:[{_NAME}][{_NAME}-]{{0,62}}\.){{1,4}}"
    r"(?:com|org|net|edu|gov|info|io|ly|co|uk|de|fr|nl|ru|jp|cn|br)\b(?:/[!-~]*[0-9A-Za-z/])?"
)
"""A URL, an e-mail address, a handle or a domain. Each is one token, so nothing in it is read."""
_MAY_BE_ADDRESS = r"(?=[^@.:]{0,64}+[@.:].)"
_INITIALS = r"[^\W\d_](?:\.[^\W\d_])+(?!\w)\.?"
_COMMON = r'[A-Za-z]++(?=[,!?;)"]|$)|[,"]|[.!?…]+'
"""Stops, and the commonest other tokens: tried first, for speed."""
_IGNORED = ("#", "_")
"""These only open a hashtag and part its words, so they have no form."""

EMOTICON = re.compile(r"(?:[:;=]['’]?-?[()\[\]/|DPp]+|[xX]D|</?3|\^_?\^|-_-)(?![\w/])")


class Token(NamedTuple):
    """`surface` as written, with the white space before it; `form` as it is counted and matched."""

    surface: str
    form: str


def fold(text: str) -> str:
    """A term's one spelling: lower case, composed, with plain apostrophes and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))
    return " ".join(text.lower().split())


def is_word(form: str) -> bool:
    """Whether a form is a word or number, and so does not end its clause."""
    return form[:1].isalnum() or form in ("&", "'s") or (form[:1] == "@" and len(form) > 1)


def spell(tokens: Sequence[Token]) -> str:
    """The term that these tokens make: as written, but a last suffix in its dictionary form."""
    *rest, (surface, form) = tokens
    if not surface[:1].isspace() and fold(surface)[:1] == form[:1]:
        surface = form
    written = ""
    for part in (*(token.surface for token in rest), surface):
        in_hashtag = _is_cased(part[:1]) and _is_cased(written.rstrip("0123456789")[-1:])
        written += " " * in_hashtag + part
    return fold(written)


def _is_cased(letter: str) -> bool:
    return letter.islower() or letter.isupper()


def _hashtag_words(tag: str) -> list[str]:
    """Cut where capitals start words: Worst|Service|Ever, BMW|Fail."""
    cuts = [
        at
        for at in range(1, len(tag))
        if tag[at].isupper() and (not tag[at - 1].isupper() or tag[at + 1 : at + 2].islower())
    ]
    return hashtag_keys([tag[start:end] for start, end in pairwise([0, *cuts, len(tag)])])


def hashtag_keys(words: list[str]) -> list[str]:
    """A hashtag of several words is a clause, which a token with no surface ends."""
    return [*words, ""] if len(words) > 1 else words


@cache
def _combining() -> str:
    """The marks that belong to a word and that `\\w` lacks, such as Devanagari's vowel signs."""
    marks = (chr(code) for code in range(0x300, 0x2000))
    return "".join(c for c in marks if unicodedata.category(c)[0] == "M") + "\u00ad\u200c\u200d"


class Tokeniser:
    """Splits text of one language. Hyphenated words and contractions stay whole."""

    def __init__(
        self,
        lang: str,
        *,
        spaced: bool = True,
        elisions: Sequence[str] = (),
        dictionary: Sequence[str] = (),
        abbreviations: Sequence[str] = (),
    ) -> None:
        self.lang, self.spaced, self.elisions = lang, spaced, tuple(elisions)
        self.dictionary, self.abbreviations = tuple(dictionary), tuple(abbreviations)
        self.lemmatises = lang == "ru" or not spaced
        """Whether forms are dictionary forms."""
        word = rf"[^\W_]+(?:[{_combining()}]+[^\W_]*)*"
        elided = "|".join(re.escape(e).replace("'", "['’´]") for e in elisions) or "(?!)"
        abbreviated = "|".join(map(re.escape, sorted(abbreviations, reverse=True))) or "(?!)"
        self._pattern = re.compile(
            rf"[^\S\n]*(?:\n|{_COMMON}|{_MAY_BE_ADDRESS}(?:{_ADDRESS.pattern})"
            rf"|{EMOTICON.pattern}|{_INITIALS}|(?i:{elided}|{abbreviated})|\d+(?:[.,/:]\d+)+"
            rf"|{word}(?:[-‐‑'’´]{word})*|\S\ufe0f?)|\s+"
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _shared, (self.lang, self.spaced, self.elisions, self.dictionary, self.abbreviations)

    def chunks(self, text: str) -> list[str]:
        """Cut text into pieces that `split` can take one by one."""
        return text.split(" ") if self.spaced else _SEGMENT.findall(" " + text)

    def split(self, chunk: str) -> list[Token]:
        """The tokens of one chunk. White space alone has an empty form."""
        return list(map(self.token, self.keys(chunk)))

    def keys(self, chunk: str) -> list[str]:
        """A string for each token of a chunk, which is far cheaper to make than the token."""
        if not self.spaced:
            return list(self._segment(chunk))
        if chunk.isalpha():
            return [" " + chunk]
        keys: list[str] = self._pattern.findall(" " + chunk)
        if "#" not in chunk:
            return keys
        return [
            word
            for before, key in pairwise(["", *keys])
            for word in (_hashtag_words(key) if before[-1:] == "#" and key.isalnum() else [key])
        ]

    def key(self, surface: str, form: str) -> str:
        return surface if self.spaced else f"{form}\t{surface}"

    def token(self, key: str) -> Token:
        if self.spaced:
            form = _form(key)
            inflected = self.lemmatises and form not in self.dictionary
            return Token(key, russian_form(form) if inflected else form)
        form, _, surface = key.partition("\t")
        return Token(surface, form)

    def tokens(self, text: str) -> list[Token]:
        """All tokens of a text. Their surfaces, joined, are one space and then the text."""
        return [token for chunk in self.chunks(text) for token in self.split(chunk)]

    def forms(self, text: str) -> Forms:
        """The forms by which a term is matched."""
        if not self.lemmatises and text.replace(" ", "").isalpha():
            return tuple(fold(text).split())
        return tuple(token.form for token in self.tokens(text) if token.form)

    def readings(self, term: str) -> set[Forms]:
        """The ways in which a listed term can stand in a text: as it is split, and as one form."""
        whole = fold(term)
        return {self.forms(term), () if " " in whole else (whole,)} - {()}

    @cached_property
    def segmenter(self) -> Segmenter:
        return segmenter(self.lang, self.dictionary, self.elisions)

    def _segment(self, chunk: str) -> Iterator[str]:
        """The keys of unspaced text. Addresses are taken out before the segmenter sees it."""
        done = 0
        for address in _ADDRESS.finditer(chunk):
            yield from self._words(chunk[done : address.start()])
            yield self.key(address[0], fold(address[0]))
            done = address.end()
        yield from self._words(chunk[done:])

    def _words(self, chunk: str) -> Iterator[str]:
        """The segmenter's words. What it leaves, such as numbers, is split as spaced text is."""
        done = left = 0
        for end, form in self.segmenter(chunk):
            if form is None:
                left = end
                continue
            if left > done:
                yield from self._foreign(chunk[done:left])
                done = left
            text, done = chunk[done:end], end
            yield self.key(text, "\n" if "\n" in text else _folded[form])
        if left > done:
            yield from self._foreign(chunk[done:left])
        if rest := chunk[max(done, left) :]:
            yield self.key(rest, "")

    def _foreign(self, text: str) -> list[str]:
        return [self.key(surface, _form(surface)) for surface in self._pattern.findall(text)]


_folded = Memo(fold)


def _form(surface: str) -> str:
    if not surface:
        return "#"
    form = fold(surface)
    return "\n" if surface[-1] == "\n" else "" if form in _IGNORED else form


@cache
def _shared(
    lang: str, spaced: bool, elisions: Forms, dictionary: Forms, abbreviations: Forms
) -> Tokeniser:
    """A worker keeps one tokeniser for each language, however many tasks name it."""
    return Tokeniser(
        lang, spaced=spaced, elisions=elisions, dictionary=dictionary, abbreviations=abbreviations
    )
