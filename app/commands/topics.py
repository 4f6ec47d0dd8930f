"""`lexmine topics`."""

import sys
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from typing import get_args

import click

from lexmine.commands import options
from lexmine.commands.terms import CONTROL
from lexmine.db import topics as stored
from lexmine.db.topics import Grouping, Selected, Topic, TopicExample, TopicGroup
from lexmine.lexicon.formats.tsv import write_rows
from lexmine.project import Project
from lexmine.topics import groups


@click.command()
@options.database
@click.argument("names", metavar="[TOPIC]...", nargs=-1)
@click.option("--by", type=click.Choice(get_args(Grouping)), help="Compare groups of reviews.")
@click.option("--all", "rare", is_flag=True, help="Also the topics that are seldom judged.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Only the N most judged topics.")
@click.option(
    "--examples",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help="Print up to N sentences of praise and N of blame for each topic instead.",
)
@options.quiet
def topics(
    db: Path,
    names: tuple[str, ...],
    by: Grouping | None,
    rare: bool,
    limit: int | None,
    examples: int | None,
) -> None:
    """List what people praise and blame, as TSV, the most judged first.

    Counts the topics if they are missing or out of date. From then on `run` does so too.

    \b
    Example:
      lexmine topics reviews.db --limit 30
      lexmine topics reviews.db service luggage --by month
      lexmine topics reviews.db luggage --examples 10
    """
    if by and examples:
        raise click.UsageError("Give --by or --examples, not both.")
    with Project(db) as project:
        found = project.topics(*names, rare=rare)[:limit]
        if examples:
            kind: type = TopicExample
            rows: list[object] = [
                example
                for each in found
                for side in (1, -1)
                for example in stored.examples(
                    project.db, Selected(each.topic, side, limit=examples)
                )
            ]
        elif by:
            kind, rows = TopicGroup, [*groups(project.workspace, by, found)]
        else:
            kind, rows = Topic, [*found]
    columns = [field.name for field in fields(kind)]
    write_rows([[by if name == "name" else name for name in columns]], sys.stdout)
    write_rows((map(_one_line, row) for row in map(attrgetter(*columns), rows)), sys.stdout)


def _one_line(cell: object) -> object:
    return " ".join(CONTROL.sub(" ", cell).split("\n")) if isinstance(cell, str) else cell
