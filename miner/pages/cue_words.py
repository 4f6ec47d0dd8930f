"""The cue words of every language, compiled for reading pages."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from msgspec.structs import asdict

from lexmine.configs.cues import Cues, all_cues
from lexmine.core.memo import Memo
from lexmine.core.tokens import SENTENCE_ENDS, fold
from lexmine.miner.headings import END, START, either, headings, whole
from lexmine.miner.pages.tree import Element

NUMBER = r"\d{1,3}(?:[.,]\d\d?)?"
_DIGIT = re.compile(r"\d")
_PRICE = re.compile(r"[$€£¥￥₹] ?\d|\d ?[$€£円]")
_DATE = (
    r"\b\d\d?(?!\d).{1,16}\b(?:19|20)\d\d\b|\d{4}[-/.年] ?\d\d?[-/.月]|\b\d\d?[/.]\d\d[/.]\d\d\b"
    r"|^\W*[^\W\d]+\.?,? (?:19|20)\d\d$"
)
_NONE = frozenset[str]()
_BYLINE = 80
NAMING = frozenset(
    {"class", "itemprop", "name", "slot", "data-testid", "data-test", "data-test-id", "data-qa"}
    | {"data-test-target", "data-hook", "data-automation", "data-cy"}
)
"""Attributes that say what an element holds. Where classes are hashed, only the others do."""
_CLASS_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[А-ЯЁ]?[а-яё]+|[\u3040-\u9fff]+")


class CueWords:
    def __init__(self, folder: str) -> None:
        languages = all_cues(folder)

        def every(words: Callable[[Cues], Iterable[str]]) -> list[str]:
            return [fold(word) for cues in languages for word in words(cues)]

        self.headings = headings(folder)
        self.reply = re.compile(rf"\W*{either(every(lambda c: c.replies))}{END}", re.IGNORECASE)
        self._more = frozenset(every(lambda cues: cues.more))
        self._date = re.compile(rf"{_DATE}|{START}{either(every(lambda c: c.ago))}{END}")
        self._buyers = frozenset(every(lambda cues: cues.buyers))
        self.reviews = whole(every(lambda cues: cues.counts))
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
        self._rating_word = re.compile(either(every(lambda cues: cues.classes.rating)))
        self.named = Memo(self._named).__getitem__
        self._parts = Memo(self._split)

    def roles(self, element: Element) -> frozenset[str]:
        """What an element's names say that it holds: lists of `[classes]`, `pro` or `con`."""
        roles = _NONE
        for name in element.keys():  # noqa: SIM118
            if name in NAMING:
                its = self.named(element.get(name))
                roles = roles | its if roles else its
        return roles

    def is_rating_name(self, names: str) -> bool:
        """Quicker than `named` for the many classes that do not hold such a word at all."""
        return bool(self._rating_word.search(names.lower())) and "rating" in self.named(names)

    def beside_side(self, names: str) -> frozenset[str]:
        """The other words in a class name that tells a side: "list" in "pro-list"."""
        sides = {"pro", "con"}
        name = next(name for name in names.split() if self.named(name) & sides)
        return frozenset(word for word in name_words(name) if not self.named(word) & sides)

    def is_price(self, line: str) -> bool:
        return len(line) < 30 and _PRICE.search(line) is not None

    def is_dated(self, line: str) -> bool:
        """Whether a line gives a date, and is no sentence."""
        short = len(line) < _BYLINE and (line[-1] not in SENTENCE_ENDS or line[-2:-1].isdigit())
        return short and _DIGIT.search(line) is not None and bool(self._date.search(line.lower()))

    def is_buyer(self, line: str) -> bool:
        """Whether a line begins with a badge such as "Verified purchase"."""
        return len(line) < _BYLINE and line.partition(",")[0].lower().strip("✓✔ ") in self._buyers

    def is_more(self, text: str) -> bool:
        """Whether a text is the label of a link that unfolds a review."""
        return len(text) < 40 and fold(text).strip(".…()[]»›>→+ \n\t") in self._more

    def _split(self, word: str) -> tuple[str, ...]:
        """The halves of a word such as "reviewtext", if both are known and it is not."""
        word = word.lower()
        for at in range(4, len(word) - 3) if word not in self._roles else ():
            if word[:at] in self._roles and word[at:] in self._roles:
                return word[:at], word[at:]
        return (word,)

    def _named(self, names: str) -> frozenset[str]:
        if len(each := names.split()) != 1 or each[0] != names:
            return _NONE.union(*map(self.named, each))
        if ":" in names or "[" in names:  # a rule of style, such as hover:text-red
            return _NONE
        words = [part for word in name_words(names) for part in self._parts[word]]
        words += [first + second for first, second in pairwise(words)]
        if self._roles.keys().isdisjoint(words):
            return _NONE
        found = [role for word in words for role in self._roles.get(word, ())]
        roles = set(found)
        if "pro" in roles and "con" in roles:  # "pros-cons" is neither side, "pros-cons__pros" one
            lead = found.count("pro") - found.count("con")
            roles -= {"con"} if lead > 0 else {"pro"} if lead < 0 else {"pro", "con"}
        if "review" in roles:
            roles |= {f"review {part}" for part in roles & {"text", "title"}}
        if "text" in roles:  # "user-comment"
            roles.discard("author")
        if roles & {"author", "date", "hidden"}:
            roles.add("metadata")
        return frozenset(roles)


def name_words(name: str) -> list[str]:
    """The words of a class or a key, however they are joined."""
    return _CLASS_WORD.findall(name)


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
