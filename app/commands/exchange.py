"""Lexicons in and out: `import`, `export` and `release`."""

from pathlib import Path

import click

from lexmine.commands import options
from lexmine.lexicon.formats import FORMATS
from lexmine.project import Project


@click.command()
@options.database
@click.option("--format", "-f", type=click.Choice(FORMATS), default="tsv")
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--all", "everything", is_flag=True, help="Every scored term.")
def export(db: Path, format: str, output: Path | None, everything: bool) -> None:
    """Write the lexicon."""
    with Project(db) as project:
        project.export(output, format, everything=everything)
