"""`lexmine label`."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from lexmine.commands import options
from lexmine.project import Project


def summary(project: Project, counts: Counter[str]) -> str:
    """What the job's language model did, in one line."""
    llm = project.job.llm
    if counts["model labels"] or counts["failed queries"]:
        return f"{llm.model} labelled {counts['model labels']:,} terms."
    return f"{llm.model} labelled no further term. Its budget is {llm.max_terms:,} in all."


@click.command()
@options.database
@click.option("--model", metavar="NAME", help="The model's name, as its server knows it.")
@click.option("--url", metavar="URL", help="A server of the OpenAI chat protocol.")
@click.option(
    "--max-terms",
    type=click.IntRange(min=1),
    metavar="N",
    help="Terms to ask about, over all runs.  [default: 300]",
)
@click.option(
    "--remove", is_flag=True, help="Erase the labels of --model, or of all, and ask it no more."
)
@options.config
@options.quiet
def label(db: Path, config: Path | None, remove: bool, **settings: Any) -> None:
    """Let a language model label the least certain terms.

    It is sent terms and masked example sentences, and must first pass a test on known terms. A
    key is read from LEXMINE_LLM_KEY. The options are remembered, so `run` asks the model too.

    \b
    Example:
      lexmine label reviews.db --url http://localhost:11434/v1 --model qwen2.5:14b
      lexmine label reviews.db --remove
    """
    with Project(db, config=config) as project:
        if remove:
            run = project.remove_labels(settings["model"])
            options.conclude(run, f"Labels removed: {run.counts['removed labels']:,}")
        else:
            run = project.label(**settings)
            options.conclude(run, summary(project, run.counts))
