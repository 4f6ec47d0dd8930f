"""The first half of `score`: all that is known of the candidates before any verdict is read."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.configs.pack import Pack
from lexmine.core.errors import EmptyError
from lexmine.core.records import Label
from lexmine.core.tokens import Forms
from lexmine.core.workers import Workers
from lexmine.db import candidates, scores
from lexmine.db.connection import Database
from lexmine.db.scores import Basis, Related
from lexmine.miner.corpus import Corpus
from lexmine.scoring.embedder import Embedded, Embedder, embed
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.extraction import Extracted, Resources, extract
from lexmine.scoring.labels import embedding_labels, general_words
from lexmine.scoring.terms import Excluded, Terms


@dataclass(frozen=True)
class Described:
    """The candidates, and all that the shipped model needs to know of them."""

    terms: Terms
    embedder: Embedder | None
    words: Embedded
    extracted: Extracted
    thesaurus: list[Related]

    @classmethod
    def of(
        cls,
        db: Database,
        corpus: Corpus,
        encoder: Encoder | None,
        labels: Mapping[Forms, Label],
        resources: Resources,
        workers: Workers,
    ) -> Self:
        terms = Terms(candidates.unrejected(db), labels, corpus.vocabulary.pack)
        if terms.is_phrase.all():
            raise EmptyError("No word occurs often enough to be scored. Add more reviews.")
        workers.rest()
        embedder = Embedder.fit(encoder, embedding_labels(labels)) if encoder else None
        words = embed(embedder, terms, ~terms.is_phrase)
        guess = words.predictions if embedder else None
        return cls(terms, embedder, words, *extract(corpus, terms, guess, resources, workers))

    @classmethod
    def stored(
        cls, db: Database, encoder: Encoder | None, labels: Mapping[Forms, Label], pack: Pack
    ) -> Self | None:
        """From the `basis` that the project holds. The thesaurus stays where it is."""
        if not (saved := scores.model(db, "features")):
            return None
        terms = Terms(candidates.unrejected(db), labels, pack)
        embedder = Embedder.stored(db, encoder)
        words = embed(embedder, terms, ~terms.is_phrase)
        return cls(terms, embedder, words, Extracted.load(saved), [])

    def basis(self, excluded: Excluded) -> Basis:
        models = {"features": self.extracted.save()}
        if self.embedder:
            models["embedding"] = self.embedder.model.save()
        labels = [label for label in self.terms.labels.values() if label.origin != "import"]
        labels += self._absent_words()
        forms = self.terms.pack.tokeniser.forms
        return Basis(models, self.thesaurus, [x for x in labels if forms(x.term) not in excluded])

    def _absent_words(self) -> list[Label]:
        """General opinion words that are no candidates. The encoder must confirm each one's side,
        as a labelled domain may have its own: "addiction" is praise in games."""
        terms, embedder = self.terms, self.embedder
        absent = [
            label
            for label in general_words(terms.pack)
            if label.term not in terms.number and (label.term,) not in terms.labels
        ]
        if embedder is None or not absent:
            return []
        meant = embedder.model.predict(embedder.encoder([x.term for x in absent]))["polarity"]
        sure = meant * np.sign([x.polarity for x in absent]) >= MODEL.decisions.polar
        return list(compress(absent, sure))
