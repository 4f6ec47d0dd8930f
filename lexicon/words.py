"""The tokens of a text to be scored, with unknown spellings read as the known words they hide."""

import re
from collections.abc import Container, Iterator
from itertools import islice, product

from msgspec import Struct

from lexmine.configs.pack import Pack
from lexmine.core.classes import Class, plain_class
from lexmine.core.tokens import Token, is_word
from lexmine.core.trie import OTHER, Alphabet
from lexmine.lexicon.inflections import Inflections

LONGEST_HASHTAG = 40
TELLING, SHORTEST_UNKNOWN = 5, 4
"""A hashtag may hold one unknown word of 4 letters or more, if it holds a known one of 5."""

_RUN = re.compile(r"(\D)\1+")
_LENGTHENED = re.compile(r"(\D)\1\1")


class Word(Struct, frozen=True, gc=False):
    """A token, with all that can be known of it out of context."""

    form: str
    word_class: Class
    letter: str
    """In the alphabet of the tries."""
    role: str
    """In `core.negation`. It is empty, as the letter is, for a token with no form."""
    width: int
    """Of the surface, with the white space before it."""
    length: int
    capitals: bool = False
    lengthened: bool = False


class WordReader:
    """Turns a chunk of text into words."""

    def __init__(self, pack: Pack, alphabet: Alphabet[str], inflections: Inflections) -> None:
        self._split, self._roles, self._classes = pack.tokeniser.split, pack.roles, pack.classes
        self._alphabet, self._inflections = alphabet, inflections
        self._known = {*alphabet, *pack.roles.words}

    def __call__(self, chunk: str) -> tuple[Word, ...]:
        tokens = self._split(chunk)
        return tuple(map(self._word, self._without_hashtags(tokens) if "#" in chunk else tokens))

    def _word(self, token: Token) -> Word:
        surface, form = token
        length = len(surface.lstrip())
        if not form:
            return Word("", Class.PUNCTUATION, "", "", len(surface), length)
        form, lengthened = plain(form), False
        if form not in self._known:
            form, lengthened = self._respelt(form)
        return Word(
            form,
            self._classes.get(form) or plain_class(form),
            self._alphabet.get(form, OTHER),
            self._roles.of(Token(surface, form)),
            len(surface),
            length,
            length > 2 and surface.isupper() and is_word(form),
            lengthened,
        )

    def _respelt(self, form: str) -> tuple[str, bool]:
        """The known form in "goooood", ":))" or "masterpiece's", and whether it is lengthened."""
        if (_LENGTHENED if is_word(form) else _RUN).search(form):
            known = next(filter(self._known.__contains__, _shortened(form)), None)
            return known or form, known is not None
        head = form.rpartition("'")[0]
        return head if head in self._known else self._inflections.nearest(form), False

    def _without_hashtags(self, tokens: list[Token]) -> Iterator[Token]:
        """A hashtag that no capitals divide is divided by the known words."""
        before = ""
        for token in tokens:
            surface, form = token
            tagged = before[-1:] == "#" and len(form) == len(surface) <= LONGEST_HASHTAG
            if tagged and form.isalpha() and form not in self._known:
                for word in divided(form, self._known):
                    yield Token(surface[: len(word)], word)
                    surface = surface[len(word) :]
            else:
                yield token
            before = token.surface


def divided(tag: str, known: Container[str]) -> list[str]:
    """The fewest known words that spell a hashtag, if need be with one unknown word."""
    size = len(tag)
    heads = _spellings(tag, known)
    if size in heads:
        return heads[size]
    options = [
        [*head, tag[start:end], *tail]
        for end in range(size, SHORTEST_UNKNOWN - 1, -1)
        if (tail := _spellings(tag[end:], known).get(size - end)) is not None
        for start, head in heads.items()
        if end - start >= SHORTEST_UNKNOWN and any(len(word) >= TELLING for word in head + tail)
    ]
    return min(options, key=len, default=[tag])


def _spellings(text: str, known: Container[str]) -> dict[int, list[str]]:
    """The fewest known words for each beginning of a text that they can spell, by its length."""
    best: dict[int, list[str]] = {0: []}
    for start in range(len(text)):
        if (words := best.get(start)) is not None:
            for end in range(start + 1 + (start > 0), len(text) + 1):
                if text[start:end] in known and (end not in best or len(words) < len(best[end])):
                    best[end] = [*words, text[start:end]]
    return best


def plain(form: str) -> str:
    """An emoji is the same with and without its variation selector."""
    return form.rstrip("\ufe0f") or form


def _shortened(form: str) -> Iterator[str]:
    """The spellings in which each run of a letter is cut to two or to one, longest first."""
    parts = enumerate(_RUN.split(form))
    choices = [(part * 2, part) if index % 2 else (part,) for index, part in parts]
    return map("".join, islice(product(*choices), 16))
