"""The tokens of a text to be scored, with unknown spellings read as the known words they hide."""

import re
from collections.abc import Iterator
from itertools import islice, product

from lexmine.configs.pack import Pack
from lexmine.core.memo import Memo
from lexmine.core.tokens import hashtag_keys
from lexmine.core.trie import OTHER, Alphabet
from lexmine.lexicon.hashtags import divided
from lexmine.lexicon.tags import Tags
from lexmine.lexicon.variants import Variants

FIELDS = 6
BLANK = "\1"
"""Every field but the width of a token with no form, and of no other token."""
CAPITALS, LENGTHENED, EMPHASIS_BITS = 1, 2, 2

_WIDEST = 2**18 - 1
"""A character can count no further. A wider token is coded after blank ones."""
_ORDINARY = re.compile(r"(@[A-Za-z\d_]{1,99}+|(?:([A-Za-z])(?!\2\2)){1,99}+)([,.!?])?").fullmatch
"""A word that can only be its own lower case, and punctuation that is surely no part of it."""
_RUN = re.compile(r"(\D)\1+")
_LENGTHENED = re.compile(r"(\D)\1(?:\1|(?<!\w))")


class WordReader:
    """Turns a chunk of text into its code: `FIELDS` characters for each token.

    They are its letter in the tries, its role in `core.negation`, its tag, the letter of its
    variant key, the width of its surface, and its length with its emphasis in the low bits. Joining
    and slicing these strings is all the work that a chunk needs after its first sight.
    """

    def __init__(self, pack: Pack, alphabet: Alphabet[str], variants: Variants, tags: Tags) -> None:
        self._tokeniser, self._roles = pack.tokeniser, pack.roles
        self._alphabet, self._variant, self._tag = alphabet, variants.letter, tags.of
        self._known = {*alphabet, *pack.roles.words} - {""}
        self._abbreviations = set(pack.abbreviations)
        self._literal = not pack.tokeniser.lemmatises
        self._code_of_key = Memo[str, str](
            lambda key: self.token_code(*self._tokeniser.token(key))
        ).__getitem__
        self.codes = Memo(self._code)

    def _code(self, chunk: str) -> str:
        """Most new chunks are a plain word or an address, perhaps with punctuation after it."""
        if found := self._literal and _ORDINARY(chunk):
            word, _, mark = found.groups()
            if mark and chunk.lower() not in self._abbreviations:
                return self.codes[word] + self._code_of_key(mark)
            if not mark and (form := word.lower()) not in self._known:
                sizes = chr(len(word) + 1) + chr(len(word) << EMPHASIS_BITS)
                return f"{OTHER}w{self._tag(form)}{self._variant(form)}{sizes}"
        return "".join(map(self._code_of_key, self._keys(chunk)))

    def forms(self, chunk: str) -> list[str]:
        """The form as which each token is read, but for those that have none."""
        tokens = map(self._tokeniser.token, self._keys(chunk))
        return [form if form in self._known else self._read(form)[0] for _, form in tokens if form]

    def token_code(self, surface: str, form: str) -> str:
        width, length = len(surface), len(surface.lstrip())
        if width > _WIDEST:
            blank = self.token_code(" " * _WIDEST, "")
            return blank * (width // _WIDEST) + self.token_code(surface[: width % _WIDEST], form)
        if not form:
            return f"{BLANK * 4}{chr(width)}{BLANK}"
        form, emphasis = (form, 0) if form in self._known else self._read(form)
        if length > 2 and surface.isupper() and form[0].isalpha():
            emphasis |= CAPITALS
        letter, role = self._alphabet.get(form, OTHER), self._roles.of(surface, form)
        sizes = chr(width) + chr(length << EMPHASIS_BITS | emphasis)
        return f"{letter}{role}{self._tag(form)}{self._variant(form)}{sizes}"

    def _read(self, form: str) -> tuple[str, int]:
        """The known form in "goooood", ":))" or "masterpiece's", and `LENGTHENED` if it is."""
        if not form.isalpha():
            if (form := plain(form)) in self._known:
                return form, 0
            if "'" in form and (head := form.rpartition("'")[0]) in self._known:
                return head, 0
        if _LENGTHENED.search(form):
            known = next(filter(self._known.__contains__, _shortened(form)), None)
            return (known, LENGTHENED) if known else (form, 0)
        return form, 0

    def _keys(self, chunk: str) -> list[str]:
        """The tokeniser's keys, but a hashtag with no capitals is divided by the known words."""
        keys = self._tokeniser.keys(chunk)
        if "#" in chunk and self._tokeniser.spaced:
            return [
                word
                for before, key, after in zip([" ", *keys], keys, [*keys[1:], " "], strict=False)
                for word in (
                    hashtag_keys(divided(key, self._known))
                    if before[-1:] == "#" and not after.isalnum()
                    else [key]
                )
            ]
        return keys


def plain(form: str) -> str:
    """An emoji is the same with and without its variation selector."""
    return form.rstrip("\ufe0f") or form


def _shortened(form: str) -> Iterator[str]:
    """The spellings in which each run of a letter is cut to two or to one, longest first."""
    parts = enumerate(_RUN.split(form))
    choices = [(part * 2, part) if index % 2 else (part,) for index, part in parts]
    return map("".join, islice(product(*choices), 16))
