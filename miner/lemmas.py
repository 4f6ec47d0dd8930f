"""Grouping forms under lemmas. Each form is still scored: simplemma maps "broken" to "break"."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from simplemma import is_known, lemmatize

from lexmine.configs.pack import Pack
from lexmine.core.records import Candidate
from lexmine.core.tokens import Forms, fold

_ACCENT_OR_DOUBLE = re.compile(r"[\u0300-\u036f]|(\w)(?=\1)")


def lemma(forms: Forms, pack: Pack) -> str:
    return (" " if pack.spaced else "").join(_look_up(form, pack.lang)[0] for form in forms)


def lemmas(candidates: Sequence[Candidate], pack: Pack) -> list[str]:
    """Each candidate's lemma. A misspelling takes that of the commoner term it stands for.

    A single word that the dictionary knows is no misspelling: "tache" is not "tâche".
    """
    found = [lemma(candidate.forms, pack) for candidate in candidates]
    commonest: dict[str, int] = {}
    for i in sorted(range(len(candidates)), key=lambda i: -candidates[i].count):
        term, forms = candidates[i].term, candidates[i].forms
        key, known = skeleton(term), _look_up(forms[-1], pack.lang)[1]
        stray_letter = commonest.get(skeleton(term[:-1])) if not known and len(term) > 5 else None
        meant = commonest.setdefault(key, i if stray_letter is None else stray_letter)
        if len(forms) > 1 or not known:
            found[i] = found[meant]
    return found


def skeleton(term: str) -> str:
    """A term without accents and doubled letters. A last accent stays: it often marks a tense."""
    letters = unicodedata.normalize("NFD", term[:-1].replace("œ", "oe").replace("ß", "ss"))
    return _ACCENT_OR_DOUBLE.sub("", letters) + term[-1:]


@cache
def _look_up(form: str, lang: str) -> tuple[str, bool]:
    """A form's lemma, and whether it is surely a word in its own right."""
    try:
        return fold(lemmatize(form, lang)), is_known(form, lang)
    except ValueError:  # simplemma lacks the language
        return form, True
