"""Scoring texts."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, starmap, tee
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import astuple

from lexmine.configs.columns import Columns
from lexmine.configs.pack import Pack
from lexmine.configs.toml import merged, typed
from lexmine.core.progress import log
from lexmine.core.records import Classified, Document
from lexmine.crawler import archives, files
from lexmine.crawler.files.fields import Record
from lexmine.lexicon.formats.base import ScoreColumn
from lexmine.lexicon.lexicon import Lexicon, Scored
from lexmine.stages.add import files_at
from lexmine.stages.pages import PageReader
from lexmine.workspace import PathName, Workspace

if TYPE_CHECKING:
    from lexmine.lexicon.classifier.classifier import Classifier

Use = Literal[ScoreColumn, "classifier"]

BATCH = 200
"""Reading, scoring and writing by turns is faster than taking each text through all three."""

_NUMBER = re.compile(r"0|-?[1-9]\d{0,14}|-?(?:0|[1-9]\d{0,14})\.\d{0,16}[1-9]")


class ScoredRow(Scored, frozen=True, gc=False, omit_defaults=True):
    """A record's scores, with its number, its sheet in a workbook, and its file in a folder."""

    row: int
    sheet: str = ""
    file: str = ""


class ClassifiedRow(Classified, frozen=True, gc=False, omit_defaults=True):
    """A record's label, and likewise its place."""

    row: int
    sheet: str = ""
    file: str = ""


def lexicon(ws: Workspace, use: ScoreColumn = "weight") -> Lexicon:
    return Lexicon(ws.path, lang=ws.pack, use=use, pipeline=ws.job.mine.pipeline or "")


def classifier(project: Path, lang: str | None = None) -> "Classifier":
    from lexmine.lexicon.classifier.classifier import Classifier

    return Classifier(project, lang=lang)


def apply(
    ws: Workspace, path: PathName, *, use: Use = "weight", **columns: Any
) -> Iterator[ScoredRow | ClassifiedRow]:
    scorer = classifier(ws.path) if use == "classifier" else lexicon(ws, use)
    return (row for _, row in scored_rows(scorer, Path(path), columns))


def scored_rows(
    scorer: "Lexicon | Classifier", root: Path, columns: dict[str, Any]
) -> Iterator[tuple[Record, ScoredRow | ClassifiedRow]]:
    """Each record of a file or a folder, with its results. Its rating is not even read."""
    unread = _records(root, columns, scorer.pack)
    if isinstance(scorer, Lexicon):
        while batch := list(islice(unread, BATCH)):
            rows = [(*astuple(scorer.score(x)), r.number, r.sheet, name) for r, x, name in batch]
            yield from zip(map(itemgetter(0), batch), starmap(ScoredRow, rows), strict=True)
    else:
        unread, ahead = tee(unread)
        for result in scorer.classify(text for _, text, _ in ahead):
            record, _, name = next(unread)
            row: tuple[Any, ...] = *astuple(result), record.number, record.sheet, name
            yield record, ClassifiedRow(*row)


def _records(root: Path, columns: dict[str, Any], pack: Pack) -> Iterator[tuple[Record, str, str]]:
    """Each record with its text, and in a folder with the name of its file."""
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    for path in files_at(root):
        name = "" if path == root else path.relative_to(root).as_posix()
        name = name.encode(errors="replace").decode()
        found: Iterator[tuple[Record, Document]]
        if archives.is_page_file(path):
            found = starmap(_as_record, enumerate(_on_pages(path, pack), 1))
        else:
            found = ((record, each) for record, _, each in files.read_rows(path, named))
        yield from ((record, each.full_text, name) for record, each in found)


def own_cells(record: Record) -> Iterator[tuple[tuple[str, int], object]]:
    """A record's cells, as `lexicon.sheets` takes them. A workbook's numbers are numbers again."""
    seen = Counter[str]()
    for name, cell in zip(record.header, record.cells, strict=True):
        if record.sheet and isinstance(cell, str) and _NUMBER.fullmatch(cell):
            cell = float(cell) if "." in cell else int(cell)
        yield (name, seen[name]), cell
        seen[name] += 1


def _as_record(number: int, found: Document) -> tuple[Record, Document]:
    lists = ("\n".join(item.text for item in items) for items in (found.pros, found.cons))
    cells = found.text, *lists, found.rating, found.best, found.date, found.product
    header = "text", "pros", "cons", "rating", "best", "date", "product"
    return Record(number, header, cells), found


def _on_pages(path: Path, pack: Pack) -> Iterator[Document]:
    reader = PageReader(pack, (), "")
    for shard in archives.shards(path, path.stat().st_size):
        for page in archives.read_shard(shard):
            content = reader.read(page)
            if content.outcome != "read":
                log.warning("Left out %s: %s", page.url, content.problem or content.outcome)
            yield from content.documents
