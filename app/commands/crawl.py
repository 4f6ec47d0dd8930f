"""`lexmine crawl`."""

from pathlib import Path

import click

from lexmine.commands import options

max_pages = click.option(
    "--max-pages",
    type=click.IntRange(min=1),
    metavar="N",
    help="Most pages to fetch in one run.  [default: 10000]",
)
delay = click.option(
    "--delay",
    type=click.FloatRange(0, 300),
    metavar="SECONDS",
    help="Pause between two requests to a site.  [default: 1]",
)


@click.command()
@options.stage
@click.argument("urls", nargs=-1, metavar="[URL]...")
@max_pages
@delay
def crawl(
    db: Path,
    lang: str | None,
    config: Path | None,
    urls: tuple[str, ...],
    max_pages: int | None,
    delay: float | None,
) -> None:
    """Fetch the new and changed pages of sites.

    Each URL is a page, a sitemap, a feed or commoncrawl://HOST. The project remembers URLs and
    options; without URLs, it crawls those it has and any queued search results.

    \b
    Example:
      lexmine crawl reviews.db https://example.com/reviews --max-pages 500
    """
    from lexmine.project import Project

    with Project(db, config=config, lang=lang) as project:
        run = project.crawl(*urls, max_pages=max_pages, delay=delay)
    lines = [f"{count:>9,} {name}" for name, count in run.counts.items() if count]
    options.conclude(run, "\n".join(lines) or "No page is new or due.")
