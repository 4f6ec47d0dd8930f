"""`lexmine search`."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from lexmine.commands import options
from lexmine.project import Project


def summary(counts: Counter[str]) -> str:
    """What `search` found, in one line."""
    if not counts["queries"] and not counts["failed queries"]:
        return "No query is new or due."
    return (
        f"Asked {counts['queries']:,} queries and got {counts['results']:,} results: kept "
        f"{counts['snippets']:,} snippets, {counts['new snippets']:,} of them new, and queued "
        f"{counts['queued pages']:,} pages."
    )


@click.command()
@options.stage
@click.option("--provider", metavar="NAME", help="searxng, mediawiki or brave.")
@click.option("--url", metavar="URL", help="The provider's address.")
@click.option("--topic", metavar="WORDS", multiple=True, help="What to search about. Repeatable.")
@click.option(
    "--max-queries", type=click.IntRange(min=1), help="Queries in each run.  [default: 100]"
)
@click.option("--delay", type=click.FloatRange(min=0), metavar="SECONDS", help="Between queries.")
@click.option("--queue/--no-queue", default=None, help="Queue the snippets' pages for the crawler.")
def search(
    db: Path, lang: str | None, config: Path | None, topic: tuple[str, ...], **settings: Any
) -> None:
    """Collect search snippets that hold an intensity marker.

    The options are remembered, and each run goes on with the queries that are new or due.

    \b
    Example:
      lexmine search hotels.db --provider searxng --url http://localhost:8888 --topic hotel
      lexmine search hotels.db
    """
    with Project(db, config=config, lang=lang) as project:
        run = project.search(topics=topic or None, **settings)
    options.conclude(run, summary(run.counts))
