"""`lexmine status`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import click

from lexmine.commands import options
from lexmine.db.model_labels import ModelAgreement
from lexmine.db.runs import PastRun
from lexmine.project import Project
from lexmine.status import Status

SHOWN = 10
"""Origins, errors and terms that the text shows. The JSON has them all."""


@click.command()
@options.database
@click.option(
    "--runs",
    "last",
    type=click.IntRange(0, 100_000),
    metavar="N",
    default=5,
    show_default=True,
    help="How many of the latest runs to show.",
)
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
def status(db: Path, last: int, as_json: bool) -> None:
    """Show what a project holds and how its runs went.

    \b
    Example:
      lexmine status reviews.db
      lexmine status reviews.db --runs 1 --json
    """
    with Project(db) as project:
        found = project.status(last)
    if as_json:
        click.echo(json.dumps(asdict(found), indent=2))
    else:
        click.echo("\n".join(_lines(found)))


def _lines(found: Status) -> Iterator[str]:
    yield f"Language   {found.lang}"
    yield f"Documents  {_total(found.documents)}"
    yield f"Reviews    {_total(found.ratings)}"
    if found.unread_pages:
        yield f"Pages      {found.unread_pages:,} wait for `lexmine mine`"
    yield f"Lexicon    {_total(found.entries)}"
    yield f"Terms      {found.scored:,} scored, {found.verdicts:,} with a verdict"
    for each in found.models:
        yield f"Model      {each.model}: {each.labels:,} labels; {_agreed(each)}"
    if found.origins:
        yield "\nDocuments  Sources  Origin"
        yield from _some([f"{o.documents:9,} {o.sources:8,}  {o.origin}" for o in found.origins])
    for run, earlier in zip(found.runs, [*found.runs[1:], None], strict=False):
        yield f"\nRun {run.id}: {run.command}, {run.started} UTC, {run.outcome}"
        yield from (f"  {name:<9}  {text}" for name, text in _details(run, earlier) if text)
    yield from (f"\nWarning: {warning}" for warning in found.warnings)


def _agreed(found: ModelAgreement) -> str:
    if not found.judged:
        return "none has a verdict yet"
    side = f"{found.same_side:,} of {found.judged:,} ({found.same_side / found.judged:.0%})"
    return f"people agree on the side of {side}, and on the kind too of {found.same_kind:,}"


def _details(run: PastRun, earlier: PastRun | None) -> Iterator[tuple[str, str]]:
    """The settings are shown where they have changed."""
    if earlier is None or run.job != earlier.job:
        yield "settings", json.dumps(run.job, ensure_ascii=False)
    yield "counts", _counted(run.counts)
    yield "time", ", ".join(f"{stage} {seconds:.1f} s" for stage, seconds in run.seconds.items())
    if run.new_terms:
        yield "new terms", f"{len(run.new_terms):,}: {', '.join(_some(run.new_terms))}"
    yield from (("error", error) for error in _some(run.errors))


def _counted(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items() if count)


def _total(counts: Mapping[str, int]) -> str:
    return f"{sum(counts.values()):,} ({_counted(counts)})" if any(counts.values()) else "none"


def _some(items: Sequence[str]) -> list[str]:
    return [*items[:SHOWN], *[f"and {len(items) - SHOWN:,} more"] * (len(items) > SHOWN)]
