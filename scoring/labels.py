"""A project's training labels: verdicts, imports, seeds and the pack's labelled terms."""

from functools import cache
from importlib.resources import files
from zlib import crc32

from lexmine.configs.labels import load_labels
from lexmine.configs.pack import Pack, load_pack
from lexmine.core.records import Label
from lexmine.core.tokens import Forms
from lexmine.db import lexicon, verdicts
from lexmine.db.connection import Database

BRIDGE = "en"
"""Its labels teach every other language, through the encoder."""


def project_labels(db: Database, pack: Pack) -> dict[Forms, Label]:
    """One label for each term: a verdict, else an import, else a seed or the pack's label."""
    labels: dict[Forms, Label] = {}
    for label in (*verdicts.labels(db), *lexicon.imported(db), *load_labels(pack)):
        labels.setdefault(pack.tokeniser.forms(label.term), label)
    return labels


def embedding_labels(labels: dict[Forms, Label]) -> list[tuple[Forms, Label]]:
    """The embedding model's labels, best first. Imports come last: most list opinions alone."""
    ours = [pair for pair in labels.items() if pair[1].origin != "import"]
    imported = [pair for pair in labels.items() if pair[1].origin == "import" and pair[1].teaches]
    imported.sort(key=lambda pair: crc32(pair[1].term.encode()))
    bridge = load_pack(BRIDGE)
    theirs = ((bridge.tokeniser.forms(label.term), label) for label in load_labels(bridge))
    return [*ours, *(pair for pair in theirs if pair[0] not in labels), *imported[:500]]


def stock_words(pack: Pack) -> dict[str, float]:
    """VADER's own words, from -1 to 1, whose weights the VADER export corrects."""
    return _vader_words() if pack.vader else {}


@cache
def _vader_words() -> dict[str, float]:
    text = files("vaderSentiment").joinpath("vader_lexicon.txt").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return {
        row[0]: float(row[1]) / 4
        for row in rows
        if row[0].replace("-", "").isalpha() and row[0].islower()
    }
