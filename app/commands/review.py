"""`review` and `queue`."""

import logging
import signal
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from subprocess import Popen
from threading import Thread

import click

from lexmine.commands import options
from lexmine.core.errors import LexmineError
from lexmine.core.progress import log
from lexmine.db import topics
from lexmine.db.queues import QUEUES
from lexmine.project import Project

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@options.database
@click.option(
    "--port", "-p", type=click.IntRange(0, 65535), default=0, help="[default: the project's own]"
)
@click.option(
    "--open/--no-open", "launch", default=None, help="Open a browser.  [default: on a terminal]"
)
def review(db: Path, port: int, launch: bool | None) -> None:
    """Accept and reject terms in a browser.

    Prints a link that logs you in. The site can be reached from this machine only.

    \b
    Example:
      lexmine review reviews.db
    """
    with Project(db) as project:
        site = project.review_site(port)
        counts = topics.are_due(project.db)
    click.echo(site.link)
    log.info("Open this link to review %s. Ctrl+C stops the site.", db)
    if sys.stdout.isatty() if launch is None else launch:
        Thread(target=webbrowser.open, args=[site.single_use_link], daemon=True).start()
    with suppress(KeyboardInterrupt), _counting_topics(db) if counts else nullcontext():
        site.run()


@contextmanager
def _counting_topics(db: Path) -> Iterator[None]:
    """`lexmine topics` runs beside the site, which thus answers at once.

    It has its own session, so Ctrl+C reaches only the site, which then stops it in good order.
    """
    program = f"from {__name__} import count_topics; count_topics()"
    with Popen([sys.executable, "-P", "-c", program, db], start_new_session=True) as process:
        try:
            yield
        finally:
            process.terminate()


def count_topics() -> None:
    """The program that `_counting_topics` runs."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    try:
        with suppress(KeyboardInterrupt), Project(sys.argv[1]) as project:
            project.topics()
    except LexmineError as error:
        log.warning("%s", error)


@click.command()
@options.database
@click.argument("name", type=click.Choice(list(QUEUES)), default="uncertain", metavar="[QUEUE]")
@click.option("--category", metavar="NAME", help="Write a category's terms in place of a QUEUE.")
@click.option("--output", "-o", type=_FILE, help="A new .xlsx, .csv or .tsv file to write.")
@click.option(
    "--limit", type=click.IntRange(1, 1_000_000), default=200, show_default=True, help="Most terms."
)
@click.option("--read", "filled", type=_FILE, help="Store the verdicts of a filled-in sheet.")
@click.option("--reviewer", default="", help="Whose sheet it is. Others' verdicts then stay.")
def queue(
    db: Path,
    name: str,
    category: str | None,
    output: Path | None,
    limit: int,
    filled: Path | None,
    reviewer: str,
) -> None:
    """Send a review queue to a spreadsheet, or read it back.

    QUEUE is uncertain (the default), new, own, disputed, phrases, common, overlap, disagreements,
    contradicted, reviewed or all. In the sheet's `verdict` column, write accept, positive,
    negative, fact, topic, reject or ambiguous. A category's sheet takes yes or no under `belongs`.

    \b
    Example:
      lexmine queue reviews.db phrases -o phrases.xlsx
      lexmine queue reviews.db --read phrases.xlsx
    """
    if bool(output) == bool(filled):
        raise click.UsageError("Give either --output, to write a sheet, or --read, to read one.")
    with Project(db) as project:
        if filled:
            stored = project.read_queue(filled, reviewer=reviewer)
            click.echo(f"Verdicts stored from {filled}: {stored:,}")
        elif output:
            if category is None:
                written = project.write_queue(output, name, limit=limit, reviewer=reviewer)
            else:
                written = project.write_category(output, category, limit)
            click.echo(f"Terms written to {output}: {written:,}")
