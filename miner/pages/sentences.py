"""Keeps a sentence from being counted twice on one page."""

import re
from collections.abc import Iterable, Iterator

from lexmine.miner.headings import SENTENCE_END, bullet

_NOT_LETTERS = re.compile(r"[\W_]+")
_CUT = re.compile(r"(?:\.\.\.|…)[^.…]{0,25}$")


def letters(text: str) -> str:
    """What stays the same however a page spaces and punctuates a text."""
    return _NOT_LETTERS.sub("", text).lower()


def _sentences(line: str) -> Iterator[str]:
    start = 0
    for stop in SENTENCE_END.finditer(line):
        yield line[start : stop.end()]
        start = stop.end()
    if start < len(line):
        yield line[start:]


class Seen:
    """The sentences of some texts."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._keys: set[str] = set()
        for text in texts:
            for line in text.split("\n"):
                self._keys.update(map(letters, _sentences(line[bullet(line)[1] :])))

    def fresh(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines without the sentences seen so far, which then include theirs."""
        for line in lines:
            start, kept = bullet(line)[1], []
            for sentence in _sentences(line[start:]):
                if (key := letters(sentence)) not in self._keys:
                    kept.append(sentence)
                    self._keys.add(key)
            if kept:
                yield (line[:start] + "".join(kept)).strip()


def without_teasers(text: str) -> str:
    """A text without any line that is only the beginning of the next, cut short with dots."""
    if "\n" not in text:
        return text
    lines = text.split("\n")
    return "\n".join(
        line
        for line, after in zip(lines, [*lines[1:], ""], strict=True)
        if not (after and line[:20] == after[:20] and after.startswith(_CUT.sub("", line).rstrip()))
    )
