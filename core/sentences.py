"""The one sentence splitter. It needs no capitals and no spaces, so it suits any script.

A sentence ends at a token that starts with one of `SENTENCE_ENDS`.
The tokeniser keeps the full stops of numbers, addresses, initials and abbreviations inside their
tokens, so those end none. Closing quotes and brackets, emoticons and emoji stay with the
sentence that they follow.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, partial
from itertools import accumulate, pairwise

from lexmine.core.memo import Memo
from lexmine.core.tokens import EMOTICON, SENTENCE_ENDS, Token, Tokeniser, is_word

split_marks = re.compile(r"(?=.)[^.?]*[.?) ]*").findall
"""The marks of each sentence, from those of all tokens or characters. The last may lack a stop."""


def mark(surface: str, form: str) -> str:
    """What a token is to its sentence.

    `.` ends it, `?` ends a question, `)` may trail its end, `,` is other punctuation, and `w` a
    word.
    """
    if is_word(form):
        return "w"
    if form[0] in SENTENCE_ENDS:
        return "?" if "?" in form or form == "؟" else "."
    closes = surface in ("'", '"') or unicodedata.category(form[0]) in ("Pe", "Pf", "Sk", "So")
    return ")" if closes or EMOTICON.fullmatch(surface.lstrip()) else ","


def sentence_ends(text: str, abbreviations: tuple[str, ...] = ()) -> list[int]:
    """The offset after each sentence that has a stop, and after the spaces that follow it."""
    sentences = split_marks("".join(map(_marks(abbreviations).__getitem__, text.split(" ")))[1:])
    return list(accumulate(len(marks) for marks in sentences if "." in marks or "?" in marks))


def split_sentences(text: str, abbreviations: tuple[str, ...] = ()) -> Iterator[str]:
    """The sentences of a text. Joined, they are the text."""
    cuts = pairwise([0, *sentence_ends(text, abbreviations), len(text)])
    return (text[start:end] for start, end in cuts if start < end)


@cache
def _marks(abbreviations: tuple[str, ...]) -> Memo[str, str]:
    return Memo(partial(_character_marks, Tokeniser("", abbreviations=abbreviations)))


def _character_marks(tokeniser: Tokeniser, chunk: str) -> str:
    """A mark for each character of a chunk and for the space before it."""
    if chunk.isalpha():
        return " " + "w" * len(chunk)
    return "".join(map(_token_marks, tokeniser.split(chunk)))


def _token_marks(token: Token) -> str:
    length = len(token.surface.lstrip()) or token.form.count("\n")
    return ((mark(*token) if token.form else "w") * length).rjust(len(token.surface))
