"""`lexmine forget`."""

from pathlib import Path

import click

from lexmine.commands import options


@click.command()
@options.database
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("--keep", is_flag=True, help="Only stop collecting from them; keep their reviews.")
@options.quiet
def forget(db: Path, sources: tuple[str, ...], keep: bool) -> None:
    """Remove sources, and rebuild the lexicon without them.

    Each SOURCE is a site, a page's URL, a file, a folder or a search provider. Verdicts stay.

    \b
    Example:
      lexmine forget reviews.db example.com old-reviews.csv
    """
    from lexmine.project import Project

    with Project(db) as project:
        run = project.forget(*sources, keep=keep)
    options.conclude(run, f"Documents removed: {run.counts['forgotten documents']:,}")
