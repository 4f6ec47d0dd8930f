"""Dividing a hashtag that has no capitals into words."""

from collections.abc import Container
from itertools import accumulate, pairwise

LENGTHS = range(5, 41)
TELLING, SHORTEST_UNKNOWN = 5, 4
"""A hashtag may hold one unknown word of 4 letters or more, if it holds a known one of 5."""


def divided(tag: str, known: Container[str]) -> list[str]:
    """The fewest known words that spell a hashtag, if need be with one unknown word."""
    lower = tag.lower()
    if len(tag) not in LENGTHS or not tag.isalpha() or len(lower) != len(tag):
        return [tag]
    cuts = accumulate(map(len, _words(lower, known)), initial=0)
    return [tag[start:end] for start, end in pairwise(cuts)]


def _words(tag: str, known: Container[str]) -> list[str]:
    size = len(tag)
    heads = _spellings(tag, known, 1)
    if size in heads:
        return heads[size]
    if size < TELLING + SHORTEST_UNKNOWN:
        return [tag]
    options = [
        [*head, tag[start : size - rest], *tail[::-1]]
        for rest, tail in _spellings(tag, known, -1).items()
        for start, head in heads.items()
        if size - rest - start >= SHORTEST_UNKNOWN
        and max(map(len, head + tail), default=0) >= TELLING
    ]
    return min(options, key=len, default=[tag])


def _spellings(tag: str, known: Container[str], step: int) -> dict[int, list[str]]:
    """By length, the fewest known words that spell the tag's beginning, or with -1 its end.

    Only the first word of a tag may be a single letter.
    """
    size = len(tag)
    best: dict[int, list[str]] = {0: []}
    for done in range(size):
        if (words := best.get(done)) is not None:
            for reach in range(done + (1 if step > 0 and not done else 2), size + 1):
                word = tag[done:reach] if step > 0 else tag[size - reach : size - done]
                if word in known and (reach not in best or len(words) < len(best[reach])):
                    best[reach] = [*words, word]
    return best
