"""The manual keeps up with the product. `make docs` runs this file to rewrite docs/commands.md."""

import re
import shlex
from pathlib import Path

import click
import pytest

from lexmine.cli import COMMANDS, lexmine

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
INDEX = ROOT / "docs" / "commands.md"
INTRODUCTION = """# Commands

`lexmine COMMAND --help` describes a command and its options. Results go to standard output and
progress to standard error. The [exit code](cron.md#exit-codes-and-locks) says how it went.

<!-- `make docs` writes this page from the commands' help. -->

| Command | Purpose | Example |
|---|---|---|
"""


def command(name):
    return lexmine.get_command(click.Context(lexmine), name)


def examples(name):
    return re.findall(rf"^ *(lexmine {name}\b.*)", command(name).help, re.MULTILINE)


def index():
    return INTRODUCTION + "".join(
        f"| `{name}` | {command(name).help.splitlines()[0]} | `{examples(name)[0]}` |\n"
        for name in COMMANDS
    )


def unknown_options(line):
    _, name, *words = shlex.split(line, comments=True)
    found = command(name)
    if isinstance(found, click.Group):
        found = found.commands[words[0]]
    known = {opt for each in found.params for opt in each.opts + each.secondary_opts}
    return {word for word in words if word.startswith("-")} - known - {"--help"}


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, source):
    name, _, anchor = link.partition("#")
    target = source.parent / name if name else source
    return target.exists() and (not anchor or anchor in anchors(target))


def test_the_index_of_commands_is_current():
    assert INDEX.read_text("utf-8") == index(), "Run `make docs`."


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_has_a_purpose_and_examples_with_real_options(name):
    assert command(name).help.splitlines()[0].endswith(".")
    assert examples(name)
    assert [line for line in examples(name) if unknown_options(line)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_on_a_page_have_real_options(page):
    lines = re.findall(r"(?:^ *|`)(lexmine (?:\w+) [^`\n]*)", page.read_text("utf-8"), re.MULTILINE)
    shown = [line for line in lines if line.split()[1] in COMMANDS and " -" in line]
    assert [line for line in shown if unknown_options(line)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8"))
    assert [link for link in links if not resolves(link, page)] == []


def test_pages_that_the_source_names_exist():
    sources = [*ROOT.glob("[!.]*/**/*.py"), *ROOT.glob("configs/**/*.toml")]
    named = {
        link
        for source in sources
        if not source.is_relative_to(ROOT / "build")
        for link in re.findall(r"docs/\w+\.md(?:#[\w-]+)?", source.read_text("utf-8"))
    }
    assert named
    assert [link for link in named if not resolves(link, ROOT / "README.md")] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


if __name__ == "__main__":
    INDEX.write_text(index(), "utf-8")
