"""Adjectives whose side comes from their target: a long wait, a long battery life."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexmine.configs.pack import Pack
from lexmine.core.negation import FACTORS, IS_EXCESSIVE, IS_HYPOTHETICAL, IS_NEGATED, effect
from lexmine.core.tokens import Forms
from lexmine.db.topics import Pair
from lexmine.lexicon.matching import Hit, Match, Matcher, ParsedText, Term, readings, to_four_places
from lexmine.lexicon.targets import Span, targets
from lexmine.lexicon.variants import Variants


class _Side(NamedTuple):
    """A pair's score, and the entry that it comes from, if it does."""

    score: float
    entry: Term | None


class Pairs:
    """Those that a project has learned, and each entry such as "long wait"."""

    def __init__(
        self,
        pack: Pack,
        matcher: Matcher,
        variants: Variants,
        learned: Iterable[Pair],
        scale: float,
    ) -> None:
        sides = [
            (word, topic, _Side(pair.polarity * scale, None))
            for pair in learned
            for word in readings(pair.word, pack)
            for topic in (readings(pair.topic, pack) if pair.topic else [()])
            if len(word) == 1
        ]
        self._sides: dict[str, dict[str, _Side]] = {}
        for word, topic, side in (*sides, *_in_entries(pack, matcher)):
            self._sides.setdefault(variants.spell(word), {})[variants.spell(topic)] = side
        letters = re.escape("".join(self._sides))
        self.words = re.compile(f"[{letters}]" if letters else r"\A(?!)").search
        """Finds the next adjective that is in some pair, in a text's keys."""

    def find(
        self, parsed: ParsedText, tags: str, backwards: str, hits: list[Hit]
    ) -> Iterator[tuple[int, int, Span, float]]:
        """Each pair's token, the effect of its shifters, its target and its polarity.

        One that is an entry also takes its place among the `hits`, which stand last first.
        """
        keys, end = parsed.keys, 0
        while word := self.words(keys, end):
            start, end = word.span()
            bits = effect(parsed.scopes, start, end) if parsed.scopes else 0
            at = bisect_left(hits, -start, key=lambda hit: -hit[0])
            covered = at < len(hits) and hits[at][1] > start
            in_phrase = covered and hits[at][1] - hits[at][0] > 1
            if bits & (IS_HYPOTHETICAL | IS_EXCESSIVE) or in_phrase:
                continue
            for first, last in targets(tags, backwards, start, end, "pair"):
                if side := _closest(self._sides[word[0]], keys[first:last]):
                    score = to_four_places(side.score * FACTORS[side.score > 0][bits])
                    if term := side.entry:
                        place = parsed.start(start), parsed.ends[start]
                        match = Match(term.term, *place, score, bits & IS_NEGATED > 0)
                        hits[at : at + covered] = [(start, end, term, bits, match)]
                        covered = True
                    yield start, bits, (first, last), score


def _closest(topics: dict[str, _Side], target: str) -> _Side | None:
    """That of the longest topic in the target, or else of any topic."""
    for size in range(len(target), 0, -1):
        for end in range(len(target), size - 1, -1):
            if side := topics.get(target[end - size : end]):
                return side
    return topics.get("")


def _in_entries(pack: Pack, matcher: Matcher) -> Iterator[tuple[Forms, Forms, _Side]]:
    """The entries that are nouns with one of the pack's neutral adjectives, the commonest last."""
    neutral = set(pack.syntax.get("adjective", ()))
    closed = {*pack.roles.words, *neutral, *pack.syntax.get("vague", ())}
    for forms, term in reversed(matcher.terms.items()):
        if len(forms) > 1 and term.pos in ("noun", "") and not neutral.isdisjoint(forms):
            for word, topic in ((forms[:1], forms[1:]), (forms[-1:], forms[:-1])):
                if word[0] in neutral and closed.isdisjoint(topic) and topic not in matcher.terms:
                    yield word, topic, _Side(term.score, term)
