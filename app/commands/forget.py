"""`lexmine forget`."""

from pathlib import Path

import click

from lexmine.commands import options


@click.command()
@options.database
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--keep", is_flag=True, help="Only stop collecting from them; keep their reviews.")
@click.option("--missing", is_flag=True, help="Only the rows that files no longer hold.")
@options.quiet
def forget(db: Path, sources: tuple[str, ...], keep: bool, missing: bool) -> None:
    """Remove sources, and rebuild the lexicon without them.

    Each SOURCE is a site, a page's URL, a file, a folder or a search provider. Its text is
    erased from the database file; verdicts and releases stay. With no SOURCE, it finishes an
    erasure that was cut short.

    \b
    Example:
      lexmine forget reviews.db example.com old-reviews.csv
      lexmine forget reviews.db --missing
    """
    from lexmine.project import Project

    with Project(db) as project:
        run = project.forget(*sources, keep=keep, missing=missing)
    options.conclude(run, f"Documents removed: {run.counts['forgotten documents']:,}")
