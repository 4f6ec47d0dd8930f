"""Keeps a sentence from being counted twice on one page."""

import re
from collections.abc import Iterable, Iterator

from lexmine.core.sentences import split_sentences
from lexmine.miner.headings import bullet

ELLIPSES = ("...", "…")
_OPENING = 20
_NOT_LETTERS = re.compile(r"[\W_]+")
_CUT = re.compile(r"(?:\.\.\.|…)[^.…]{0,25}$")


def letters(text: str) -> str:
    """What stays the same however a page spaces and punctuates a text."""
    return _NOT_LETTERS.sub("", text).lower()


class Seen:
    """The sentences of some texts."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._keys: set[str] = set()
        for text in texts:
            for line in text.split("\n"):
                self._keys.update(map(letters, split_sentences(line[bullet(line)[1] :])))

    def fresh(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines without the sentences seen so far, which then include theirs."""
        for line in lines:
            start, kept = bullet(line)[1], []
            for sentence in split_sentences(line[start:]):
                if (key := letters(sentence)) not in self._keys:
                    kept.append(sentence)
                    self._keys.add(key)
            if kept:
                yield (line[:start] + "".join(kept)).strip()


def without_teasers(text: str) -> str:
    """A text without any line that a later one repeats, or goes on from where it was cut."""
    if "\n" not in text:
        return text
    lines = text.split("\n")
    later: dict[str, str] = {}
    kept = []
    for line in reversed(lines):
        after = later.get(line[:_OPENING])
        if not (after and after.startswith(_CUT.sub("", line).rstrip())):
            kept.append(line)
        later[line[:_OPENING]] = line
    return "\n".join(reversed(kept))
