"""What every thesaurus comes down to: headwords, their senses, and signed links."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

STRENGTHS = {"synonym": 1.0, "antonym": -1.0, "similar": 0.6, "related": 0.4}
"""The relations that carry polarity."""

SMALL = 4
"""More terms than this, in one relation to one sense, are each a looser match."""


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of a headword: its part of speech, and its terms under each relation."""

    pos: str
    related: Mapping[str, Sequence[str]]


Headword = tuple[str, Iterable[Sense]]
"""A term and its senses, the commonest first."""


def weighed(headwords: Iterable[Headword]) -> Iterator[tuple[str, str, float]]:
    """Link each headword to each of its terms, through the sense that joins them most strongly.

    strength = relation * sqrt(min(1, SMALL / terms) / rank of the sense in its part of speech)
    """
    for head, senses in headwords:
        ranks: Counter[str] = Counter()
        groups = []
        for sense in senses:
            ranks[sense.pos] += 1
            for relation, terms in sense.related.items():
                share = SMALL / max(len(terms), SMALL) / ranks[sense.pos]
                groups.append((STRENGTHS[relation] * share**0.5, terms))
        groups.sort(key=lambda group: abs(group[0]))
        strongest = {term: strength for strength, terms in groups for term in terms}
        yield from ((head, term, strength) for term, strength in strongest.items() if term != head)
