"""`lexmine evaluate`."""

from pathlib import Path
from typing import Any

import click
import msgspec

from lexmine.commands import options
from lexmine.commands.add import column_options
from lexmine.evaluate import holds_texts
from lexmine.lexicon.exporting import save
from lexmine.lexicon.report import as_html
from lexmine.lexicon.summary import as_text
from lexmine.project import Project

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@options.database
@click.argument("file", required=False, type=_FILE)
@click.option("--lexicon", type=_FILE, help="Another lexicon or project, to compare with.")
@click.option(
    "--hold-out/--no-hold-out",
    default=None,
    help="Test on reviews that a second fit leaves out.  [default: if no file is given]",
)
@click.option(
    "--translations", type=_FILE, help="Translations of FILE's texts, in the language of --lexicon."
)
@click.option("--translated", metavar="COLUMN", help="Their column, there or in FILE itself.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write a page of HTML with plots.",
)
@options.quiet
@column_options
def evaluate(
    db: Path,
    file: Path | None,
    lexicon: Path | None,
    hold_out: bool | None,
    translations: Path | None,
    translated: str | None,
    as_json: bool,
    report: Path | None,
    **columns: Any,
) -> None:
    """Measure the lexicon and the classifier, or what translation does to sentiment.

    FILE holds labelled texts, or another lexicon. Without one, the lexicon is tested on reviews
    that are held out of a second fit, which takes about as long as `mine` and `score`.

    \b
    Example:
      lexmine evaluate reviews.db --report quality.html
      lexmine evaluate reviews.db labelled.csv --lexicon old-lexicon.tsv --json
      lexmine evaluate english.db tweets.csv --translated German --lexicon german.db
    """
    if report and not report.parent.is_dir():
        raise click.BadParameter(f"{report.parent} is not a folder.", param_hint="--report")
    with Project(db) as project:
        if report:
            project.check_output(report, file, lexicon, translations)
        if file and not (lexicon or any(columns.values()) or holds_texts(file)):
            file, lexicon = None, file
        found = project.evaluate(
            texts=file,
            lexicon=lexicon,
            hold_out=hold_out,
            translations=translations,
            translated=translated,
            **columns,
        )
    click.echo(msgspec.json.format(msgspec.json.encode(found)) if as_json else as_text(found))
    if report:
        save(report, [as_html(found).encode()])
