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
    numbered = [(n, line) for n, line in enumerate(lines, 1) if line.strip() and line[0] != "#"]
    rows = csv.DictReader((line.lower() for _, line in numbered), delimiter="\t")
    for cells in rows:
        given = {name.strip(): cell.strip() for name, cell in cells.items() if name and cell}
        given["polarity"] = given.get("polarity", "0").replace(",", ".").replace("−", "-")
        where = f"{path}, line {numbered[rows.line_num - 1][0]}"
        try:
            row = convert(given, _Row, strict=False)
        except ValidationError as error:
            raise ConfigError(
                f"{where}: {error}. The file takes the tab-separated columns term, pos, decision "
                "and polarity."
            ) from error
        if row.decision == "subjective" and not row.polarity:
            raise ConfigError(f"{where}: '{row.term}' is subjective, so it needs a polarity.")
        labels.append(Label(fold(row.term), row.decision, row.polarity, row.pos))
    return labels
