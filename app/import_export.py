"""Importing and exporting lexicons, and named releases."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from lexmine.configs.pack import languages
from lexmine.core.errors import ConfigError, EmptyError
from lexmine.core.progress import log
from lexmine.core.records import ScoreColumn
from lexmine.core.workers import without_collector
from lexmine.db import exports, imports, releases
from lexmine.db.connection import transaction
from lexmine.db.examples import with_sides
from lexmine.db.exports import Selection
from lexmine.db.imports import ImportedTerm
from lexmine.db.releases import Release
from lexmine.db.runs import Run
from lexmine.lexicon import exporting, formats
from lexmine.lexicon.changes import TermChange, changes
from lexmine.lexicon.exporting import Exported
from lexmine.lexicon.formats.base import Export
from lexmine.lexicon.formats.source import ImportOptions, LexiconFile, stock_list
from lexmine.outputs import check_output
from lexmine.workspace import PathName, Workspace

MAX_NAMED = 20
"""How many of a file's unreadable lines are named."""


@without_collector()
def import_lexicon(
    ws: Workspace,
    *paths: PathName,
    format: str | None = None,
    stock: str | None = None,
    **options: Any,
) -> Run:
    sources = [(LexiconFile(Path(path), ImportOptions(**options)), format) for path in paths]
    if stock:
        sources.insert(0, (LexiconFile(_stock_list(stock)), stock))
    read = [(source, *formats.read_imported(source, name)) for source, name in sources]
    stated = (source.language.lang for source, _ in sources)
    ws.default_lang = next((lang for lang in stated if lang in languages()), ws.default_lang)
    with ws.running("import", create=True) as run, transaction(ws.db):
        for source, name, imported in read:
            imports.store(ws.db, source.path, name, imported)
            run.counts += Counter(map(_counted_as, imported))
            if overruled := imports.overruled(ws.db, source.path):
                source.notes.append(f"it overrules earlier imports on {overruled:,} of them")
            if source.language.lang not in ("", ws.pack.lang):
                log.warning(
                    "%s is in '%s', and the project in '%s'.",
                    source.path,
                    source.language.lang,
                    ws.pack.lang,
                )
            summary = f"{source.path.name}: {len(imported):,} terms, read as {name}"
            log.info("%s.", "; ".join([summary, *source.notes]))
            run.errors += _skipped(source)
        imports.resolve(ws.db)
    return run


def remove_import(ws: Workspace, *paths: PathName) -> Run:
    with ws.running("import") as run, transaction(ws.db):
        for path in paths:
            imports.remove(ws.db, Path(path))
        imports.resolve(ws.db)
    return run


@without_collector()
def export(
    ws: Workspace,
    path: PathName | None = None,
    format: str | None = None,
    *,
    score: ScoreColumn | None = None,
    examples: bool = False,
    force: bool = False,
    **filters: Any,
) -> Exported:
    """Write the lexicon to a file, or to standard output. `Selection` lists the filters."""
    target = None if path is None else Path(path)
    if target is not None:
        check_output(ws, target)
    format = exporting.format_for(target, format)
    kind, selection, db = formats.FORMATS[format], Selection(**filters), ws.db
    if format == "vader" and not (ws.pack.vader or force):
        raise ConfigError(
            f"VADER knows English negation only, so it would misread '{ws.pack.lang}'. "
            f"`lexmine apply {ws.path} FILE` scores it with this lexicon. "
            "To export all the same, give --force."
        )
    if examples and format not in ("jsonl", "xlsx"):
        raise ConfigError("Only jsonl and xlsx hold examples. Give --format jsonl.")
    if selection.release is None:
        _require_lexicon(ws)
    export = Export(
        exports.select(db, selection, kind.extra),
        ws.pack,
        score or kind.score,
        evidence=lambda term: exports.evidence(db, term, selection.release),
        examples=partial(with_sides, db) if examples or format == "xlsx" else None,
        notes=exports.notes(db) if selection.release is None else {},
    )
    return exporting.write(export, format, target)


def release(ws: Workspace, name: str) -> Release:
    if not name.strip() or not name.isprintable():
        raise ConfigError("A release needs a name of printable characters, such as 2027-01.")
    _require_lexicon(ws)
    return releases.create(ws.db, name)


def diff(ws: Workspace, old: str, new: str | None = None) -> list[TermChange]:
    return changes(*(exports.select(ws.db, Selection(release=name)) for name in (old, new)))


def _require_lexicon(ws: Workspace) -> None:
    if exports.is_empty(ws.db):
        raise EmptyError(f"{ws.path} has no lexicon yet. `lexmine run {ws.path}` makes one.")


def _stock_list(format: str) -> Path:
    if (stock := formats.named(format).stock) is None:
        raise ConfigError(f"The format '{format}' has no stock list.")
    return stock_list(*stock)


def _counted_as(term: ImportedTerm) -> str:
    if term.wildcard:
        return "wildcards"
    if term.polarity and term.decision == "objective":
        return "facts"
    if term.polarity:
        return "positive" if term.polarity > 0 else "negative"
    return term.decision or "with categories only"


def _skipped(source: LexiconFile) -> list[str]:
    messages = [f"Skipped {problem}." for problem in source.problems[:MAX_NAMED]]
    if (more := len(source.problems) - MAX_NAMED) > 0:
        messages.append(f"Skipped {more:,} more lines of {source.path}.")
    for message in messages:
        log.error("%s", message)
    return messages
