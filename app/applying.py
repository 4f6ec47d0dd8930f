"""Scoring texts, and measuring the lexicon."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lexmine.configs.columns import Columns
from lexmine.configs.toml import merged, typed
from lexmine.crawler import files
from lexmine.evaluating import Evaluating
from lexmine.lexicon.formats.base import Score
from lexmine.lexicon.lexicon import Lexicon, Scored
from lexmine.workspace import PathName


class Applying(Evaluating):
    """Scoring texts, and measuring the lexicon."""

    def lexicon(self, use: Score = "weight") -> Lexicon:
        """The lexicon as it stands now, ready to score texts."""
        return Lexicon(self.path, lang=self.pack, use=use)

    def apply(self, path: PathName, *, use: Score = "weight", **columns: Any) -> Iterator[Scored]:
        """Score each record of a file, in order. Keywords name columns, as they do for `add`."""
        return map(self.lexicon(use).score, texts(Path(path), columns))


def texts(path: Path, columns: dict[str, Any]) -> Iterator[str]:
    """Each record's text, pros and cons, one below the other. Its rating is not even read."""
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    for document in files.read(path, named, keep_empty=True):
        items = [item.text for item in document.pros + document.cons]
        yield "\n".join(filter(None, [document.text, *items]))
