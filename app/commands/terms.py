"""`lexmine explain` and `lexmine rate`."""

import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import click

from lexmine.commands import options
from lexmine.lexicon.formats import tsv
from lexmine.project import Project
from lexmine.query import Explanation

CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
"""Crawled text must not steer the terminal."""


def _lines(found: Explanation) -> Iterator[str]:
    yield f"{found.term}: {found.count:,} uses"
    if found.rejected:
        yield f"Rejected: {found.rejected}"
    if entry := found.entry:
        interval = ""
        if entry.weight_min is not None:
            interval = f"  (95%: {entry.weight_min:+.2f} to {entry.weight_max:+.2f})"
        yield (
            f"{entry.decision} {entry.pos or 'term'}; kind {entry.kind or 'none'}; "
            f"lemma {entry.lemma}; origin {entry.origin}"
        )
        yield f"  subjectivity  {entry.subjectivity:5.2f}"
        yield f"  polarity      {entry.polarity:+.2f}"
        yield f"  weight        {entry.weight:+.2f}{interval}"
        if entry.high or entry.low:
            yield f"  in {entry.high:,} high reviews or pros, and {entry.low:,} low reviews or cons"
    if found.categories:
        yield f"  categories    {', '.join(found.categories)}"
    if telling := {name: value for name, value in found.evidence.items() if value}:
        yield "\nEvidence"
        yield from (f"  {value:+6.2f}  {name}" for name, value in telling.items())
    if found.examples:
        yield "\nExamples"
        for example in found.examples:
            yield f"  {example.before}[{example.match}]{example.after}\n    {example.source}"


@click.command()
@options.database
@click.argument("term", nargs=-1, required=True)
def explain(db: Path, term: tuple[str, ...]) -> None:
    """Show the scores, evidence and examples of one term.

    \b
    Example:
      lexmine explain reviews.db falls flat
    """
    with Project(db) as project:
        text = "\n".join(_lines(project.explain(" ".join(term))))
    click.echo(CONTROL.sub(" ", text))


@click.command()
@options.database
@click.argument("terms", type=click.File("rb"))
@options.quiet
def rate(db: Path, terms: BinaryIO) -> None:
    """Score any list of terms, seen in the corpus or not.

    TERMS has one term on each line; - is standard input. The result is TSV, with one row for each
    term, in order.

    \b
    Example:
      lexmine rate reviews.db terms.txt > rated.tsv
    """
    from lexmine.core.files import read_lines

    with Project(db) as project, TemporaryDirectory() as folder:
        with (copy := Path(folder, "terms")).open("wb") as file:
            shutil.copyfileobj(terms, file)  # a pipe can be read only once
        tsv.write(project.rate(line for line in read_lines(copy) if line.strip()), sys.stdout)
