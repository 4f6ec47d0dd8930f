"""A rough polarity of a review's words, against which its rating is checked."""

import re
from functools import cache, cached_property

from lexmine.configs.labels import load_labels
from lexmine.configs.pack import Pack, languages, load_pack
from lexmine.core.negation import FACTORS, effect, scopes
from lexmine.core.tokens import fold
from lexmine.miner.headings import either

_STRONG = 0.3
_READ = 300
"""Characters of a text that are looked at."""
_TOKEN = re.compile(r"[\w']+|[.,;!?]")
_MARKS = dict(zip(".,;!?", ".,,.?", strict=True))


class OpinionWords:
    """The strong words among a pack's labels. They are loaded when first needed."""

    def __init__(self, lang: str, folder: str | None) -> None:
        self._lang, self._folder = lang, folder

    @cached_property
    def _pack(self) -> Pack:
        return load_pack(self._lang, self._folder)

    @cached_property
    def _signs(self) -> dict[str, int]:
        strong = (label for label in load_labels(self._pack) if abs(label.polarity) >= _STRONG)
        return {label.term: 1 if label.polarity > 0 else -1 for label in strong}

    @cached_property
    def _unsegmented(self) -> re.Pattern[str]:
        """Finds the words that no negator leads, where a tokeniser would take seconds to load."""
        negated = "".join(f"(?<!{re.escape(word)})" for word in self._pack.negators)
        return re.compile(negated + either(self._signs))

    def signs(self, text: str) -> list[int]:
        """1 or -1 for each opinion word, after negation."""
        signs, text = self._signs, fold(text[:_READ])
        if not self._pack.spaced:
            return [signs.get(word, 0) for word in self._unsegmented.findall(text)]
        words = _TOKEN.findall(text)
        found = {at: signs[word] for at, word in enumerate(words) if word in signs}
        role = self._pack.roles.words.get
        if shifters := found and scopes("".join([role(w) or _MARKS.get(w, "w") for w in words])):
            for at, sign in found.items():
                factor = FACTORS[sign > 0][effect(shifters, at, at + 1)]
                found[at] *= (factor > 0) - (factor < 0)
        return [sign for sign in found.values() if sign]

    def polarity(self, text: str) -> int:
        """1 or -1 if three in four of its opinion words are of that side, and otherwise 0."""
        signs = self.signs(text)
        total = sum(signs)
        return (total > 0) - (total < 0) if 2 * abs(total) >= len(signs) else 0


_opinion_words = cache(OpinionWords)
_languages = cache(languages)


def opinion_words(pack: Pack | None, declared: str) -> OpinionWords:
    """Those of the project's pack, or else of the language that the page declares."""
    if pack:
        return _opinion_words(pack.lang, pack.folder)
    return _opinion_words(declared if declared in _languages() else "en", None)
