"""A pack's labelled terms, which teach the model."""

import csv
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert

from lexmine.configs.pack import Pack
from lexmine.core.errors import ConfigError
from lexmine.core.records import Decision, Label
from lexmine.core.tokens import fold


class _Row(Struct):
    term: str
    decision: Decision
    pos: str = ""
    polarity: Annotated[float, Meta(ge=-1, le=1)] = 0.0


def load_labels(pack: Pack) -> list[Label]:
    """The pack's seeds, and the rows of its `labels.tsv` if it has one."""
    seeds = [(term, 1.0) for term in pack.positive_seeds] + [(t, -1.0) for t in pack.negative_seeds]
    labels = [Label(fold(term), "subjective", sign, origin="seed") for term, sign in seeds]
    path = Path(pack.folder) / "labels.tsv"
    if not path.exists():
        return labels
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path} is not UTF-8. Save it as UTF-8.") from error
    rows = (line.lower() for line in lines if line.strip() and not line.startswith("#"))
    for cells in csv.DictReader(rows, delimiter="\t"):
        given = {name.strip(): cell.strip() for name, cell in cells.items() if name and cell}
        try:
            row = convert(given, _Row, strict=False)
        except ValidationError as error:
            raise ConfigError(
                f"{path}, at {next(iter(given.values()), '')!r}: {error}. It takes the "
                "tab-separated columns term, pos, decision and polarity."
            ) from error
        labels.append(Label(fold(row.term), row.decision, row.polarity, row.pos))
    return labels
