"""`lexmine apply`."""

from itertools import islice
from pathlib import Path
from typing import Any, get_args

import click
import msgspec

from lexmine.apply import BATCH, scored_rows
from lexmine.commands import options
from lexmine.commands.add import text_option
from lexmine.lexicon.formats.base import ScoreColumn
from lexmine.lexicon.lexicon import Lexicon


@click.command()
@options.database
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--use",
    type=click.Choice(get_args(ScoreColumn)),
    default="weight",
    show_default=True,
    help="Sum how terms lean in the project's corpus, or what they mean.",
)
@click.option("--lang", metavar="CODE", help="Language of an exported lexicon.")
@text_option
@click.option("--title", metavar="COLUMN", help="The column of titles, or '' to leave them out.")
@click.option("--pros", metavar="COLUMN", help="The column of pros, or '' to leave them out.")
@click.option("--cons", metavar="COLUMN", help="The column of cons, or '' to leave them out.")
@click.option("--sheet", metavar="NAME", help="A sheet to read.  [default: all]")
def apply(
    db: Path, files: tuple[Path, ...], use: ScoreColumn, lang: str | None, **columns: Any
) -> None:
    """Score texts with a project or an exported lexicon.

    Reads the files that `add` reads, and prints one line of JSON for each record, in order.

    \b
    Example:
      lexmine apply reviews.db new-reviews.csv > scores.jsonl
      lexmine apply lexicon.tsv answers.xlsx --text Answer --lang fr
    """
    lexicon, encode = Lexicon(db, lang=lang, use=use), msgspec.json.Encoder().encode_lines
    for path in files:
        unread = scored_rows(lexicon, path, columns)
        while batch := list(islice(unread, BATCH)):
            click.echo(encode(batch), nl=False)
