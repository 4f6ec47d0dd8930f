"""A shard as a worker reads it: its clauses, its shifters, and where the pack's words stand."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from lexmine.core import negation
from lexmine.core.arrays import Flags, Floats, Ints, among, running
from lexmine.core.workers import cached
from lexmine.miner.corpus import Passages, Shard
from lexmine.miner.index import Hits, TermIndex
from lexmine.miner.vocabulary import Vocabulary

_FACTORS = np.array(negation.FACTORS, np.float32)
_RECORD = np.dtype((np.void, negation.STRIDE))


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

    def roles(self, forms: Ints) -> Ints:
        """The role of each token, as the code of the letter that `core.negation` reads."""
        hits = self._phrases.longest(forms)
        found = zip(hits.term.tolist(), hits.start.tolist(), hits.end.tolist(), strict=True)
        roles = self._roles.in_context(self._role_of.take(forms).tobytes().decode(), list(found))
        return np.frombuffer(roles.encode(), np.uint8)


class Scopes:
    """`negation.scopes` for a long text, worked out only in the clauses that are asked about."""

    def __init__(self, roles: Ints) -> None:
        self.roles, self._clause = roles, running(among(roles, negation.CLAUSE_ENDS))[:-1]
        self._shapes_sentence = among(roles, negation.OF_SENTENCE)
        self._done = np.zeros(len(roles), bool)
        self._found = np.frombuffer(bytearray(negation.no_scopes(len(roles))), _RECORD)

    def around(self, *places: Ints) -> Ints:
        """The scopes, right for the clauses of these tokens."""
        wanted = np.zeros(len(self._done), bool)
        wanted[self._clause.take(np.concatenate(places))] = True
        if (wanted := wanted & ~self._done).any():
            self._done |= wanted
            is_wanted = wanted.take(self._clause)
            read = np.flatnonzero(is_wanted | self._shapes_sentence)
            if found := negation.scopes(self.roles.take(read).tobytes().decode()):
                kept = is_wanted.take(read)
                self._found[read[kept]] = np.frombuffer(found, _RECORD)[kept]
        return self._found.view(np.uint8)


@dataclass(frozen=True)
class Shifted(Hits):
    """Hits, with what `core.negation` says of each."""

    effect: Ints
    reach: Ints

    def counted(self) -> Self:
        """Of hits that do not overlap: all but the hypothetical, and those that shift the next."""
        gap = np.diff(self.start, append=np.iinfo(np.int32).max)
        return self[(gap >= self.reach) & (self.factors(False) != 0)]

    def factors(self, positive: Flags | bool) -> Floats:
        """What each hit's weight is multiplied by. Only "too" asks whether it is `positive`."""
        factors: Floats = _FACTORS[np.asarray(positive, np.uint8), self.effect]
        return factors


@dataclass(frozen=True)
class Text:
    """Arrays have one value for each token. The last token of every passage is a stop."""

    forms: Ints
    passages: Passages
    grammar: Grammar

    @cached
    def classes(self) -> Ints:
        return self.grammar.classes.take(self.forms)

    @cached
    def passage(self) -> Ints:
        return np.arange(len(self.passages.size), dtype=np.int32).repeat(self.passages.size)

    @cached
    def markers(self) -> Hits:
        return self.grammar.markers.find(self.forms)

    def only(self, passages: Flags) -> "Text":
        """The text of these passages. The others stay, with no tokens."""
        sizes = self.passages.size
        kept = replace(self.passages, size=sizes * passages)
        return Text(self.forms[passages.repeat(sizes)], kept, self.grammar)

    def shifted(self, hits: Hits) -> Shifted:
        scopes = self._scopes.around(hits.start, hits.end - 1)
        found = (rule(scopes, hits.start, hits.end) for rule in (negation.effect, negation.reach))
        return Shifted(hits.term, hits.start, hits.end, *found)

    def matches(self, index: TermIndex) -> Shifted:
        """The hits that count when a text is scored with these terms, in order."""
        return self.shifted(index.longest(self.forms)).counted()

    def negated(self, hits: Hits) -> Flags:
        """Which hits count for the other side, because they are negated or counterfactual."""
        scopes = self._scopes.around(np.flatnonzero(among(self._scopes.roles, negation.REVERSING)))
        negated: Flags = (_FACTORS[0] < 0).take(negation.effect(scopes, hits.start, hits.end))
        return negated

    @cached
    def _scopes(self) -> Scopes:
        return Scopes(self.grammar.roles(self.forms))


def text_of(shard: Shard, vocabulary: Vocabulary, grammar: Grammar) -> Text:
    return Text(vocabulary.form_of.take(shard.ids), shard.passages, grammar)
