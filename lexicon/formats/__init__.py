"""The formats in which lexicons are read and written: one file and one line for each."""

from os import PathLike
from pathlib import Path

from lexmine.core.errors import ConfigError
from lexmine.core.progress import log
from lexmine.db.exports import FileEntry
from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats import (
    afinn,
    csv,
    inquirer,
    jsonl,
    liwc,
    mpqa,
    patterns,
    quanteda,
    sentiwordnet,
    sentiws,
    spacy,
    table,
    textblob,
    tsv,
    vader,
    wordlist,
    wordstat,
    xlsx,
)
from lexmine.lexicon.formats.base import Format
from lexmine.lexicon.formats.source import LexiconFile
from lexmine.lexicon.formats.values import merged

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
    "wordstat": wordstat.FORMAT,
    "quanteda": quanteda.FORMAT,
    "list": wordlist.FORMAT,
    "inquirer": inquirer.FORMAT,
    "table": table.FORMAT,
}
"""A file is read by the first that recognises it."""

WRITABLE = [name for name, format in FORMATS.items() if format.write]

_SUBJECTIVITY = {"subjective": 1.0, "ambiguous": 0.5, "objective": 0.0}


def read(path: str | PathLike[str], format: str | None = None) -> list[FileEntry]:
    """A lexicon's entries, one for each term. Where it has one score, that is polarity and weight.

    A wildcard's term is its stem. Lines that cannot be read are logged.
    """
    return read_entries(LexiconFile(Path(path)), format)[0]


def read_entries(
    source: LexiconFile, format: str | None = None
) -> tuple[list[FileEntry], dict[str, tuple[str, ...]]]:
    """The same, from a file whose `language` is wanted too; and the categories of all its terms."""
    _, rows = _rows(source, format)
    for problem in source.problems:
        log.warning("%s", problem)
    terms = merged(row for row in rows if isinstance(row, ImportedTerm))
    entries = [
        _entry(listed, source)
        for listed in sorted(terms, key=lambda c: not c.wildcard)
        if listed.decision
    ]
    entries += (own := [row for row in rows if isinstance(row, FileEntry)])
    every: list[ImportedTerm | FileEntry] = [*terms, *own]
    categories = {patterns.spelling(each): each.categories for each in every if each.categories}
    return list({entry.term: entry for entry in entries}.values()), categories


def read_imported(source: LexiconFile, format: str | None = None) -> tuple[str, list[ImportedTerm]]:
    """The name of a file's format, and what the file says of each term."""
    name, rows = _rows(source, format)
    terms = merged(row if isinstance(row, ImportedTerm) else _imported(row) for row in rows)
    if not terms:
        raise source.error(f"gives no term a polarity or a category, read as {name}")
    return name, terms


def named(name: str) -> Format:
    if name not in FORMATS:
        raise ConfigError(f"There is no format '{name}'. There are: {', '.join(FORMATS)}.")
    return FORMATS[name]


def _rows(source: LexiconFile, format: str | None) -> tuple[str, list[ImportedTerm | FileEntry]]:
    if source.options.term_column or source.options.score_column or source.options.neutral:
        format = format or "table"
    name = format or next(name for name, each in FORMATS.items() if each.recognises(source))
    rows = list(named(name).read(source))
    if len(source.problems) > len(rows):
        first = source.problems[0].removeprefix(f"{source.path}, ")
        raise source.error(f"cannot be read as {name}: most lines are wrong, such as {first}")
    return name, rows


def _entry(listed: ImportedTerm, source: LexiconFile) -> FileEntry:
    decision = listed.decision or "objective"
    return FileEntry(
        *(listed.term, listed.term, listed.pos, 0, _SUBJECTIVITY[decision], decision),
        *(listed.polarity, listed.polarity, "import"),
        source=source.path.name,
        categories=listed.categories,
        wildcard=listed.wildcard,
    )


def _imported(entry: FileEntry) -> ImportedTerm:
    polarity = entry.polarity if entry.decision == "subjective" or entry.kind == "fact" else 0.0
    decision = "ambiguous" if entry.decision == "subjective" and not polarity else entry.decision
    return ImportedTerm(entry.term, decision, polarity, entry.pos, entry.categories)
