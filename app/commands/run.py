"""`lexmine run`."""

from pathlib import Path
from typing import Any

import click

from lexmine.commands import add, build, crawl, label, options, search, train
from lexmine.project import Project


@click.command()
@options.stage
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@crawl.max_pages
@crawl.delay
@build.encoder
@add.column_options
def run(
    db: Path,
    sources: tuple[str, ...],
    lang: str | None,
    config: Path | None,
    max_pages: int | None,
    delay: float | None,
    encoder: str | None,
    **columns: Any,
) -> None:
    """Run every stage: collect, mine and score.

    Each source is a URL, a file or a folder. The project remembers its sources and options, so a
    later run needs only the database, and does only what is new.

    \b
    Example:
      lexmine run reviews.db reviews.csv https://example.com/reviews --lang en
      lexmine run reviews.db --quiet
    """
    pace = {"max_pages": max_pages, "delay": delay}
    with Project(db, config=config, lang=lang, crawl=pace, score={"encoder": encoder}) as project:
        done = project.run(*sources, **columns)
        read = done.counts["reviews"] or done.counts["pages read"]
        lines = [add.summary(done.counts)] if read else []
        lines += [search.summary(done.counts)] if project.job.search.provider else []
        lines += [label.summary(project, done.counts)] if project.job.llm.model else []
        options.conclude(
            done, "\n".join([*lines, build.summary(project, done), *train.summary(project, done)])
        )
