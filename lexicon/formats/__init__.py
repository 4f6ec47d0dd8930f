"""The formats in which lexicons are read and written: one file and one line for each."""

from os import PathLike
from pathlib import Path

from lexmine.core.errors import ConfigError
from lexmine.core.progress import log
from lexmine.db.exports import Listed
from lexmine.db.imports import Claim
from lexmine.lexicon.formats import (
    afinn,
    csv,
    inquirer,
    jsonl,
    liwc,
    mpqa,
    quanteda,
    sentiwordnet,
    sentiws,
    spacy,
    table,
    textblob,
    tsv,
    vader,
    wordlist,
    xlsx,
)
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.claims import merged
from lexmine.lexicon.formats.source import Source

FORMATS: dict[str, Format] = {
    "tsv": tsv.FORMAT,
    "csv": csv.FORMAT,
    "xlsx": xlsx.FORMAT,
    "textblob": textblob.FORMAT,
    "spacy": spacy.FORMAT,
    "jsonl": jsonl.FORMAT,
    "mpqa": mpqa.FORMAT,
    "sentiws": sentiws.FORMAT,
    "sentiwordnet": sentiwordnet.FORMAT,
    "vader": vader.FORMAT,
    "afinn": afinn.FORMAT,
    "liwc": liwc.FORMAT,
    "quanteda": quanteda.FORMAT,
    "list": wordlist.FORMAT,
    "inquirer": inquirer.FORMAT,
    "table": table.FORMAT,
}
"""A file is read by the first that recognises it."""

WRITABLE = [name for name, format in FORMATS.items() if format.write]

_SUBJECTIVITY = {"subjective": 1.0, "ambiguous": 0.5, "objective": 0.0}


def read(path: str | PathLike[str], format: str | None = None) -> list[Listed]:
    """A lexicon's entries, one for each term. Where it has one score, that is polarity and weight.

    A wildcard's term is its stem. Lines that cannot be read are logged.
    """
    source = Source(Path(path))
    _, rows = _rows(source, format)
    for problem in source.problems:
        log.warning("%s", problem)
    claims = merged(row for row in rows if isinstance(row, Claim) and row.decision)
    entries = [_entry(claim, source) for claim in sorted(claims, key=lambda c: not c.wildcard)]
    entries += [row for row in rows if isinstance(row, Listed)]
    return list({entry.term: entry for entry in entries}.values())


def read_claims(source: Source, format: str | None = None) -> tuple[str, list[Claim]]:
    """The name of a file's format, and what the file says of each term."""
    name, rows = _rows(source, format)
    claims = merged(row if isinstance(row, Claim) else _claim(row) for row in rows)
    if not claims:
        raise source.error(f"gives no term a polarity or a category, read as {name}")
    return name, claims


def named(name: str) -> Format:
    if name not in FORMATS:
        raise ConfigError(f"There is no format '{name}'. There are: {', '.join(FORMATS)}.")
    return FORMATS[name]


def _rows(source: Source, format: str | None) -> tuple[str, list[Claim | Listed]]:
    if source.hints.term_column or source.hints.score_column:
        format = format or "table"
    name = format or next(name for name, each in FORMATS.items() if each.recognises(source))
    rows = list(named(name).read(source))
    if len(source.problems) > len(rows):
        first = source.problems[0].removeprefix(f"{source.path}, ")
        raise source.error(f"cannot be read as {name}: most lines are wrong, such as {first}")
    return name, rows


def _entry(claim: Claim, source: Source) -> Listed:
    decision = claim.decision or "objective"
    return Listed(
        *(claim.term, claim.term, claim.pos, 0, _SUBJECTIVITY[decision], decision),
        *(claim.polarity, claim.polarity, "import"),
        source=source.path.name,
        categories=claim.categories,
        wildcard=claim.wildcard,
    )


def _claim(entry: Listed) -> Claim:
    polarity = entry.polarity if entry.decision == "subjective" else 0.0
    decision = "ambiguous" if entry.decision == "subjective" and not polarity else entry.decision
    return Claim(entry.term, decision, polarity, entry.pos, entry.categories)
