"""`lexmine apply`."""

import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

import click

from lexmine.apply import Use, as_lines, classifier, own_cells, scored_batches
from lexmine.commands import options
from lexmine.lexicon.lexicon import Lexicon
from lexmine.lexicon.loading import job_of

FORMATS = ("jsonl", "csv", "xlsx")


@click.command()
@options.database
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--use",
    type=click.Choice(get_args(Use)),
    default="weight",
    show_default=True,
    help="Sum how terms lean in the corpus, or what they mean; or ask the trained classifier.",
)
@click.option("--lang", metavar="CODE", help="Language of an exported lexicon.")
@options.text
@click.option("--title", metavar="COLUMN", help="The column of titles, or '' to leave them out.")
@click.option("--pros", metavar="COLUMN", help="The column of pros, or '' to leave them out.")
@click.option("--cons", metavar="COLUMN", help="The column of cons, or '' to leave them out.")
@click.option("--sheet", metavar="NAME", help="A sheet to read.  [default: all]")
@click.option(
    "--pipeline",
    metavar="NAME",
    help="A trained spaCy pipeline for better targets, or '' for none.  [default: the job's]",
)
@click.option(
    "--format",
    type=click.Choice(FORMATS),
    help="csv and xlsx hold your own columns too.  [default: by the output's name, or jsonl]",
)
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="A file to write."
)
def apply(
    db: Path,
    files: tuple[Path, ...],
    use: Use,
    lang: str | None,
    pipeline: str | None,
    format: str | None,
    output: Path | None,
    **columns: Any,
) -> None:
    """Score texts with a project or an exported lexicon.

    Reads the files that `add` reads, and gives one line of JSON or one row for each record, in
    order.

    \b
    Example:
      lexmine apply reviews.db new-reviews.csv > scores.jsonl
      lexmine apply lexicon.tsv answers.xlsx --text Answer --lang fr -o scored.xlsx
    """
    format = format or _format_of(output)
    if format == "xlsx" and not output and sys.stdout.isatty():
        raise click.UsageError("A workbook needs a file. Give it with --output.")
    if output:
        _check_output(db, output, files)
    scorer = (
        classifier(db, lang)
        if use == "classifier"
        else Lexicon(db, lang=lang, use=use, pipeline=pipeline)
    )
    workers = job_of(db).workers
    parts: Iterable[bytes]
    if format == "jsonl":
        parts = (lines for _, lines in scored_batches(scorer, files, columns, as_lines, workers))
    else:
        from lexmine.lexicon import sheets

        batches = scored_batches(scorer, files, columns, sheets.result_cells, workers)
        parts = sheets.WRITERS[format](
            zip(map(own_cells, records), results, strict=True) for records, results in batches
        )
    if output:
        from lexmine.lexicon.exporting import save

        save(output, parts)
    else:
        for part in parts:
            click.echo(part, nl=False)


def _format_of(output: Path | None) -> str:
    ending = output.suffix.lower()[1:] if output else ""
    if ending not in (*FORMATS, "", "json", "ndjson"):
        raise click.UsageError(f"Name the format of {output} with --format: {', '.join(FORMATS)}.")
    return ending if ending in FORMATS else "jsonl"


def _check_output(db: Path, output: Path, files: tuple[Path, ...]) -> None:
    from lexmine.outputs import check_output
    from lexmine.workspace import Workspace

    with closing(Workspace(db)) as ws:
        check_output(ws, output, db, *files)
