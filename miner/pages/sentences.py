"""Keeps a sentence from being counted twice on one page."""

import re
from collections.abc import Iterable, Iterator

from lexmine.core.sentences import split_sentences
from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.headings import bullet

_OPENING = 20
_STOP = re.compile(f"[{re.escape(''.join(sorted(SENTENCE_ENDS)))}]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())
_CUT = re.compile(r"(?:\.\.\.|…)[^.…]{0,25}$")


def letters(text: str) -> str:
    """What stays the same however a page spaces and punctuates a text."""
    if text.isascii():
        return text.encode().translate(None, _ASCII_MARKS).decode().lower()
    return _NOT_LETTERS.sub("", text).lower()


def _pieces(text: str) -> list[str]:
    """The letters between one stop and the next: a sentence, or a part of one."""
    return list(filter(None, map(letters, _STOP.split(text))))


class Seen:
    """The sentences of some texts."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._keys = {
            piece
            for text in texts
            for line in text.split("\n")
            for piece in _pieces(line[bullet(line)[1] :])
        }

    def fresh(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines without the sentences seen so far, which then include theirs."""
        for line in lines:
            start = bullet(line)[1]
            pieces = _pieces(line[start:])
            if self._keys.isdisjoint(pieces) and len(set(pieces)) == len(pieces):
                self._keys.update(pieces)  # most lines repeat nothing, and need no splitting
                yield line.strip()
            elif kept := "".join(filter(self._is_new, split_sentences(line[start:]))):
                yield (line[:start] + kept).strip()

    def _is_new(self, sentence: str) -> bool:
        known = len(self._keys)
        self._keys.update(_pieces(sentence))
        return len(self._keys) > known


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
