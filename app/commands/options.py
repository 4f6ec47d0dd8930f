"""Arguments and options that several commands share."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from lexmine.core.progress import log
from lexmine.db.runs import Run

Command = TypeVar("Command", bound=Callable[..., Any])

PARTIAL = 3
"""The exit code of a run in which some sources failed. Failure is 1, and wrong usage 2."""


def _hush(_: click.Context, __: click.Parameter, quiet: bool) -> None:
    if quiet:
        log.setLevel(logging.WARNING)


def _texts(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> object:
    return values[0] if len(values) == 1 else values or None


database = click.argument("db", type=click.Path(dir_okay=False, path_type=Path))
lang = click.option("--lang", metavar="CODE", help="Language of a new project.  [default: en]")
config = click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A job file. It replaces the remembered settings.",
)
text = click.option(
    "--text",
    metavar="COLUMN",
    multiple=True,
    callback=_texts,
    help="The column with the review. Repeat it to join several.",
)
quiet = click.option(
    "--quiet", "-q", is_flag=True, expose_value=False, callback=_hush, help="Print only problems."
)


def stage(command: Command) -> Command:
    """The database, `--lang`, `--config` and `--quiet`, for a command that may create a project."""
    return database(lang(config(quiet(command))))


def conclude(run: Run, summary: str) -> None:
    """Print a run's summary unless it is to be quiet, and exit with its code."""
    if run.outcome == "failure":
        raise click.exceptions.Exit(1)
    if log.isEnabledFor(logging.INFO):
        click.echo(summary)
    if run.errors:
        raise click.exceptions.Exit(PARTIAL)
