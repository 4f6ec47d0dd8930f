"""`lexmine mine` and `lexmine score`."""

from pathlib import Path

import click

from lexmine.commands import options
from lexmine.db import lexicon
from lexmine.db.runs import Run
from lexmine.project import Project

encoder = click.option(
    "--encoder", metavar="NAME", help="A model's name or folder, or 'none' to do without one."
)


def discoveries(project: Project, run: int) -> list[str]:
    """The best of what a run added, led by what a general lexicon would not have."""
    best = lexicon.best_new(project.db, run)
    return [
        f"  {f'{side.title()} {group}:':<18}{', '.join(terms[:most])}"
        for group, most in (("facts", 6), ("phrases", 5), ("words", 7))
        for side in ("positive", "negative")
        if (terms := best.get((side, group)))
    ]


def summary(project: Project, run: Run) -> str:
    """The lexicon's size, and the best of what this run added to it."""
    counts = run.counts
    size = f"The lexicon holds {counts['words']:,} words and {counts['phrases']:,} phrases"
    if not counts["scored"]:
        return f"Nothing has changed. {size}."
    lines = [f"Scored {counts['scored']:,} terms. {size}, {counts['new terms']:,} of them new."]
    lines += discoveries(project, run.id)
    if not counts["weighted"]:
        lines.append("Too few reviews are rated high or low to fit weights: each is the polarity.")
    return "\n".join(lines)


@click.command()
@options.database
@options.config
@options.quiet
def mine(db: Path, config: Path | None) -> None:
    """Find and count candidate words and phrases.

    \b
    Example:
      lexmine mine reviews.db
    """
    with Project(db, config=config) as project:
        run = project.mine()
    found = run.counts["candidates"]
    options.conclude(run, f"Found {found:,} candidates." if found else "No new candidates.")


@click.command()
@options.database
@options.config
@options.quiet
@encoder
def score(db: Path, config: Path | None, encoder: str | None) -> None:
    """Score the candidates, and publish the lexicon.

    It learns from the verdicts given so far, and mines first if that is due.

    \b
    Example:
      lexmine score reviews.db
    """
    with Project(db, config=config, score={"encoder": encoder}) as project:
        run = project.score()
        options.conclude(run, summary(project, run))
