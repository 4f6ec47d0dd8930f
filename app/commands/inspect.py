"""`lexmine inspect`: what is read from pages, with no database."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lexmine.commands.options import PARTIAL
from lexmine.configs.job import Job, is_url, read_job
from lexmine.configs.pack import Pack, languages, load_pack
from lexmine.configs.toml import typed
from lexmine.core.errors import InputError, SourceError
from lexmine.core.progress import log
from lexmine.core.records import Document

if TYPE_CHECKING:
    from lexmine.miner.pages.reader import ParsedPage

Row = dict[str, Any]

_NO_REVIEWS = """No reviews were found on %d of %d pages. If they have some, say where
in a job file, and give that with --config:

  [[selectors]]
  site = "example.org"
  review = "div.review"
  text = ".words"
  rating = ".stars"

Reviews that a script fetches later are not in the page, and cannot be read."""


@click.command()
@click.argument("pages", metavar="PAGE...", nargs=-1, required=True)
@click.option("--lang", metavar="CODE", help="Set aside other languages, as a project would.")
@click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A job file, for its selectors, language and pack.",
)
def inspect(pages: tuple[str, ...], lang: str | None, config: Path | None) -> None:
    """Show what is read from pages: files or URLs.

    Prints one line of JSON for each page, with its language, main text, pros, cons and reviews,
    and the rules that found the reviews and their ratings.

    \b
    Example:
      lexmine inspect saved.html https://example.org/reviews
    """
    from lexmine.miner.pages.reader import ParsedPage

    settings = read_job(config) if config else {}
    job = typed(settings, Job, config)
    lang = lang or settings.get("lang")
    pack = load_pack(lang or job.lang, job.pack, job.words) if lang or job.pack else None
    refused, bare = False, 0
    for page in pages:
        try:
            row = _row(_read(page, job, pack), pack)
            bare += not row["reviews"]
        except (InputError, SourceError) as error:
            log.warning("%s: %s", page, error)
            row, refused = _row(ParsedPage(""), pack) | {"error": str(error)}, True
        click.echo(json.dumps({"source": click.format_filename(page)} | row, ensure_ascii=False))
    if bare:
        log.info(_NO_REVIEWS, bare, len(pages))
    if refused:
        raise click.exceptions.Exit(PARTIAL)


def _read(page: str, job: Job, pack: Pack | None) -> "ParsedPage":
    from lexmine.miner.pages.reader import read_page
    from lexmine.miner.pages.tree import MAX_BYTES

    if is_url(page):
        from lexmine.crawler.fetch import fetch

        got = fetch(page, job.contact)
        return read_page(
            got.body, got.url, content_type=got.content_type, pack=pack, selectors=job.selectors
        )
    try:
        with Path(page).open("rb") as file:
            body = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read the file: {error.strerror}.") from error
    return read_page(body, page, pack=pack, selectors=job.selectors)


def _row(parsed: "ParsedPage", pack: Pack | None) -> Row:
    if pack is None and parsed.lang in languages():
        pack = _shipped(parsed.lang)
    items = [_items(document, pack) for document in parsed.documents]
    reviews = [
        {
            name: getattr(document, name)
            for name in ("text", "rating", "best", "worst", "date", "product")
        }
        | _sides(its_items)
        for document, its_items in zip(parsed.documents, items, strict=True)
        if document.kind == "review"
    ]
    texts = [parsed.main_text, *(review["text"] for review in reviews)]
    every = [item for its_items in items for item in its_items]
    return {
        "lang": parsed.lang,
        "text": "\n".join(dict.fromkeys(line for text in texts for line in text.splitlines())),
        **_sides(every),
        "reviews": reviews,
        "found_by": parsed.found_by,
        "rated_by": parsed.rated_by,
        "comments": parsed.comments,
        "items": every,
        "foreign_reviews": parsed.foreign,
    }


_shipped = cache(load_pack)


def _items(document: Document, pack: Pack | None) -> list[Row]:
    """Its pros and cons, and then those that mining will find in its text."""
    from lexmine.miner.passages import passages

    found = [("pro", item.text, item.cue) for item in document.pros]
    found += [("con", item.text, item.cue) for item in document.cons]
    for passage in passages(document.text, document.kind, pack) if pack else ():
        if passage.cue:
            found.append((passage.kind, document.text[passage.start : passage.end], passage.cue))
    return [{"side": side, "text": text, "cue": cue} for side, text, cue in found]


def _sides(items: list[Row]) -> Row:
    """The items that are listed as such. A clause of running text is not."""
    listed = [item for item in items if item["cue"] != "wording"]
    return {f"{side}s": [i["text"] for i in listed if i["side"] == side] for side in ("pro", "con")}
