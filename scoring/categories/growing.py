"""Growing categories from a few examples (Pitel & Grefenstette 2008), and scales between two sets.

A term is its encoder vector beside its contexts in the corpus. A linear least-squares SVM tells the
examples from a background of other words. Half of those are opinions, so that being praise or
blame does not suffice to join a category whose examples all have one side.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from zlib import crc32

import numpy as np
from scipy import sparse

from lexmine.configs.categories import ENDS
from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.classes import Class
from lexmine.db.categories import CategoryScore
from lexmine.scoring.categories.space import TermSpace
from lexmine.scoring.models.base import Model
from lexmine.scoring.models.learners import BIAS, least_squares
from lexmine.scoring.terms import Columns
from lexmine.scoring.training_sets import best

SETTINGS = MODEL.growing


@dataclass(frozen=True)
class Examples:
    """The terms that are in one category, and those that a person has put out of it."""

    members: Sequence[str]
    others: Sequence[str] = ()


@dataclass(frozen=True)
class GrowingModel(Model):
    vector_weights: Floats
    context_weights: Floats
    offset: Floats
    held_out: Floats
    """For each example, what would be predicted had its target been unknown."""

    @classmethod
    def fit(
        cls, vectors: Floats, contexts: sparse.csr_array, kernel: Floats, targets: Floats
    ) -> Self:
        coefficients, held_out = least_squares(kernel, targets[:, None], SETTINGS.ridge)
        each = coefficients[:, 0]
        return cls(
            vectors.T @ each, contexts.T @ each, BIAS * each.sum(keepdims=True), held_out[:, 0]
        )

    def predict(self, vectors: Floats, contexts: sparse.csr_array) -> Columns:
        """The two parts of each term's score."""
        return {
            "vector": vectors @ self.vector_weights,
            "contexts": contexts @ self.context_weights + self.offset,
        }


@dataclass(frozen=True)
class Grower:
    space: TermSpace
    is_opinion: Flags

    def category(self, name: str, examples: Examples) -> Iterator[CategoryScore]:
        yield from self._rows(name, self._scores(self._targets(examples), signed=False))

    def scale(self, name: str, high: Examples, low: Examples) -> Iterator[CategoryScore]:
        """The scale itself, and a category for each end."""
        scores = self._scores(self._targets(high) - self._targets(low), signed=True)
        for end, sign in zip(ENDS, (1, -1), strict=True):
            yield from self._rows(name + end, sign * scores)
        terms = self.space.terms
        for i in np.flatnonzero(np.isfinite(scores)).tolist():
            score = round(scores.item(i), 3) + 0.0
            yield CategoryScore(terms.names[i], name, score, False, "scale", terms.count.item(i))

    def _rows(self, name: str, scores: Floats) -> Iterator[CategoryScore]:
        terms = self.space.terms
        for i in np.flatnonzero((scores >= SETTINGS.near) & (terms.count > 0)).tolist():
            score = round(scores.item(i), 3)
            member = score >= SETTINGS.member
            yield CategoryScore(terms.names[i], name, score, member, "grown", terms.count.item(i))

    def _targets(self, examples: Examples) -> Floats:
        """Those put out are mostly near misses, so together they weigh half the members at most."""
        terms, targets = self.space.terms, np.zeros(len(self.space.terms), np.float32)
        members, others = (
            best(self.space.among(names), terms.count, SETTINGS.examples)
            for names in (examples.members, examples.others)
        )
        targets[others] = -len(members) / max(2 * (len(members) + len(others)), 1)
        targets[members] = 1
        return targets

    def _scores(self, targets: Floats, *, signed: bool) -> Floats:
        """From -1 to 1, or NaN for a phrase that is not worth encoding or that its words cover."""
        space, terms = self.space, self.space.terms
        given, words = np.flatnonzero(targets), np.flatnonzero(~terms.is_phrase)
        kept = targets[self._background] == 0
        examples = np.r_[given, self._background[kept]]
        top = space.kernel(given, examples)
        kernel = np.block([[top], [top[:, len(given) :].T, self._kernel[np.ix_(kept, kept)]]])
        model = GrowingModel.fit(
            space.vectors(examples), space.contexts[examples], kernel, targets[examples]
        )

        parts = model.predict(space.word_vectors, space.contexts)
        scores = parts["contexts"].astype(float)
        scores[words] += parts["vector"]
        scores[examples] = model.held_out
        strength = np.abs if signed else np.asarray
        usual = np.median(np.abs(scores[words] - np.median(scores[words])))
        highest = np.sort(strength(scores[words]))[-SETTINGS.highest :].mean()
        unit = max(highest, SETTINGS.deviations * usual, SETTINGS.least)

        # The last value is that of a token which is no term.
        in_words = np.append(np.maximum(strength(scores) / unit, strength(targets)), 0)
        most = np.maximum.reduceat(in_words[terms.token_words], terms.first_token)
        is_open = terms.is_phrase & (targets == 0) & (most < SETTINGS.near) & self._is_whole
        phrases = best(is_open, strength(scores), SETTINGS.phrases)
        scores[phrases] += space.vectors(phrases) @ model.vector_weights
        scores[np.setdiff1d(np.flatnonzero(terms.is_phrase), phrases)] = np.nan
        scores[targets == 1], scores[targets == -1] = unit, -unit
        clipped: Floats = (scores / unit).clip(-1, 1)
        return clipped

    @cached_property
    def _is_whole(self) -> Flags:
        """Not a word with its article or its neighbour in a list, such as "a fortune"."""
        terms = self.space.terms
        edges = terms.token_classes[[terms.first_token, terms.first_token + terms.length - 1]]
        return np.asarray(~np.isin(edges, (Class.DETERMINER, Class.CONJUNCTION)).any(axis=0))

    @cached_property
    def _background(self) -> Ints:
        terms = self.space.terms
        hashes = np.array([crc32(name.encode()) for name in terms.names])
        free = ~terms.is_phrase & (terms.count > 0)
        half = SETTINGS.background // 2
        plain, opinions = free & ~self.is_opinion, free & self.is_opinion
        return np.concatenate([best(plain, hashes, half), best(opinions, terms.count, half)])

    @cached_property
    def _kernel(self) -> Floats:
        return self.space.kernel(self._background, self._background)


def grown(
    grower: Grower, examples_of: Mapping[str, Examples], scales: Sequence[str]
) -> Iterator[CategoryScore]:
    """`examples_of` holds each category's, and those of the scales' ends."""
    ends = {name + end for name in scales for end in ENDS}
    for name in examples_of.keys() - ends:
        yield from grower.category(name, examples_of[name])
    for name in scales:
        yield from grower.scale(name, *(examples_of[name + end] for end in ENDS))
