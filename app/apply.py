"""Scoring texts."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from lexmine.configs.columns import Columns
from lexmine.configs.pack import Pack
from lexmine.configs.toml import merged, typed
from lexmine.core.forks import forked_map
from lexmine.core.progress import log
from lexmine.core.records import Classified, Document, ScoreColumn
from lexmine.crawler import files
from lexmine.crawler.files.fields import Record
from lexmine.lexicon.lexicon import Lexicon, Scored

if TYPE_CHECKING:
    from lexmine.lexicon.classifier.classifier import Classifier
    from lexmine.workspace import PathName, Workspace

Use = Literal[ScoreColumn, "classifier"]
Shaped = TypeVar("Shaped")

BATCH, PER_TEXT = 60_000, 100
"""The characters that a worker scores at a time, and what each text counts for beside its own."""

_Text = tuple[str, int, str, str]
"""A record's text, and its row, sheet and file."""
_NUMBER = re.compile(r"0|-?[1-9]\d{0,14}|-?(?:0|[1-9]\d{0,14})\.\d{0,16}[1-9]")


class ScoredRow(Scored, frozen=True, gc=False, omit_defaults=True):
    """A record's scores, with its number, its sheet in a workbook, and its file among several."""

    row: int
    sheet: str = ""
    file: str = ""


class ClassifiedRow(Classified, frozen=True, gc=False, omit_defaults=True):
    """A record's label, and likewise its place."""

    row: int
    sheet: str = ""
    file: str = ""


Row = ScoredRow | ClassifiedRow
as_lines = msgspec.json.Encoder().encode_lines


def lexicon(ws: "Workspace", use: ScoreColumn = "weight") -> Lexicon:
    return Lexicon(ws.path, lang=ws.pack, use=use, pipeline=ws.job.mine.pipeline or "")


def classifier(project: Path, lang: str | None = None) -> "Classifier":
    from lexmine.lexicon.classifier.classifier import Classifier

    return Classifier(project, lang=lang)


def apply(
    ws: "Workspace", path: "PathName", *, use: Use = "weight", **columns: Any
) -> Iterator[Row]:
    """Rows leave the workers as JSON, which is several times as quick as pickling them."""
    scorer = classifier(ws.path) if use == "classifier" else lexicon(ws, use)
    kind: Any = ClassifiedRow if use == "classifier" else ScoredRow
    rows = msgspec.json.Decoder(kind).decode_lines
    batches = scored_batches(scorer, [Path(path)], columns, as_lines, ws.job.workers)
    return (row for _, lines in batches for row in rows(lines))


def scored_batches(
    scorer: "Lexicon | Classifier",
    roots: Sequence[Path],
    columns: dict[str, Any],
    shape: Callable[[Sequence[Row]], Shaped],
    workers: int | None,
) -> Iterator[tuple[Sequence[Record], Shaped]]:
    """Batches of the records in files or folders, each with what `shape` makes of its results."""
    waiting = deque[tuple[Sequence[Record], Sequence[_Text]]]()

    def batches() -> Iterator[Sequence[_Text]]:
        for batch in _batched(_records(roots, columns, scorer.pack)):
            records, texts = zip(*batch, strict=True)
            waiting.append((records, texts))
            yield texts

    if isinstance(scorer, Lexicon):

        def work(texts: Sequence[_Text]) -> Shaped:
            return shape(_rows(ScoredRow, texts, scorer.score_batch(each[0] for each in texts)))

        # A spaCy pipeline may need threads of its own, which a fork lacks.
        for shaped in forked_map(work, batches(), 1 if scorer.pipeline else workers):
            yield waiting.popleft()[0], shaped
    else:
        results = scorer.classify(each[0] for texts in batches() for each in texts)
        for first in results:
            records, texts = waiting.popleft()
            yield records, shape(_rows(ClassifiedRow, texts, chain([first], results)))


def _batched(records: Iterable[tuple[Record, _Text]]) -> Iterator[list[tuple[Record, _Text]]]:
    batch, size = [], 0
    for each in records:
        batch.append(each)
        if (size := size + len(each[1][0]) + PER_TEXT) >= BATCH:
            yield batch
            batch, size = [], 0
    yield from [batch] if batch else ()


def _rows(kind: Callable[..., Row], texts: Iterable[_Text], results: Iterable[Struct]) -> list[Row]:
    return [kind(*astuple(each) + text[1:]) for text, each in zip(texts, results, strict=False)]


def _records(
    roots: Sequence[Path], columns: dict[str, Any], pack: Pack
) -> Iterator[tuple[Record, _Text]]:
    """Each record with its text. Its rating is not even read."""
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    for root in roots:
        for path, is_page in _files(root):
            name = (path if len(roots) > 1 else path.relative_to(root)).as_posix()
            name = "" if name == "." else name.encode(errors="replace").decode()
            found: Iterator[tuple[Record, object, Document]]
            if is_page:
                found = starmap(_as_record, enumerate(_on_pages(path, pack), 1))
            else:
                found = files.read_rows(path, named)
            for record, _, document in found:
                yield record, (document.full_text, record.number, record.sheet, name)


def _files(root: Path) -> list[tuple[Path, bool]]:
    """Each file, and whether it holds pages. One file of reviews is spared the imports."""
    if files.file_type(root) in files.READERS and root.is_file():
        return [(root, False)]
    from lexmine.crawler.archives import is_page_file
    from lexmine.stages.add import files_at

    return [(path, is_page_file(path)) for path in files_at(root)]


def own_cells(record: Record) -> tuple[tuple[str, ...], Sequence[object]]:
    """A record as `lexicon.sheets` takes it. A workbook's numbers are numbers again."""
    return record.header, list(map(_number, record.cells)) if record.sheet else record.cells


def _number(cell: object) -> object:
    if isinstance(cell, str) and _NUMBER.fullmatch(cell):
        return float(cell) if "." in cell else int(cell)
    return cell


def _as_record(number: int, found: Document) -> tuple[Record, None, Document]:
    lists = ("\n".join(item.text for item in items) for items in (found.pros, found.cons))
    cells = found.text, *lists, found.rating, found.best, found.date, found.product
    header = "text", "pros", "cons", "rating", "best", "date", "product"
    return Record(number, header, cells), None, found


def _on_pages(path: Path, pack: Pack) -> Iterator[Document]:
    from lexmine.crawler import archives
    from lexmine.stages.pages import PageReader

    reader = PageReader(pack, (), "")
    for shard in archives.shards(path, path.stat().st_size):
        for page in archives.read_shard(shard):
            content = reader.read(page)
            if content.outcome != "read":
                log.warning("Left out %s: %s", page.url, content.problem or content.outcome)
            yield from content.documents
