"""Translation through two wordnets: terms translate each other where they share a synset."""

from collections.abc import Iterator
from itertools import product

from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries.wordnet import Synset, Wordnet

OVERLAP = 0.1
"""Wordnets on two releases of Princeton's share 1% of their offsets, by chance."""
SHIFTS = range(-32, 33)
"""Shorter than any synset's line."""
NO_CHANCE = 20
"""So many offsets do not all meet others after one shift by chance."""


def aligned(source: Wordnet, target: Wordnet) -> Iterator[tuple[str, str]]:
    """By the interlingual index if both have it, and otherwise by Princeton's offsets."""
    ours, theirs = ({s.ili: s for s in w.synsets.values() if s.ili} for w in (source, target))
    if ours and theirs:
        pairs = [(ours[ili], theirs[ili]) for ili in ours.keys() & theirs.keys()]
    else:
        pairs = [
            p for pos in "anrv" for p in _matched(_offsets(source, pos), _offsets(target, pos))
        ]
    if len(pairs) <= OVERLAP * min(len(source.synsets), len(target.synsets)):
        raise InputError(
            f"The two wordnets share only {len(pairs):,} synsets. Both must follow one release of "
            "WordNet, which is 3.0 for the Open Multilingual Wordnet."
        )
    return (pair for one, other in pairs for pair in product(one.terms, other.terms))


def _offsets(wordnet: Wordnet, pos: str) -> dict[int, Synset]:
    numbered = ((synset.offset.partition("-"), synset) for synset in wordnet.synsets.values())
    return {
        int(n[:9]): synset for (n, _, part), synset in numbered if part == pos and n.isdecimal()
    }


def _matched(ours: dict[int, Synset], theirs: dict[int, Synset]) -> list[tuple[Synset, Synset]]:
    """An offset is a place in a file, so a corrected line moves all those after it.

    Debian's WordNet 3.0 has half its adjectives and two thirds of its verbs a few bytes on.
    """
    if len(ours) > len(theirs):
        return [(one, other) for other, one in _matched(theirs, ours)]
    pairs = [(ours[at], theirs[at]) for at in ours.keys() & theirs.keys()]
    if len(left := ours.keys() - theirs.keys()) >= NO_CHANCE:
        for shift in SHIFTS:
            moved = [(ours[at], theirs[at + shift]) for at in left if at + shift in theirs]
            if len(moved) >= 0.9 * len(left):
                return pairs + moved
    return pairs
