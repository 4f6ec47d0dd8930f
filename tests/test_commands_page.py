"""docs/commands.md is made from the commands' help. `make docs` runs this file to rewrite it."""

import shlex
from pathlib import Path

import click
import pytest

from lexmine.cli import COMMANDS, lexmine

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
INTRODUCTION = """# Commands

`make docs` writes this page from `lexmine COMMAND --help`. The database comes first. Results go to
standard output and progress to standard error. [Running from cron](cron.md) lists the exit codes.
"""


def contexts(name, command, parent=None):
    """Of a command, and of each command below it."""
    context = click.Context(command, parent, name, terminal_width=96)
    yield context
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from contexts(child, command.get_command(context, child), context)


def page():
    sections = (
        f"\n## {context.command_path}\n\n```text\n{context.get_help()}\n```\n"
        for context in contexts("lexmine", lexmine)
    )
    return INTRODUCTION + "".join(sections)


def test_the_page_is_current():
    assert PAGE.read_text("utf-8") == page(), "Run `make docs`."


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_has_an_example_with_real_options(name):
    found = list(contexts(name, lexmine.get_command(click.Context(lexmine), name)))
    known = {
        opt for each in found for p in each.command.params for opt in p.opts + p.secondary_opts
    }
    _, _, examples = found[0].command.help.partition("Example")
    lines = [shlex.split(line) for line in examples.splitlines() if f"lexmine {name}" in line]
    assert lines
    assert {word for line in lines for word in line if word.startswith("--")} <= known


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
