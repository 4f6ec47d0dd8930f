"""Lexicons in and out."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from lexmine.db import exports
from lexmine.lexicon.formats import FORMATS
from lexmine.lexicon.formats.base import Export
from lexmine.workspace import PathName, Workspace


class Exchanging(Workspace):
    """Lexicons in and out."""

    def export(self, path: PathName | None = None, format: str = "tsv", **filters: Any) -> None:
        kind = FORMATS[format]
        rows = exports.select(self.db, exports.Selection(**filters), kind.extra)
        export = Export(rows, self.pack, kind.score)
        content = kind.write(
            replace(export, entries=[e for e in rows if not kind.refuses(e, export)])
        )
        data = content.encode() if isinstance(content, str) else content
        (Path(path).write_bytes if path else sys.stdout.buffer.write)(data)
