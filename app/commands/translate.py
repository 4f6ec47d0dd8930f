"""`lexmine translate`."""

from collections import Counter
from pathlib import Path

import click

from lexmine.commands import options
from lexmine.project import Project

_PATH = click.Path(path_type=Path)


def summary(counts: Counter[str]) -> str:
    def share(part: str, whole: str) -> str:
        percent = f" ({counts[part] / counts[whole]:.0%})" if counts[whole] else ""
        return f"{counts[part]:,} of {counts[whole]:,}{percent}"

    return (
        f"Terms translated:    {share('translated terms', 'source terms')}\n"
        f"Found in the corpus: {share('translations in the corpus', 'translations')}\n"
        f"Came out subjective: {share('subjective translations', 'translations in the corpus')}\n"
        f"Kept their polarity: {share('kept polarity', 'polar translations')}"
    )


@click.command()
@options.database
@click.argument("lexicon", type=_PATH)
@click.option(
    "--dictionary",
    type=_PATH,
    required=True,
    help="FreeDict (.index or .tei), two columns, or a wordnet of the project's language.",
)
@click.option(
    "--source-wordnet", type=_PATH, help="The wordnet of the lexicon's language, to align with it."
)
@click.option("--format", metavar="NAME", help="The lexicon's format, if it is not recognised.")
@options.quiet
def translate(
    db: Path, lexicon: Path, dictionary: Path, source_wordnet: Path | None, format: str | None
) -> None:
    """Translate a lexicon, and check its terms against the corpus.

    The translations become candidates, and the project is mined and scored again.

    \b
    Example:
      lexmine translate avis.db afinn.txt --dictionary /usr/share/dictd/freedict-eng-fra.index
      lexmine translate avis.db afinn.txt --dictionary fra.tab --source-wordnet /usr/share/wordnet
    """
    with Project(db) as project:
        run = project.translate(lexicon, dictionary, source_wordnet=source_wordnet, format=format)
    options.conclude(run, summary(run.counts))
