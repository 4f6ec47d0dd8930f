"""Matching the inflected forms of entries, in a language whose tokens keep their endings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice, product

from lexmine.configs.pack import Pack
from lexmine.core.tokens import Forms
from lexmine.miner.lemmas import group_key

MOST_VARIANTS = 200
"""Of one phrase."""


class Inflections:
    """A lexicon's forms, grouped by word. A pack without `endings` has no groups."""

    def __init__(self, terms: Iterable[Forms], pack: Pack) -> None:
        self._pack = pack
        self._groups: dict[str, list[str]] = defaultdict(list)
        for form in dict.fromkeys(form for forms in terms if pack.endings for form in forms):
            self._groups[group_key(form, pack)].append(form)

    def variants(self, term: Forms) -> Iterator[Forms]:
        """The term with each word in any of the forms in which the lexicon has it."""
        return islice(product(*map(self._group, term)), MOST_VARIANTS)

    def nearest(self, form: str) -> str:
        """The lexicon's most similar form of the same word, or else the form itself."""
        group = self._group(form)
        return get_close_matches(form, group, 1, 0)[0] if group else form

    def _group(self, form: str) -> list[str]:
        return self._groups.get(group_key(form, self._pack), []) if self._groups else []
