"""`Classifier`, which labels texts with a project's trained model."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from os import PathLike
from pathlib import Path

from lexmine.core.errors import ConfigError, EmptyError
from lexmine.core.files import is_database
from lexmine.core.records import Classified
from lexmine.db import classifiers
from lexmine.db.connection import connect, explained
from lexmine.lexicon.classifier.features import Extractor, tokenised
from lexmine.lexicon.classifier.model import TextModel
from lexmine.lexicon.loading import load

BATCH = 2_000_000
"""Characters that are classified at once."""


class Classifier:
    """Labels texts: `[each.label for each in Classifier("reviews.db").classify(texts)]`."""

    def __init__(self, project: str | PathLike[str], *, lang: str | None = None) -> None:
        path = Path(project)
        if path.exists() and not is_database(path):
            raise ConfigError(f"{path} is no project, and only a project holds a classifier.")
        with closing(connect(path)) as db, explained(path):
            saved = classifiers.model(db)
        if saved is None:
            raise EmptyError(f"{path} has no classifier. `lexmine train {path}` fits one.")
        entries, _, pack = load(path, lang)
        assert pack is not None  # a project knows its language
        self.pack, self.model = pack, TextModel.load(saved)
        self._extractor = Extractor({entry.term: entry.polarity for entry in entries}, pack)
        self.labels: list[str] = self.model.labels.tolist()
        self.has_sides = bool(self.model.sides.any())

    def classify(self, texts: Iterable[str]) -> Iterator[Classified]:
        """One result for each text, in order. Many at once cost little more than one."""
        batch, size = [], 0
        for text in [texts] if isinstance(texts, str) else texts:
            batch.append(text)
            if (size := size + len(text) + 50) >= BATCH:
                yield from self._classified(batch)
                batch, size = [], 0
        yield from self._classified(batch) if batch else ()

    def _classified(self, texts: list[str]) -> Iterator[Classified]:
        features = self._extractor(tokenised(texts, self.pack), self.model.characters.tolist())
        outputs = self.model.predict(features)
        best = outputs["probabilities"].argmax(axis=1).tolist()
        shares, polarities = (
            outputs[name].astype(float).round(4).tolist() for name in ("probabilities", "polarity")
        )
        for text, at, row, polarity in zip(texts, best, shares, polarities, strict=True):
            if text.strip():
                each = dict(zip(self.labels, row, strict=True))
                polarity = polarity if self.has_sides else None
                yield Classified(text, self.labels[at], row[at], polarity, each)
            else:
                yield Classified(text, None, None, 0.0 if self.has_sides else None, {})
