"""Lexicons in and out: `import`, `export` and `release`."""

import sys
from collections import Counter
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

import click

from lexmine.commands import options
from lexmine.core.progress import log
from lexmine.lexicon.changes import CHANGE_TYPES, TermChange
from lexmine.lexicon.formats import FORMATS, WRITABLE
from lexmine.lexicon.formats.tsv import write_rows
from lexmine.project import Project

FILE = click.Path(dir_okay=False, path_type=Path)


def _choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


@click.command("import")
@options.stage
@click.argument("files", nargs=-1, type=FILE)
@click.option("--format", "-f", type=_choice(*FORMATS), help="[default: recognised by content]")
@click.option(
    "--stock",
    type=_choice(*(name for name, format in FORMATS.items() if format.stock)),
    help="Import the list that comes with this tool's Python package.",
)
@click.option("--scale", type=(float, float), metavar="LOW HIGH", help="The ends of the scores.")
@click.option(
    "--neutral",
    type=float,
    metavar="SHARE",
    help="Scores this near the middle are neutral; the ends are at 1.  "
    "[default: 0.25 in a list that rates neutral words too, else 0]",
)
@click.option("--polarity", type=_choice("positive", "negative"), help="Of a plain list's terms.")
@click.option("--term-column", metavar="NAME", help="A table's column of terms, by name or number.")
@click.option("--score-column", metavar="NAME", help="A table's column of scores or labels.")
@click.option("--remove", is_flag=True, help="Undo the import of these files.")
def import_(
    db: Path,
    files: tuple[Path, ...],
    lang: str | None,
    config: Path | None,
    remove: bool,
    **how: Any,
) -> None:
    """Take in a core lexicon to enrich.

    Its entries stand in exports at once, and teach the model at the next `score`.

    \b
    Example:
      lexmine import reviews.db positive-words.txt negative-words.txt
      lexmine import reviews.db --stock vader
    """
    if not files and (remove or not how["stock"]):
        raise click.UsageError("Name a lexicon file.")
    with Project(db, config=config, lang=lang) as project:
        if remove:
            run = project.remove_import(*files)
            options.conclude(run, f"Removed. `lexmine score {db}` unlearns what it taught.")
            return
        run = project.import_lexicon(*files, **how)
    counts = ", ".join(f"{n:,} {kind}" for kind, n in run.counts.most_common())
    options.conclude(run, f"Imported {counts}.")


@click.command()
@options.database
@click.option("--format", "-f", type=_choice(*WRITABLE), help="[default: by -o's ending, or tsv]")
@click.option("--output", "-o", type=FILE, help="[default: standard output]")
@click.option("--all", "everything", is_flag=True, help="Every scored term, opinion or not.")
@click.option("--release", metavar="NAME", help="A release, in place of today's lexicon.")
@click.option("--reviewed", is_flag=True, help="Only terms with a verdict.")
@click.option(
    "--since", type=click.DateTime(), metavar="DATE", help="Only terms found since, in local time."
)
@click.option(
    "--min-count", type=click.IntRange(0, 10**15), default=0, metavar="N", help="Least occurrences."
)
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=0.0,
    metavar="P",
    help="Least subjectivity. This drops facts.",
)
@click.option("--only", type=_choice("words", "phrases"), help="Only words, or only phrases.")
@click.option("--kind", type=_choice("opinion", "fact"), help="Only opinions, or only polar facts.")
@click.option(
    "--score",
    type=_choice("weight", "polarity"),
    help="The weight in this corpus, or the meaning.  "
    "[default: weight where the format holds a number, polarity where it holds a label]",
)
@click.option("--examples", is_flag=True, help="Add example sentences to jsonl.")
@click.option("--force", is_flag=True, help="Write VADER's format outside English.")
@options.quiet
def export(db: Path, output: Path | None, **how: Any) -> None:
    """Write the lexicon as a table, or in the format of another tool.

    Without filters it holds the opinions and the polar facts, commonest first.

    \b
    Example:
      lexmine export reviews.db -o lexicon.xlsx
      lexmine export reviews.db --format vader -o vader.txt
    """
    output = None if str(output) in ("-", "/dev/stdout") else output
    if how["format"] == "xlsx" and output is None and sys.stdout.isatty():
        raise click.UsageError("A workbook needs a file: -o lexicon.xlsx")
    with Project(db) as project:
        log.info("%s", project.export(output, **how))


@click.group()
def release() -> None:
    """Freeze the lexicon under a name, and compare such releases.

    \b
    Example:
      lexmine release create reviews.db 2027-01
      lexmine export reviews.db --release 2027-01
      lexmine release diff reviews.db 2027-01
    """


@release.command()
@options.database
@click.argument("name")
def create(db: Path, name: str) -> None:
    """Freeze today's lexicon."""
    with Project(db) as project:
        click.echo(f"Release {name} holds {project.release(name).entries:,} entries.")


@release.command("list")
@options.database
def list_(db: Path) -> None:
    """List the releases, oldest first."""
    with Project(db) as project:
        write_rows([("name", "created", "entries"), *map(astuple, project.releases())], sys.stdout)


@release.command()
@options.database
@click.argument("old")
@click.argument("new", required=False)
def diff(db: Path, old: str, new: str | None) -> None:
    """List the changes from OLD to NEW, or to today's lexicon."""
    with Project(db) as project:
        changes = project.diff(old, new)
    write_rows([[field.name for field in fields(TermChange)], *map(astuple, changes)], sys.stdout)
    counts = Counter(change.change for change in changes)
    log.info("%s.", ", ".join(f"{counts[kind]:,} {kind}" for kind in CHANGE_TYPES))


@release.command()
@options.database
@click.argument("name")
def delete(db: Path, name: str) -> None:
    """Delete a release."""
    with Project(db) as project:
        project.delete_release(name)
