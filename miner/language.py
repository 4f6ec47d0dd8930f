"""Which language a text is in, with the benefit of the doubt for the one that is expected."""

import math
from functools import cache

from lexmine.configs.pack import Pack

SAMPLE = 1000
"""Characters that are looked at."""
_FUNCTION_SHARE = 0.4
"""No other language has so many of a pack's function words, so the identifier need not load."""
_MARGIN = 1.5
"""The lead in log-probability, for each square root of a byte, that overturns expectation."""


class Language:
    """Tells whether texts are in an expected language."""

    def __init__(self, code: str, pack: Pack | None = None) -> None:
        self.code = code
        self.base = code.replace("_", "-").partition("-")[0].lower()
        self._common = _common(tuple(pack.function_words.values())) if pack else frozenset()

    def of(self, text: str) -> str:
        """The expected code, unless the text is clearly in another language."""
        sample = text[:SAMPLE]
        words = sample.lower().split()
        if sum(map(self._common.__contains__, words)) >= _FUNCTION_SHARE * len(words) and (
            self._common or not words
        ):
            return self.code
        ranked = _ranked(sample)
        best, score = next(iter(ranked.items()))
        if not self.base:
            return best
        lead = score - ranked.get(self.base, score)
        return best if lead > _MARGIN * math.sqrt(len(sample.encode())) else self.code


@cache
def _common(classes: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    return frozenset(word for words in classes for word in words)


def _ranked(text: str) -> dict[str, float]:
    import py3langid

    return dict(py3langid.rank(text))
