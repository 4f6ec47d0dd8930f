"""Counting the terms of each category in a text. They add nothing to its polarity."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain

from lexmine.configs.categories import EMOTIONS, ENDS, PREDICTED
from lexmine.configs.pack import Pack
from lexmine.core.memo import Memo
from lexmine.core.negation import IS_NEGATED, effect
from lexmine.core.tokens import Forms, fold
from lexmine.lexicon.matching import Match, Matcher, ParsedText, readings

Categories = Mapping[str, Sequence[str]]
"""Each term's categories. A term that ends in `*` stands for any ending."""
Pattern = tuple[Forms, bool, list[str]]
"""A term's forms, whether the last is only a beginning, and its categories."""


class CategoryCounter:
    """An entry's attitude and emotions count where it is a match. All other terms are looked for
    apart from the entries, so that "worth the price" is both praise and a mention of price."""

    def __init__(
        self, categories: Categories, entries: Container[str], matcher: Matcher, pack: Pack
    ) -> None:
        spelling = {fold(name): name for name in sorted(set(chain(*categories.values())))}
        self._zeros = {spelling[name]: 0 for name in sorted(spelling)}
        self._undone = {
            s for name, s in spelling.items() if name in EMOTIONS or name.endswith(ENDS)
        }
        """The categories to which a negated term does not belong: "not angry", "not cheap"."""
        self._of_entries: dict[str, list[str]] = {}
        self._by_first: dict[str, list[Pattern]] = defaultdict(list)
        """By first form, or by its beginning and `*`."""

        @cache
        def divided(names: tuple[str, ...], is_entry: bool) -> tuple[list[str], list[str]]:
            """Those that count at matches, and the others."""
            parts: tuple[list[str], list[str]] = [], []
            for name in map(fold, names):
                parts[not (is_entry and name in PREDICTED)].append(spelling[name])
            return parts

        for term, names in categories.items():
            self._of_entries[term], others = divided(tuple(names), term in entries)
            if not others:
                continue
            stem = term.removesuffix("*") or term
            for forms in readings(stem, pack):
                is_open = stem != term
                first = "".join(forms[:1]) + "*" * (is_open and len(forms) == 1)
                self._by_first[first].append((forms, is_open, others))
        self._longest = max(map(len, self._by_first), default=0)
        self._forms = matcher.forms
        self._starting = Memo(self._patterns).__getitem__

    def count(self, parsed: ParsedText, matches: Iterable[Match]) -> dict[str, int]:
        """Within one category the leftmost term counts, and of those the longest."""
        counts = self._zeros.copy()
        for match in matches:
            for name in self._of_entries.get(match.term, ()):
                counts[name] += not (match.negated and name in self._undone)
        if not self._by_first:
            return counts
        forms = self._forms(parsed.text)
        counted_to: dict[str, int] = {}
        for start, patterns in enumerate(map(self._starting, forms)):
            for wanted, is_open, names in patterns:
                if _fits(forms[start : (end := start + len(wanted))], wanted, is_open):
                    negated = parsed.scopes and effect(parsed.scopes, start, end) & IS_NEGATED
                    for name in names:
                        if counted_to.get(name, 0) <= start:
                            counted_to[name] = end
                            counts[name] += not (negated and name in self._undone)
        return counts

    def _patterns(self, form: str) -> list[Pattern]:
        """Those that can start with this form, the longest first."""
        keys = form, *(form[:size] + "*" for size in range(1, min(len(form), self._longest) + 1))
        found = (pattern for key in keys for pattern in self._by_first.get(key, ()))
        return sorted(found, key=lambda pattern: -len(pattern[0]))


def _fits(forms: Forms, wanted: Forms, is_open: bool) -> bool:
    if not is_open or len(forms) < len(wanted):
        return forms == wanted
    return forms[:-1] == wanted[:-1] and forms[-1].startswith(wanted[-1])
