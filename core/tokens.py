"""The one tokeniser, for corpora, terms and the texts that a lexicon scores.

It is lossless: a token's surface includes the white space before it, so the lengths of the
surfaces give every character offset. Text is cut at spaces and each distinct chunk is split once.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from lexmine.core.errors import ConfigError

if TYPE_CHECKING:
    from spacy.language import Language

Forms = tuple[str, ...]

SENTENCE_ENDS = frozenset(".!?…。\n।؟")
"""A token that starts with one of these ends a sentence. Any other non-word ends a clause."""

_TYPOGRAPHY = str.maketrans("’ʼ´‐‑", "'''--", "\u00ad\u200b\ufeff")
_SEGMENT = re.compile(r"[^。！？\n]{1,4000}[。！？]*|[。！？\n]")  # Sudachi refuses long input
_EMOTICON = r"(?:[:;=]['’]?-?[()\[\]/|DPp]+|[xX]D|</?3|\^_?\^|-_-)(?![\w/])"
_ADDRESS = r"(?:https?://|www\.)\S+|[\w.+-]{1,64}@[\w-]+\.[\w.-]*\w"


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
    return form[:1].isalnum() or form in ("&", "'s")


def spell(tokens: Sequence[Token]) -> str:
    """The term that these tokens make: as written, but with the last word's own ending."""
    *rest, (surface, form) = tokens
    if fold(surface)[:1] == form[:1]:
        surface = " " * surface[:1].isspace() + form
    return fold("".join(token.surface for token in rest) + surface)


@cache
def _combining() -> str:
    """The marks that belong to a word and that `\\w` lacks, such as Devanagari's vowel signs."""
    marks = (chr(code) for code in range(0x300, 0x2000))
    return "".join(c for c in marks if unicodedata.category(c)[0] == "M") + "\u00ad\u200c\u200d"


class Tokeniser:
    """Splits text of one language. Hyphenated words and contractions stay whole."""

    def __init__(self, lang: str, *, spaced: bool = True, elisions: Sequence[str] = ()) -> None:
        self.lang, self.spaced, self.elisions = lang, spaced, tuple(elisions)
        word = rf"[^\W_]+(?:[{_combining()}]+[^\W_]*)*"
        elided = "|".join(re.escape(e).replace("'", "['’´]") for e in elisions) or "(?!)"
        self._pattern = re.compile(
            rf"[^\S\n]*(?:\n|{_ADDRESS}|{_EMOTICON}|(?i:{elided})|\d+(?:[.,/:]\d+)+"
            rf"|{word}(?:[-‐‑'’´]{word})*|[.!?…]+|\S\ufe0f?)|\s+"
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _shared, (self.lang, self.spaced, self.elisions)

    def chunks(self, text: str) -> list[str]:
        """Cut text into pieces that `split` can take one by one."""
        return text.split(" ") if self.spaced else _SEGMENT.findall(" " + text)

    def split(self, chunk: str) -> list[Token]:
        """The tokens of one chunk. A token of white space alone has an empty form."""
        return list(map(self.token, self.keys(chunk)))

    def keys(self, chunk: str) -> list[str]:
        """A string for each token of a chunk, which is far cheaper to make than the token."""
        if not self.spaced:
            return [self.key(*token) for token in self._segment(chunk)]
        return [" " + chunk] if chunk.isalpha() else self._pattern.findall(" " + chunk)

    def key(self, surface: str, form: str) -> str:
        return surface if self.spaced else f"{form}\t{surface}"

    def token(self, key: str) -> Token:
        if self.spaced:
            return Token(key, "\n" if key[-1] == "\n" else fold(key))
        form, _, surface = key.partition("\t")
        return Token(surface, form)

    def tokens(self, text: str) -> list[Token]:
        """All tokens of a text. Their surfaces, joined, are one space and then the text."""
        return [token for chunk in self.chunks(text) for token in self.split(chunk)]

    def forms(self, text: str) -> Forms:
        """The forms by which a term is matched."""
        return tuple(token.form for token in self.tokens(text) if token.form)

    def _segment(self, chunk: str) -> Iterator[Token]:
        """Words as spaCy finds them, each counted under its dictionary form."""
        done = 0
        for word in self._nlp.make_doc(chunk):
            end = word.idx + len(word.text)
            form = "\n" if "\n" in word.text else fold(word.lemma_ or word.text)
            yield Token(chunk[done:end], form)
            done = end
        if done < len(chunk):
            yield Token(chunk[done:], "")

    @cached_property
    def _nlp(self) -> "Language":
        import spacy

        try:
            return spacy.blank(self.lang)
        except ImportError as error:
            raise ConfigError(
                f"Finding the words of '{self.lang}' needs more packages. For Japanese, install "
                f"lexmine with its extra: pip install '.[ja]'. spaCy says: {error}"
            ) from error


@cache
def _shared(lang: str, spaced: bool, elisions: tuple[str, ...]) -> Tokeniser:
    """A worker keeps one tokeniser for each language, however many tasks name it."""
    return Tokeniser(lang, spaced=spaced, elisions=elisions)
