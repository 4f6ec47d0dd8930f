"""A wordnet, whichever format it came in."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from lexmine.lexicon.dictionaries.senses import Headword, Sense


@dataclass(slots=True)
class Synset:
    """Terms that share a meaning. Its offset, as in `00001740-a`, and its `ili` align wordnets."""

    pos: str = ""
    offset: str = ""
    ili: str = ""
    terms: list[str] = field(default_factory=list)
    relations: list[tuple[str, str]] = field(default_factory=list)
    """Each relation's name, and the id of the synset that it leads to."""


class Wordnet:
    def __init__(self) -> None:
        self.synsets: defaultdict[str, Synset] = defaultdict(Synset)
        self.senses: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, term: str, synset: str) -> None:
        """Give a term its next sense."""
        if term and synset not in self.senses[term]:
            self.senses[term].append(synset)
            self.synsets[synset].terms.append(term)

    def headwords(self) -> Iterator[Headword]:
        @cache
        def sense(name: str) -> Sense:
            synset = self.synsets[name]
            related = defaultdict(list, synonym=synset.terms)
            for relation, other in dict.fromkeys(synset.relations):
                related[relation] += self.synsets[other].terms
            return Sense(synset.pos, related)

        return ((term, map(sense, names)) for term, names in self.senses.items())


def offset(number: str, pos: str) -> str:
    """A satellite is an adjective, and wordnets differ on which of the two they call it."""
    return f"{number}-{pos.replace('s', 'a')}"
