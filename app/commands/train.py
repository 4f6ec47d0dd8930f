"""`lexmine train`."""

from pathlib import Path
from typing import Any

import click

from lexmine.commands import options
from lexmine.commands.add import column_options
from lexmine.db import classifiers
from lexmine.db.runs import Run
from lexmine.lexicon.summary import counted
from lexmine.project import Project

_SOURCES = {
    "ratings": "the project's rated reviews, pros and cons",
    "file": "the file's labelled texts",
    "self-training": "the texts of which the lexicon is surest",
    "encoder": "the project's texts, with the file's labels carried over by the encoder",
}


def summary(project: Project, run: Run) -> list[str]:
    """A line on the classifier, if this run fitted one."""
    if not (run.counts["trained texts"] and (training := classifiers.training(project.db))):
        return []
    return [f"Trained the classifier on {_SOURCES[training.method]}: {counted(training.texts)}."]


@click.command()
@options.database
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--remove", is_flag=True, help="Remove the classifier, and its file's texts.")
@options.quiet
@column_options
def train(db: Path, file: Path | None, remove: bool, **columns: Any) -> None:
    """Fit a text classifier, for `apply --use classifier`.

    It learns from FILE, whose column of labels may hold any set of them. Without a file it learns
    positive and negative from the project's ratings or, with too few, from the lexicon. It replaces
    the project's earlier classifier, and `run` keeps it current.

    \b
    Example:
      lexmine train reviews.db
      lexmine train tickets.db coded.csv --text Message --label Department
    """
    if remove and file:
        raise click.UsageError("Give a file or --remove, not both.")
    with Project(db) as project:
        if remove:
            options.conclude(project.remove_classifier(), "Removed the classifier.")
        else:
            run = project.train(file, **columns)
            options.conclude(run, "\n".join(summary(project, run)) or "Nothing has changed.")
