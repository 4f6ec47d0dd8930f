"""The key that the forms of one word or phrase share, and what the dictionary knows of a form."""

from collections.abc import Sequence

from lexmine.configs.pack import Pack
from lexmine.core.classes import Class
from lexmine.core.tokens import Forms
from lexmine.miner.lemmas import group_key, look_up

_SLOTS = (Class.DETERMINER, Class.PRONOUN)


def variant_keys(terms: Sequence[Forms], pack: Pack) -> list[str]:
    """Inflection is left out, and any determiner or pronoun will do for another."""
    key = {
        form: "_" if pack.classes.get(form) in _SLOTS else group_key(form, pack)
        for form in set().union(*terms)
    }
    return [" ".join(map(key.__getitem__, forms)) for forms in terms]


def is_inflected(form: str, pack: Pack) -> bool:
    return look_up(form, pack) not in ("", form)


def in_dictionary(form: str, pack: Pack) -> bool:
    return pack.tokeniser.lemmatises or bool(look_up(form, pack))
