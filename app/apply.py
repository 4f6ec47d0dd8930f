"""Scoring texts."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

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


def lexicon(ws: Workspace, use: ScoreColumn = "weight") -> Lexicon:
    return Lexicon(ws.path, lang=ws.pack, use=use)


def apply(
    ws: Workspace, path: PathName, *, use: ScoreColumn = "weight", **columns: Any
) -> Iterator[Scored]:
    return map(lexicon(ws, use).score, texts(Path(path), columns, ws.pack))


def texts(root: Path, columns: dict[str, Any], pack: Pack) -> Iterator[str]:
    """Each record's text, pros and cons, one below the other. Its rating is not even read."""
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    for path in files_at(root):
        is_page = archives.is_page_file(path)
        for each in _on_pages(path, pack) if is_page else files.read(path, named, keep_empty=True):
            items = each.pros + each.cons
            yield "\n".join([each.text, *(i.text for i in items)]).lstrip() if items else each.text


def _on_pages(path: Path, pack: Pack) -> Iterator[Document]:
    reader = PageReader(pack, (), "")
    for shard in archives.shards(path, path.stat().st_size):
        for page in archives.read_shard(shard):
            content = reader.read(page)
            if content.outcome != "read":
                log.warning("Left out %s: %s", page.url, content.problem or content.outcome)
            yield from content.documents
