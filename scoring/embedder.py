"""The encoder together with the embedding model: from terms to vectors and first predictions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from lexmine.configs.job import ENCODER
from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats
from lexmine.core.records import Label
from lexmine.db import scores
from lexmine.db.connection import Database
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.models.embedding import OUTPUTS, EmbeddingModel
from lexmine.scoring.models.svm import Inputs
from lexmine.scoring.terms import Columns, Terms


@dataclass(frozen=True)
class Embedder:
    encoder: Encoder
    model: EmbeddingModel

    @classmethod
    def fit(cls, encoder: Encoder, labels: Sequence[Label]) -> Self:
        labels = labels[: MODEL.labels.embedding]
        return cls(encoder, EmbeddingModel.fit(encoder([x.term for x in labels]), labels))

    @classmethod
    def stored(cls, db: Database, encoder: Encoder | None) -> Self | None:
        """That of the last `score`, which used this encoder."""
        saved = scores.model(db, "embedding")
        return cls(encoder, EmbeddingModel.load(saved)) if encoder and saved else None


@dataclass(frozen=True)
class Embedded:
    """What the encoder makes of some `chosen` terms."""

    chosen: Flags
    vectors: Floats
    """A row for each chosen term, empty unless the shipped model was fitted to this encoder."""
    predictions: Columns
    """The embedding model's, for all terms: NaN for those not chosen, and with no encoder."""

    @property
    def features(self) -> Columns:
        return {f"encoder:{name}": values for name, values in self.predictions.items()}

    def inputs(self, features: Columns) -> Inputs:
        every = features | self.features
        return Inputs({name: values[self.chosen] for name, values in every.items()}, self.vectors)


def embed(embedder: Embedder | None, terms: Terms, chosen: Flags) -> Embedded:
    predictions: Columns = {name: np.full(len(terms), np.nan, np.float32) for name in OUTPUTS}
    none = np.zeros((chosen.sum(), 0), np.float32)
    if embedder is None or not chosen.any():
        return Embedded(chosen, none, predictions)
    vectors = embedder.encoder([terms.names[i] for i in np.flatnonzero(chosen)])
    for name, values in embedder.model.predict(vectors).items():
        predictions[name][chosen] = values
    return Embedded(chosen, vectors if embedder.encoder.name == ENCODER else none, predictions)
