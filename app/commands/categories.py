"""`lexmine categories`."""

import sys
from pathlib import Path

import click

from lexmine.commands import options
from lexmine.lexicon.formats.tsv import write_rows
from lexmine.project import Project


@click.command()
@options.database
@click.argument("name", required=False)
@click.option("--limit", type=click.IntRange(1, 10**9), metavar="N", help="Only the first N terms.")
def categories(db: Path, name: str | None, limit: int | None) -> None:
    """List the categories and scales, or the terms of one, as TSV.

    A category's terms come surest first, and then its near misses, whose `member` is 0.

    \b
    Example:
      lexmine categories reviews.db
      lexmine categories reviews.db anger --limit 100
    """
    with Project(db) as project:
        if name is None:
            write_rows([("category", "terms"), *project.categories().items()], sys.stdout)
            return
        rows = [
            (t.term, int(t.member), t.score, t.origin, t.count)
            for t in project.category(name, limit)
        ]
    write_rows([("term", "member", "score", "origin", "count"), *rows], sys.stdout)
