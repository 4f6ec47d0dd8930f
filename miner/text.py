"""A shard as a worker reads it: its clauses, its shifters, and where the pack's words stand."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexmine.core import negation
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.miner.corpus import Passages, Shard
from lexmine.miner.index import Hits, TermIndex
from lexmine.miner.vocabulary import Vocabulary

_FACTORS = np.array(negation.FACTORS, np.float32)


class Grammar:
    """The pack's word lists in a corpus's own numbers."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        pack, index = vocabulary.pack, vocabulary.index
        self.classes = vocabulary.classes
        self.marker_names = pack.markers
        self.markers = index(pack.markers)
        self.conjunctions = index(pack.conjunctions)
        self.adversatives = index(pack.adversatives)
        self._roles = roles = pack.roles
        self._phrases = index(roles.phrases)
        own = "".join(roles.of(form, form) if form else "," for form in vocabulary.forms)
        self._role_of = np.frombuffer(own.encode(), np.uint8)

    def roles(self, forms: Ints) -> str:
        """The role of each token, as `core.negation` reads it."""
        hits = self._phrases.longest(forms)
        found = zip(hits.term.tolist(), hits.start.tolist(), hits.end.tolist(), strict=True)
        return self._roles.in_context(self._role_of[forms].tobytes().decode(), list(found))


@dataclass(frozen=True)
class Text:
    """Arrays have one value for each token. The last token of every passage is a stop."""

    forms: Ints
    passages: Passages
    grammar: Grammar

    @cached_property
    def classes(self) -> Ints:
        return self.grammar.classes[self.forms]

    @cached_property
    def passage(self) -> Ints:
        return np.arange(len(self.passages.size), dtype=np.int32).repeat(self.passages.size)

    @cached_property
    def markers(self) -> Hits:
        return self.grammar.markers.find(self.forms)

    def covered(self, hits: Hits) -> Flags:
        """Which tokens stand in a hit."""
        return hits.cover(len(self.forms))

    def matches(self, index: TermIndex) -> Hits:
        """The hits that count when a text is scored with these terms, in order."""
        hits = index.longest(self.forms)
        following = np.append(hits.start[1:], np.iinfo(np.int32).max)[: len(hits)]
        shifters = negation.modifies(self._scopes, hits.start, hits.end, following)
        return hits[~shifters & (self.factors(hits) != 0)]

    def effects(self, hits: Hits) -> Ints:
        """What the shifters do to each hit, as the bits of `core.negation`."""
        effects: Ints = negation.effect(self._scopes, hits.start, hits.end)
        return effects

    def factors(self, hits: Hits, positive: Flags | bool = False) -> Floats:
        """What each hit's weight is multiplied by. Only "too" asks whether it is `positive`."""
        factors: Floats = _FACTORS[np.asarray(positive, np.uint8), self.effects(hits)]
        return factors

    def negated(self, hits: Hits) -> Flags:
        """Which hits count for the other side, because they are negated or counterfactual."""
        negated: Flags = (_FACTORS[0] < 0)[self.effects(hits)]
        return negated

    @cached_property
    def _scopes(self) -> Ints:
        scopes = negation.scopes(self.grammar.roles(self.forms))
        return np.frombuffer(scopes or negation.no_scopes(len(self.forms)), np.uint8)


def text_of(shard: Shard, vocabulary: Vocabulary, grammar: Grammar) -> Text:
    return Text(vocabulary.form_of[shard.ids], shard.passages, grammar)
