"""Which language a text is in, with the benefit of the doubt for the one that is expected."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lexmine.configs.pack import Pack
from lexmine.core.errors import ConfigError

SAMPLE = 500
"""Characters that are looked at."""
_GLANCE = 160
_FUNCTION_SHARE = 0.35
"""Other languages rarely have so many of a pack's function words: the identifier need not run."""
_LEAD, _LEAD_PER_ROOT_BYTE = 10, 1.5
"""The lead in log-probability that overturns what is expected. A few words seldom reach it."""


class LanguageIdentifier:
    """Tells whether texts are in an expected language. An empty code expects none."""

    def __init__(self, code: str, pack: Pack | None = None) -> None:
        self.code, self.base = code, base(code)
        self._common = _common(tuple(pack.function_words.values())) if pack else frozenset()

    def of(self, text: str) -> str:
        """The expected code, unless the text is clearly in another language."""
        if self.is_plainly_ours(text):
            return self.code
        import py3langid

        ranked = py3langid.rank(sample := text[:SAMPLE])
        best, top = ranked[0]
        ours = next((score for code, score in ranked if code == self.base), top)
        enough = _LEAD + _LEAD_PER_ROOT_BYTE * math.sqrt(len(sample.encode()))
        return str(best) if top - ours > enough or not self.code else self.code

    def is_plainly_ours(self, text: str) -> bool:
        """Whether the identifier, which takes half a second to load, need not be asked."""
        return self._has_function_words(text[:_GLANCE]) or self._has_function_words(text[:SAMPLE])

    def _has_function_words(self, text: str) -> bool:
        words = text.lower().split()
        return sum(map(self._common.__contains__, words)) >= _FUNCTION_SHARE * len(words)


def base(code: str) -> str:
    """A language's code without its region."""
    return code.replace("_", "-").partition("-")[0].strip().lower()


@cache
def _common(classes: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    return frozenset(word for words in classes for word in words)


def foreign(texts: Sequence[str], pack: Pack) -> str | None:
    """The one language that most of the texts are in, unless it is the pack's."""
    language, most = LanguageIdentifier(pack.lang, pack), max(0.6 * len(texts), 4)
    doubtful = [text for text in texts if not language.is_plainly_ours(text)]
    found = Counter(map(language.of, doubtful) if len(doubtful) > most else ())
    others = (code for code, count in found.items() if count > most)
    return next((code for code in others if code != pack.lang), None)


def check(texts: Sequence[str], pack: Pack) -> None:
    """Refuse a corpus that is mostly in one other language: its lexicon would only look right."""
    if code := foreign(texts, pack):
        raise ConfigError(
            f"Most of the reviews seem to be in '{code}', and the project's language is "
            f"'{pack.lang}'. Run it with --lang {code}; a project that already has a lexicon "
            "must instead `forget` those reviews."
        )
