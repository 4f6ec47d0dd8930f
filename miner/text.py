"""A shard as a worker reads it: its clauses, its negations, and where the pack's words stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexmine.core.arrays import Flags, Ints, running
from lexmine.core.negation import REACH
from lexmine.miner.corpus import Passages, Shard
from lexmine.miner.index import Hits
from lexmine.miner.vocabulary import Class, Vocabulary


class Grammar:
    """The pack's word lists in a corpus's own numbers."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        pack, index = vocabulary.pack, vocabulary.index
        self.classes = vocabulary.classes
        self.marker_names = pack.markers
        self.markers = index(pack.markers)
        self.negators = index(pack.negators)
        self.final_negators = index(w for w in pack.trailing_negators if w in pack.negators)
        self.trailing_negators = index(w for w in pack.trailing_negators if w not in pack.negators)
        self.false_negators = index(pack.false_negators)
        self.conjunctions = index(pack.conjunctions)
        self.adversatives = index(pack.adversatives)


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
        size = len(self.forms) + 1
        depth = np.bincount(hits.start, minlength=size) - np.bincount(hits.end, minlength=size)
        inside: Flags = np.cumsum(depth[:-1]) > 0
        return inside

    def negated(self, hits: Hits) -> Flags:
        """Which hits a negator reaches. A term that holds a negator says its own meaning."""
        from_before, from_after, negators = self._negation
        reached = from_before[hits.start] | from_after[hits.end]
        negated: Flags = reached & (negators[hits.end] == negators[hits.start])
        return negated

    @cached_property
    def _negation(self) -> tuple[Flags, Flags, Ints]:
        """Where a negated term may start, where one may end, and the running count of negators."""
        false = self.covered(self.grammar.false_negators.find(self.forms))
        grammar = self.grammar
        leading, final, trailing = (
            (found := index.find(self.forms))[~false[found.start]]
            for index in (grammar.negators, grammar.final_negators, grammar.trailing_negators)
        )
        final = final[self.classes[final.end] <= Class.PUNCTUATION]
        ends_scope = (self.classes <= Class.PUNCTUATION) | (self.classes == Class.CONJUNCTION)
        from_before, from_after = np.zeros((2, len(self.forms) + 1), bool)
        for place in _walk(leading.end, 1, ends_scope):
            from_before[place] = True
        behind = np.concatenate([final.start, trailing.start]) - 1
        for place in _walk(behind, -1, ends_scope):
            from_after[place + 1] = True
        return from_before, from_after, running(self.covered(leading) | self.covered(trailing))


def _walk(place: Ints, step: int, wall: Flags) -> Iterator[Ints]:
    for _ in range(REACH):
        place = place[~wall[place]]
        yield place
        place = place + step


def text_of(shard: Shard, vocabulary: Vocabulary, grammar: Grammar) -> Text:
    return Text(vocabulary.form_of[shard.ids], shard.passages, grammar)
