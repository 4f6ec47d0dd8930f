"""Real candidates from other corpora, model-labelled, to which the shipped model is fitted."""

import csv
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, cast

from lexmine.core.tokens import Forms, Tokeniser

FOLDER = Path(__file__).parent / "domains"

Tag = Literal["opinion", "fact", "topic", "redundant", "subjective", "none"]
"""`redundant` is a phrase that says no more than one of its words. `subjective` is an opinion word
that in this domain seldom judges the thing reviewed, as "evil" in games."""


class Annotation(NamedTuple):
    """What a term is in one domain. Any term may have a polarity, an entry or not."""

    tag: Tag
    polarity: float


def domains(lang: str | None = None) -> list[str]:
    """The labelled corpora, each named `LANG-SUBJECT`."""
    return sorted(path.stem for path in FOLDER.glob(f"{lang or '*'}-*.tsv"))


@lru_cache(maxsize=8)
def annotations(domain: str, tokeniser: Tokeniser) -> dict[Forms, Annotation]:
    with (FOLDER / f"{domain}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[2:]
    return {tokeniser.forms(t): Annotation(cast(Tag, tag), float(value)) for t, tag, value in rows}
