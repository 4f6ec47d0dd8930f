"""Dictionary forms of Russian words, which have too many inflected forms to count one by one."""

from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any

_CITED = {"masc", "sing", "nomn"}


def russian_form(form: str) -> str:
    """A word's dictionary form, if that is its own dictionary form too. Else the word."""
    base = _likeliest(form)
    return base if base == form or _likeliest(base) == base else form


@lru_cache(maxsize=1 << 18)
def _likeliest(form: str) -> str:
    """Participles, comparatives and superlatives are words of their own: their sense differs.

    So is whatever may be an adjective or adverb as it stands, since those carry most opinions.
    """
    if not _analyser().word_is_known(form):
        return form
    parse, *others = _analyser().parse(form)
    homonym = any(p.tag.POS in ("ADJF", "ADVB") and p.normal_form == form for p in others)
    if homonym or parse.tag.POS == "COMP" or "Abbr" in parse.tag:
        return form
    if parse.tag.POS in ("PRTF", "PRTS") or "Supr" in parse.tag:
        cited = [other.word for other in parse.lexeme if other.tag.grammemes >= _CITED]
        return str(get_close_matches(parse.word, cited or [form], 1, 0)[0])
    return str(parse.normal_form)


@cache
def _analyser() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()
