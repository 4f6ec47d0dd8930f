"""Files of reviews. A file type is a function that gives records, and a line in `READERS`."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.core.files import file_type, read_text
from lexmine.core.records import Document
from lexmine.crawler.files import jsons, sheets, texts
from lexmine.crawler.files.fields import Records
from lexmine.crawler.files.reviews import Reviews
from lexmine.crawler.files.tables import WORKBOOKS, read_table

__all__ = ["READERS", "file_type", "read", "read_table", "read_text"]

READERS: dict[str, Callable[[Path, Columns], Records]] = {
    **dict.fromkeys((".csv", ".tsv", *WORKBOOKS), sheets.records),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), jsons.records),
    ".txt": texts.records,
}


def read(
    path: Path, columns: Columns | None = None, *, keep_empty: bool = False
) -> Iterator[Document]:
    """The file's reviews, in order. `keep_empty` gives one even for a record with no text."""
    columns = columns or Columns()
    if (reader := READERS.get(file_type(path))) is None:
        raise InputError(f"{path}: a file of reviews has one of the endings {', '.join(READERS)}.")
    documents = Reviews(path, columns, partial(reader, path, columns))
    return (each for each in documents if keep_empty or each.text or each.pros or each.cons)
