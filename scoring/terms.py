"""The terms being scored, as parallel arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.special import expit

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.records import Candidate, Label
from lexmine.core.tokens import Forms

POS_TAGS = ("adjective", "noun", "verb", "adverb")

_SUBJECTIVE = {"subjective": 1, "ambiguous": 0, "objective": -1}


@dataclass(frozen=True)
class Prediction:
    """What is thought of each term: log odds that it is subjective, and its polarity if it is."""

    log_odds: Floats
    polarity: Floats

    @property
    def subjectivity(self) -> Floats:
        probability: Floats = expit(self.log_odds)
        return probability

    @property
    def expected_polarity(self) -> Floats:
        return self.subjectivity * self.polarity


def answers(labels: Sequence[Label | None]) -> tuple[Floats, Floats, Floats]:
    """Labels as targets: subjective (1), objective (-1) or neither; polarity; part of speech."""
    subjective, polarity = np.zeros((2, len(labels)), np.float32)
    roles = np.zeros((len(labels), len(POS_TAGS)), np.float32)
    for i, label in enumerate(labels):
        if label:
            subjective[i], polarity[i] = _SUBJECTIVE[label.decision], label.polarity
            roles[i] = [label.pos == role for role in POS_TAGS]
    return subjective, polarity, roles


@dataclass(frozen=True)
class Terms:
    """The candidates, and the answer for those that have a label."""

    candidates: Sequence[Candidate]
    labels: Mapping[Forms, Label]
    pack: Pack

    def __len__(self) -> int:
        return len(self.candidates)

    @cached_property
    def names(self) -> list[str]:
        return [candidate.term for candidate in self.candidates]

    @cached_property
    def number(self) -> dict[str, int]:
        return {name: i for i, name in enumerate(self.names)}

    @cached_property
    def count(self) -> Ints:
        return np.array([candidate.count for candidate in self.candidates], int)

    @cached_property
    def length(self) -> Ints:
        return np.array([len(candidate.forms) for candidate in self.candidates], int)

    @cached_property
    def is_phrase(self) -> Flags:
        return self.length > 1

    @cached_property
    def label(self) -> list[Label | None]:
        return [self.labels.get(candidate.forms) for candidate in self.candidates]

    @cached_property
    def is_labelled(self) -> Flags:
        return np.array([label is not None for label in self.label], bool)

    @cached_property
    def answers(self) -> tuple[Floats, Floats, Floats]:
        return answers(self.label)

    def among(self, names: Sequence[str] | frozenset[str] | Mapping[str, object]) -> Flags:
        flags = np.zeros(len(self), bool)
        flags[[self.number[name] for name in names if name in self.number]] = True
        return flags

    @cached_property
    def words(self) -> sparse.csr_array:
        """Phrases by the words within them that are terms themselves."""
        word = {c.forms[0]: i for i, c in enumerate(self.candidates) if len(c.forms) == 1}
        pairs = [
            (i, word[form])
            for i in np.flatnonzero(self.is_phrase).tolist()
            for form in self.candidates[i].forms
            if form in word
        ]
        return self.linked(pairs)

    @cached_property
    def holds_negator(self) -> Flags:
        negators = frozenset(self.pack.negators + self.pack.trailing_negators)
        return np.array([not negators.isdisjoint(c.forms) for c in self.candidates], bool)

    def linked(self, pairs: Sequence[tuple[int, int]]) -> sparse.csr_array:
        places = np.array(pairs, int).reshape(-1, 2).T
        return sparse.csr_array((np.ones(len(pairs), np.float32), places), (len(self),) * 2)
