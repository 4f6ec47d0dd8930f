"""A form borrows from its kin, so that a rare one has its group's evidence.

Forms and spellings of one lemma agree, as do words of one stem. A word and the same word with a
negating affix disagree (Hatzivassiloglou & McKeown 1997).
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from lexmine.configs.model import MODEL
from lexmine.scoring import graph
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.terms import Terms


def features(counts: Counts, context: FeatureContext) -> Features:
    terms = context.terms
    opposite = terms.linked(list(_opposites(terms)))
    opposite += opposite.T
    stems = terms.linked(list(_stems(terms)))
    links = stems - stems.multiply(opposite > 0) - opposite
    links += terms.linked(list(_groups(terms.keys)))
    yield from graph.features("kin", *graph.spread(links.tocsr(), context.predictions))


def _groups(keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    groups = defaultdict(list)
    for i, key in enumerate(keys):
        groups[key].append(i)
    for members in groups.values():
        yield from permutations(members[: MODEL.limits.group], 2)


def _stems(terms: Terms) -> Iterator[tuple[int, int]]:
    """Words that differ in no more than the last two letters of the shorter. Names are sorted."""
    words = [(i, c.term) for i, c in enumerate(terms.candidates) if len(c.forms) == 1]
    suffixes, stem = terms.pack.negating_suffixes, MODEL.windows.stem
    for at, (i, word) in enumerate(words):
        for j, other in words[at + 1 : at + MODEL.limits.group] if len(word) >= stem else ():
            if other[:stem] != word[:stem]:
                break
            shared = min(len(word), len(other)) - 2
            alike = word.endswith(suffixes) == other.endswith(suffixes)
            if alike and other[:shared] == word[:shared] and "-" not in word + other:
                yield from ((i, j), (j, i))


def _opposites(terms: Terms) -> Iterator[tuple[int, int]]:
    pack, shortest = terms.pack, 4 if terms.pack.spaced else 2
    for i, name in enumerate(terms.names):
        if name.startswith(pack.negating_prefixes) or name.endswith(pack.negating_suffixes):
            rests = [name.removeprefix(prefix) for prefix in pack.negating_prefixes]
            for rest in rests + [name.removesuffix(suffix) for suffix in pack.negating_suffixes]:
                if shortest <= len(rest) < len(name) and rest in terms.number:
                    yield i, terms.number[rest]


EVIDENCE = Evidence(needs="predictions", gives=graph.gives("kin"), features=features)
