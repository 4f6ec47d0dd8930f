"""`lexmine pack`."""

from pathlib import Path

import click

from lexmine.configs.check import check as check_pack
from lexmine.configs.starter import write_starter


@click.group()
def pack() -> None:
    """Start a language pack of your own, or check one.

    \b
    Example:
      lexmine pack new italian --lang it
      lexmine pack check italian
    """


@pack.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--lang", metavar="CODE", required=True, help="The pack's language, such as it.")
def new(folder: Path, lang: str) -> None:
    """Write a commented starter pack into a folder.

    \b
    Example:
      lexmine pack new italian --lang it
    """
    write_starter(folder, lang.lower())
    click.echo(f"Fill in {folder / 'pack.toml'}, then run `lexmine pack check` on its folder.")


@pack.command()
@click.argument("name", metavar="FOLDER|CODE")
@click.option("--lang", metavar="CODE", help="The pack's language, if its pack.toml does not say.")
def check(name: str, lang: str | None) -> None:
    """List a pack's faults, and what would improve it. Exits with 1 if it has a fault.

    \b
    Example:
      lexmine pack check italian
      lexmine pack check fr
    """
    report = check_pack(name, lang)
    for kind, lines in (("Fault", report.faults), ("Advice", report.advice)):
        for line in lines:
            click.echo(f"{kind}: {line}")
    if report.faults:
        raise click.exceptions.Exit(1)
    click.echo(f"{name} has no faults.")
