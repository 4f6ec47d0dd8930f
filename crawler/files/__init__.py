"""Files of reviews. A file type is a function that gives records, and a line in `READERS`."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.core.files import file_type
from lexmine.core.records import Document
from lexmine.crawler.files import jsons, sheets, texts
from lexmine.crawler.files.fields import Note, Records
from lexmine.crawler.files.reviews import ReviewRow, Reviews
from lexmine.crawler.files.scales import Earlier
from lexmine.crawler.files.tables import WORKBOOKS

__all__ = ["READERS", "file_type", "read", "read_rows", "reviews"]

READERS: dict[str, Callable[[Path, Columns, Note], Records]] = {
    **dict.fromkeys((".csv", ".tsv", *WORKBOOKS), sheets.records),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), jsons.records),
    ".txt": texts.records,
}


def reviews(
    path: Path, columns: Columns, earlier: Earlier | None = None, *, raw_labels: bool = False
) -> Reviews:
    if (reader := READERS.get(file_type(path))) is None:
        raise InputError(f"{path}: a file of reviews has one of the endings {', '.join(READERS)}.")
    return Reviews(path, columns, partial(reader, path, columns), earlier, raw_labels=raw_labels)


def read(path: Path, columns: Columns | None = None) -> Iterator[Document]:
    """The file's reviews, in order."""
    yield from (found := reviews(path, columns or Columns()))
    found.report()


def read_rows(path: Path, columns: Columns | None = None) -> Iterator[ReviewRow]:
    """Every record, even an empty one. Its label or rating, whatever it is, is left in `fields`."""
    yield from (found := reviews(path, columns or Columns(), raw_labels=True)).rows()
    found.report()
