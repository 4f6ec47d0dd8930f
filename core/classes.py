"""Word classes: all that is known of a token's part of speech without a tagger."""

import re
from enum import IntEnum

from lexmine.core.tokens import SENTENCE_ENDS, is_word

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


def plain_class(form: str) -> Class:
    """The class of a form that the pack does not list."""
    if form.isalpha() and len(form) <= 40:
        return Class.WORD
    if not is_word(form):
        return Class.STOP if form[:1] in SENTENCE_ENDS else Class.PUNCTUATION
    return Class.CODE if len(form) > 40 or _CODE.search(form) else Class.WORD
