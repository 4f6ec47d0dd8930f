"""The cue words of every language, compiled for reading pages."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise

from msgspec.structs import asdict

from lexmine.configs.cues import Cues, all_cues
from lexmine.core.tokens import fold
from lexmine.miner.headings import END, either, headings
from lexmine.miner.pages.tree import Element

NUMBER = r"\d{1,3}(?:[.,]\d\d?)?"
_PRICE = re.compile(r"[$€£¥￥₹] ?\d|\d ?[$€£円]")
_CLASS_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[\u3040-\u9fff]+")


class CueWords:
    def __init__(self, folder: str) -> None:
        languages = all_cues(folder)

        def every(words: Callable[[Cues], Iterable[str]]) -> list[str]:
            return [fold(word) for cues in languages for word in words(cues)]

        self.headings = headings(folder)
        self.reply = re.compile(rf"\W*{either(every(lambda c: c.replies))}{END}", re.IGNORECASE)
        self.more = frozenset(every(lambda cues: cues.more))
        self.count = re.compile(
            rf"\(\d[\d,. ]*\)|\d ?{either(every(lambda cues: cues.counts))}", re.IGNORECASE
        )
        self.thumbs = dict.fromkeys(every(lambda cues: cues.pros.thumbs), 1.0)
        self.thumbs |= dict.fromkeys(every(lambda cues: cues.cons.thumbs), 0.0)
        templates = dict.fromkeys(["{rating}/{best}", *every(lambda cues: cues.ratings)])
        self.ratings = [_rating(t) for t in sorted(templates, key=lambda t: "{best}" not in t)]

        self._roles: dict[str, set[str]] = defaultdict(set)
        for cues in languages:
            lists = asdict(cues.classes) | {"pro": cues.pros.classes, "con": cues.cons.classes}
            for role, words in lists.items():
                for word in words:
                    self._roles[word.lower()].add(role)
        self.named = lru_cache(maxsize=20_000)(self._named)

    def roles(self, element: Element) -> frozenset[str]:
        """What an element's class names say that it holds: lists of `[classes]`, `pro` or `con`."""
        return self.named(element.get("class", ""))

    def beside_side(self, names: str) -> frozenset[str]:
        """The other words in a class name that tells a side: "list" in "pro-list"."""
        sides = {"pro", "con"}
        name = next(name for name in names.split() if self.named(name) & sides)
        return frozenset(word for word in _CLASS_WORD.findall(name) if not self.named(word) & sides)

    def is_price(self, line: str) -> bool:
        return len(line) < 30 and _PRICE.search(line) is not None

    def _named(self, names: str) -> frozenset[str]:
        if names.split() != [names]:
            return frozenset().union(*map(self.named, names.split()))
        if ":" in names or "[" in names:  # a rule of style, such as hover:text-red
            return frozenset()
        words = list(map(str.lower, _CLASS_WORD.findall(names)))
        words += [first + second for first, second in pairwise(words)]
        found = [role for word in words for role in self._roles.get(word, ())]
        roles = set(found)
        if "pro" in roles and "con" in roles:  # "pros-cons" is neither side, "pros-cons__pros" one
            lead = found.count("pro") - found.count("con")
            roles -= {"con"} if lead > 0 else {"pro"} if lead < 0 else {"pro", "con"}
        if "review" in roles and "text" in roles:
            roles.add("review text")
        return frozenset(roles)


def _rating(template: str) -> tuple[str, re.Pattern[str]]:
    """A word that such a rating must hold, which is quick to look for, and its pattern."""
    word = max(re.sub(r"{\w+}", " ", template).split(), key=len, default="")
    pattern = re.escape(template).replace(r"\ ", r"\s*").replace("/", r"\s*/\s*")
    for name in ("rating", "best"):
        pattern = pattern.replace(rf"\{{{name}\}}", f"(?P<{name}>{NUMBER})")
    return word, re.compile(rf"(?<![\d/])(?<!\d[.,]){pattern}(?![/.,]?\d)", re.IGNORECASE)


@cache
def cue_words(folder: str) -> CueWords:
    return CueWords(folder)
