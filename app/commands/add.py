"""`lexmine add`."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import click

from lexmine.commands import options
from lexmine.project import Project


def _number(_: click.Context, __: click.Parameter, value: str | None) -> float | str | None:
    return float(value) if value and re.fullmatch(r"-?\d+(\.\d+)?", value) else value


def _labels(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> object:
    return values or None


def column_options(command: options.Command) -> options.Command:
    """The options that name a file's columns. They are the keywords of `Project.add`."""
    roles = {
        "title": "its title, which joins the text",
        "rating": "its rating",
        "label": "its thumbs, or positive or negative. Or the label of all texts",
        "pros": "its pros",
        "cons": "its cons",
        "date": "its date",
        "product": "what it reviews",
        "author": "who wrote it",
        "id": "its id, by which an edit is known",
    }
    labels: dict[str, Any] = {"metavar": "LABEL", "multiple": True, "callback": _labels}
    for option in reversed(
        [
            options.text,
            *(
                click.option(f"--{role}", metavar="COLUMN", help=f"The column with {what}.")
                for role, what in roles.items()
            ),
            click.option(
                "--scale", callback=_number, help="The best rating, or the column with it."
            ),
            click.option("--worst", callback=_number, help="The same for the worst rating."),
            click.option("--high", **labels, help="A label that means thumbs up. Repeatable."),
            click.option("--low", **labels, help="A label that means thumbs down. Repeatable."),
            click.option("--sheet", metavar="NAME", help="A sheet to read.  [default: all]"),
        ]
    ):
        command = option(command)
    return command


def summary(counts: Counter[str]) -> str:
    """What `add` read."""
    standings = (f"{counts[each]:,} {each}" for each in ("high", "middle", "low", "unrated"))
    pages = sum(counts[f"pages {each}"] for each in ("read", "in another language", "unreadable"))
    lines = []
    if reviews := counts["reviews"]:
        new = f"{counts['new reviews']:,} of them new"
        new += f" and {corrected:,} corrected" if (corrected := counts["corrected reviews"]) else ""
        lines.append(f"Read {reviews:,} reviews, {new}: {', '.join(standings)}.")
    if bad := counts["bad rows"]:
        lines.append(f"Bad rows: {bad:,}.")
    if missing := counts["missing reviews"]:
        lines.append(f"Reviews that their files no longer hold, and that stay: {missing:,}.")
    if pages:
        lines.append(f"Pages read: {pages:,}. Reviews on them: {counts['reviews on pages']:,}.")
    if unchanged := counts["unchanged files"]:
        lines.append(f"Unchanged files, not read again: {unchanged:,}.")
    return "\n".join(lines) or "Found no reviews."


@click.command()
@options.stage
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@column_options
def add(
    db: Path, files: tuple[Path, ...], lang: str | None, config: Path | None, **columns: Any
) -> None:
    """Add files of reviews, or folders of them.

    Reads CSV, TSV, workbooks, JSON, JSON Lines, text, HTML and WARC, compressed or not. Columns are
    found by their usual names, and the options name the others.

    \b
    Example:
      lexmine add reviews.db reviews.csv exports/
      lexmine add reviews.db survey.xlsx --text Answer --rating Mark --scale 7
    """
    with Project(db, config=config, lang=lang) as project:
        run = project.add(*files, **columns)
    options.conclude(run, summary(run.counts))
