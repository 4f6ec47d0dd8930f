"""A project's training labels: verdicts, imports, seeds and the pack's labelled terms."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from zlib import crc32

from lexmine.configs.annotations import annotations, domains
from lexmine.configs.labels import load_labels
from lexmine.configs.model import MODEL
from lexmine.configs.pack import Pack, load_pack
from lexmine.core.records import Label
from lexmine.core.tokens import Forms
from lexmine.db import lexicon
from lexmine.db.connection import Database

PIVOT = "en"
"""Its labels teach every other language, through the encoder."""


def project_labels(db: Database, pack: Pack) -> dict[Forms, Label]:
    """One label for each term: an import, else a seed or the pack's label."""
    labels: dict[Forms, Label] = {}
    for label in (*lexicon.imported(db), *load_labels(pack)):
        labels.setdefault(pack.tokeniser.forms(label.term), label)
    return labels


def embedding_labels(labels: Mapping[Forms, Label]) -> list[Label]:
    """The embedding model's labels, best first. Imports come last: most list opinions alone."""
    ours = [label for label in labels.values() if label.origin != "import"]
    imported = [label for label in labels.values() if label.origin == "import" and label.is_clear]
    imported.sort(key=lambda label: crc32(label.term.encode()))
    known = {label.term for label in labels.values()}
    theirs = {x.term: x for x in load_labels(load_pack(PIVOT)) if x.term not in known}
    return [*ours, *theirs.values(), *imported[:500]]


def general_words(pack: Pack) -> list[Label]:
    """Dictionary words that no labelled domain takes for anything but a clear opinion, on one side.

    They stand in for a score where a corpus lacks them, so that a small one leaves none unknown.
    """
    from lexmine.miner.variants import in_dictionary

    said = defaultdict(list)
    for domain in domains(pack.lang):
        for (word, *others), (tag, polarity) in annotations(domain, pack.tokeniser).items():
            if not others:
                said[word].append(polarity * (tag == "opinion"))
    return [
        Label(word, "subjective", round(sum(values) / len(values), 2))
        for word, values in sorted(said.items())
        if min(values) * max(values) > 0 and abs(sum(values)) >= MODEL.labels.general
        if in_dictionary(word, pack)
    ]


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
