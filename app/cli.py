"""The `lexmine` command: finds each subcommand, and turns errors into messages and exit codes."""

import atexit
import gc
import logging
import os
import signal
import sys
from importlib import import_module
from pathlib import Path

import click

from lexmine.core.errors import LexmineError
from lexmine.core.progress import log
from lexmine.db.connection import explained

COMMANDS = {
    "run": "run",
    "crawl": "crawl",
    "search": "search",
    "add": "add",
    "forget": "forget",
    "mine": "build",
    "score": "build",
    "status": "status",
    "explain": "terms",
    "rate": "terms",
    "categories": "categories",
    "review": "review",
    "queue": "review",
    "label": "label",
    "import": "exchange",
    "export": "exchange",
    "release": "exchange",
    "translate": "translate",
    "train": "train",
    "apply": "apply",
    "topics": "topics",
    "evaluate": "evaluate",
    "inspect": "inspect",
    "pack": "pack",
    "demo": "demo",
}
"""Each command's module in `lexmine.commands`, in the order of the help."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"lexmine.commands.{COMMANDS[cmd_name]}")
        found = (value for value in vars(module).values() if isinstance(value, click.Command))
        return next(command for command in found if command.name == cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            with explained(Path("The database")):
                return super().invoke(ctx)
        except LexmineError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            raise click.ClickException(str(error)) from error
        except MemoryError as error:
            raise click.ClickException("Out of memory. Lower the `workers` setting.") from error


@click.group(cls=Commands)
@click.version_option(package_name="lexmine")
def lexmine() -> None:
    """Discover the words and phrases in which people give opinions.

    \b
    Example:
      lexmine run reviews.db reviews.csv --lang en
      lexmine export reviews.db -o lexicon.tsv
    """


def main() -> None:
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "18")  # else idle threads spin on our cores
    gc.set_threshold(10_000)  # loading makes many objects, and few of them are garbage
    atexit.register(gc.freeze)  # the system frees memory sooner than the last collections do
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    lexmine()
