"""Scoring texts."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lexmine.adding import files_at
from lexmine.configs.columns import Columns
from lexmine.configs.pack import Pack
from lexmine.configs.toml import merged, typed
from lexmine.core.progress import log
from lexmine.core.records import Document
from lexmine.crawler import archives, files
from lexmine.evaluating import Evaluating
from lexmine.lexicon.formats.base import Score
from lexmine.lexicon.lexicon import Lexicon, Scored
from lexmine.reading import Reader
from lexmine.workspace import PathName


class Applying(Evaluating):
    """Scoring texts."""

    def lexicon(self, use: Score = "weight") -> Lexicon:
        """The lexicon as it stands now, ready to score texts."""
        return Lexicon(self.path, lang=self.pack, use=use)

    def apply(self, path: PathName, *, use: Score = "weight", **columns: Any) -> Iterator[Scored]:
        """Score each record of a file, in order. Keywords name columns, as they do for `add`."""
        return map(self.lexicon(use).score, texts(Path(path), columns, self.pack))


def texts(root: Path, columns: dict[str, Any], pack: Pack) -> Iterator[str]:
    """Each record's text, pros and cons, one below the other. Its rating is not even read."""
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    for path in files_at(root):
        is_page = archives.is_page_file(path)
        for each in _on_pages(path, pack) if is_page else files.read(path, named, keep_empty=True):
            items = each.pros + each.cons
            yield "\n".join([each.text, *(i.text for i in items)]).lstrip() if items else each.text


def _on_pages(path: Path, pack: Pack) -> Iterator[Document]:
    reader = Reader(pack, (), "")
    for shard in archives.shards(path, path.stat().st_size):
        for page in archives.read_shard(shard):
            content = reader.read(page)
            if content.outcome != "read":
                log.warning("Left out %s: %s", page.url, content.problem or content.outcome)
            yield from content.documents
