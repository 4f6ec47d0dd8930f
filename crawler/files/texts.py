"""Plain text: one review on each line."""

from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.crawler.files.fields import Records
from lexmine.crawler.files.opening import read_lines


def records(path: Path, columns: Columns) -> Records:
    for number, line in enumerate(read_lines(path), 1):
        yield number, {columns.text or "text": line}
