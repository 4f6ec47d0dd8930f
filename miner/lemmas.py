"""Base forms, which are shown, and the keys by which the forms of one word are grouped.

The dictionary knows no parts of speech, and takes "worse" for a form of "wrong". So a key is never
shown, and a term whose base form is in doubt is its own.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache, partial

from lexmine.configs.pack import Pack
from lexmine.core.records import Candidate
from lexmine.core.tokens import Forms, fold

_ACCENT_OR_DOUBLE = re.compile(r"[\u0300-\u036f]|(\w)(?=\1)")
_SHORTEST_STEM = 3
_LONGEST_ENDING = 2
"""Of a base form: the letters that a regular inflection may replace."""


def group_key(form: str, pack: Pack) -> str:
    """What the inflected forms of one word have in common. It need not be a word."""
    listed = pack.function_words.items() if form in pack.classes else ()
    if any(form in words for name, words in listed if name != "auxiliary"):
        return form
    for ending, replacement in pack.endings.items():
        changed = form.removesuffix(ending) + replacement
        if form.endswith(ending) and len(changed) > _SHORTEST_STEM and look_up(changed, pack):
            form = changed
            break
    if pack.endings and form in _headwords(pack.lang):  # "sentido" is no mere form of "sentir"
        return form
    return look_up(form, pack) or form


def forms_of(keys: Container[str], pack: Pack) -> list[str]:
    """The forms that the dictionary lists under these keys."""
    return [fold(form) for form, base in _dictionary(pack).items() if base.lower() in keys]


def lemma(forms: Forms, pack: Pack) -> str:
    """The base form of a regularly inflected word. A phrase or any other word has none: ""."""
    form, *others = forms or ("",)
    if others or not _dictionary(pack) or form in _headwords(pack.lang):
        return ""
    if not (base := look_up(form, pack)):
        return ""
    stem = base[: max(len(base) - _LONGEST_ENDING, _SHORTEST_STEM)]
    regular = form.startswith(stem) and group_key(base, pack) == group_key(form, pack)
    return base if regular else ""


def lemmas(candidates: Sequence[Candidate], pack: Pack) -> list[str]:
    """Each candidate's lemma, which is always one of the candidates, and so is really written.

    The forms of a phrase take the uninflected one, or else the commonest. A misspelling takes the
    lemma of the commoner term it stands for, but a word that the dictionary knows is no
    misspelling: "tache" is not "tâche".
    """
    ranked = sorted(candidates, key=lambda candidate: -candidate.count)
    found = {c.term: c.term for c in ranked}
    phrases: dict[Forms, list[Candidate]] = defaultdict(list)
    key_of = cache(partial(group_key, pack=pack))
    is_known = cache(partial(look_up, pack=pack))
    for candidate in ranked:
        if len(candidate.forms) > 1:
            phrases[tuple(map(key_of, candidate.forms))].append(candidate)
        elif (base := lemma(candidate.forms, pack)) in found:
            found[candidate.term] = base
    for key, group in ((key, group) for key, group in phrases.items() if len(group) > 1):
        base = next((c for c in group if c.forms == key), group[0]).term
        found.update((c.term, base) for c in group)

    commonest: dict[str, str] = {}
    for term, forms in ((c.term, c.forms) for c in ranked) if _dictionary(pack) else ():
        known = is_known(forms[-1])
        stray_letter = commonest.get(skeleton(term[:-1])) if not known and len(term) > 5 else None
        meant = commonest.setdefault(skeleton(term), stray_letter or term)
        if len(forms) > 1 or not known:
            found[term] = found[meant]
    return [found[candidate.term] for candidate in candidates]


def skeleton(term: str) -> str:
    """A term without accents and doubled letters. A last accent stays: it often marks a tense."""
    letters = unicodedata.normalize("NFD", term[:-1].replace("œ", "oe").replace("ß", "ss"))
    return _ACCENT_OR_DOUBLE.sub("", letters) + term[-1:]


def look_up(form: str, pack: Pack) -> str:
    dictionary = _dictionary(pack)
    return fold(dictionary.get(form) or dictionary.get(form.capitalize(), ""))


def _dictionary(pack: Pack) -> Mapping[str, str]:
    """Lemmas by form. It is empty where the tokeniser gives dictionary forms already."""
    return {} if pack.tokeniser.lemmatises else _lemmas(pack.lang)


@cache
def _lemmas(lang: str) -> Mapping[str, str]:
    from simplemma.strategies import DefaultDictionaryFactory

    try:
        return DefaultDictionaryFactory().get_dictionary(lang)
    except ValueError:  # simplemma lacks the language
        return {}


@cache
def _headwords(lang: str) -> frozenset[str]:
    return frozenset(map(str.lower, _lemmas(lang).values()))
