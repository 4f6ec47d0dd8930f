"""Scoring texts."""

from collections.abc import Iterator
from itertools import islice, starmap
from pathlib import Path
from typing import Any

from msgspec.structs import astuple

from lexmine.configs.columns import Columns
from lexmine.configs.pack import Pack
from lexmine.configs.toml import merged, typed
from lexmine.core.progress import log
from lexmine.core.records import Document
from lexmine.crawler import archives, files
from lexmine.lexicon.formats.base import ScoreColumn
from lexmine.lexicon.lexicon import Lexicon, Scored
from lexmine.stages.add import files_at
from lexmine.stages.pages import PageReader
from lexmine.workspace import PathName, Workspace

BATCH = 200
"""Reading, scoring and writing by turns is faster than taking each text through all three."""


class ScoredRow(Scored, frozen=True, gc=False, omit_defaults=True):
    """A record's scores, with its number, its sheet in a workbook, and its file in a folder."""

    row: int
    sheet: str = ""
    file: str = ""


def lexicon(ws: Workspace, use: ScoreColumn = "weight") -> Lexicon:
    return Lexicon(ws.path, lang=ws.pack, use=use)


def apply(
    ws: Workspace, path: PathName, *, use: ScoreColumn = "weight", **columns: Any
) -> Iterator[ScoredRow]:
    return scored_rows(lexicon(ws, use), Path(path), columns)


def scored_rows(lexicon: Lexicon, root: Path, columns: dict[str, Any]) -> Iterator[ScoredRow]:
    """Score each record of a file or a folder. Its rating is not even read."""
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    for path in files_at(root):
        name = "" if path == root else path.relative_to(root).as_posix()
        name = name.encode(errors="replace").decode()
        unread = _texts(path, named, lexicon.pack)
        while batch := list(islice(unread, BATCH)):
            rows = [(*astuple(lexicon.score(text)), at, sheet, name) for at, sheet, text in batch]
            yield from starmap(ScoredRow, rows)


def _texts(path: Path, columns: Columns, pack: Pack) -> Iterator[tuple[int, str, str]]:
    """Each record's number and sheet, and its text, pros and cons, one below the other."""
    if archives.is_page_file(path):
        found = ((number, "", each) for number, each in enumerate(_on_pages(path, pack), 1))
    else:
        found = ((row.number, row.sheet, each) for row, _, each in files.read_rows(path, columns))
    for number, sheet, each in found:
        items = [item.text for item in each.pros + each.cons]
        yield number, sheet, "\n".join([each.text, *items]).lstrip() if items else each.text


def _on_pages(path: Path, pack: Pack) -> Iterator[Document]:
    reader = PageReader(pack, (), "")
    for shard in archives.shards(path, path.stat().st_size):
        for page in archives.read_shard(shard):
            content = reader.read(page)
            if content.outcome != "read":
                log.warning("Left out %s: %s", page.url, content.problem or content.outcome)
            yield from content.documents
