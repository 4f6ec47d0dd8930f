"""The terms over which categories grow, each with its vector and its contexts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from msgspec.structs import replace
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.records import Candidate
from lexmine.core.tokens import Forms
from lexmine.core.workers import Workers
from lexmine.miner.corpus import Corpus
from lexmine.scoring.counts import count_evidence
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.evidence import neighbours
from lexmine.scoring.models.learners import centred
from lexmine.scoring.terms import Terms
from lexmine.scoring.training_sets import TrainingSets


@dataclass(frozen=True)
class TermSpace:
    terms: Terms
    contexts: sparse.csr_array
    encoder: Encoder | None

    @classmethod
    def of(
        cls,
        corpus: Corpus,
        candidates: Iterable[Candidate],
        examples: Iterable[str],
        encoder: Encoder | None,
        workers: Workers,
    ) -> Self:
        """The candidates, the examples, and the function words in use, such as "perhaps"."""
        pack = corpus.vocabulary.pack
        listed = {pack.tokeniser.forms(term) or (term,): term for term in sorted(examples)}
        named = {(word,): word for word in sorted(pack.classes) if word.isalpha()} | listed
        known = {candidate.forms: candidate for candidate in candidates}
        more = [
            Candidate(term, forms, "list") for forms, term in named.items() if forms not in known
        ]
        counts = corpus.counts([candidate.forms for candidate in more])
        counted = [replace(each, count=n) for each, n in zip(more, counts.tolist(), strict=True)]
        terms = Terms(
            [*known.values(), *(c for c in counted if c.count or c.forms in listed)], {}, pack
        )
        evidence, valence = {"contexts": neighbours.EVIDENCE}, np.zeros(len(terms), np.float32)
        totals = count_evidence(corpus, terms, TrainingSets(), valence, evidence, False, workers)
        contexts = neighbours.context_vectors(*neighbours.matrices(totals.counts["contexts"]))
        contexts.data *= MODEL.growing.contexts**0.5
        return cls(terms, contexts, encoder)

    def among(self, names: Iterable[str]) -> Flags:
        """By their forms, so that an inflected example finds its term."""
        forms = self.terms.pack.tokeniser.forms
        flags = np.zeros(len(self.terms), bool)
        flags[[self._number[forms(name) or (name,)] for name in names]] = True
        return flags

    def vectors(self, chosen: Ints) -> Floats:
        """Centred on the words. They have no columns if there is no encoder."""
        if self.encoder is None or not len(chosen):
            return np.zeros((len(chosen), len(self._centre)), np.float32)
        return centred(self.encoder([self.terms.names[i] for i in chosen]), self._centre)

    @cached_property
    def word_vectors(self) -> Floats:
        return self.vectors(np.flatnonzero(~self.terms.is_phrase))

    def kernel(self, rows: Ints, columns: Ints) -> Floats:
        contexts = self.contexts[columns] @ self.contexts[rows].T.toarray()
        kernel: Floats = self.vectors(rows) @ self.vectors(columns).T + contexts.T
        return kernel.astype(np.float32)

    @cached_property
    def _centre(self) -> Floats:
        if self.encoder is None:
            return np.zeros(0, np.float32)
        words = np.flatnonzero(~self.terms.is_phrase)
        centre: Floats = self.encoder(
            [self.terms.names[i] for i in words[:: len(words) // 2000 + 1]]
        ).mean(axis=0)
        return centre

    @cached_property
    def _number(self) -> dict[Forms, int]:
        return {candidate.forms: i for i, candidate in enumerate(self.terms.candidates)}
