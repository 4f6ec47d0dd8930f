"""A job: what to collect and how to treat it. docs/jobs.md describes each setting."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from lexmine.configs.columns import Columns
from lexmine.configs.crawl import Crawl
from lexmine.configs.search import Search
from lexmine.configs.selectors import Selectors
from lexmine.configs.toml import read_toml, typed

Count = Annotated[int, Meta(ge=1)]

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NO_ENCODER = "none"


class Mine(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[mine]` table."""

    min_count: Count | None = None
    max_words: Count = 60_000
    max_phrases: Annotated[int, Meta(ge=0)] = 35_000
    pipeline: str | None = None
    exclude: tuple[str, ...] = ()


class Score(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[score]` table."""

    encoder: str = ENCODER
    evidence: tuple[str, ...] | None = None
    thesauri: tuple[str, ...] = ()


class Job(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    lang: str = "en"
    sources: tuple[str, ...] = ()
    contact: str | None = None
    pack: str | None = None
    words: dict[str, Any] = {}
    workers: Count | None = None
    scheduler: str | None = None
    columns: Columns = Columns()
    crawl: Crawl = Crawl()
    selectors: tuple[Selectors, ...] = ()
    search: Search = Search()
    mine: Mine = Mine()
    score: Score = Score()


def is_url(source: str) -> bool:
    return "://" in source


def anchored(source: str, folder: Path) -> str:
    """A URL as it is, or a path made absolute, so that it holds wherever cron starts."""
    return source if is_url(source) else str((folder / Path(source).expanduser()).resolve())


def read_job(path: Path) -> dict[str, Any]:
    """The checked settings of a job file. Its paths start from its own folder."""
    values = read_toml(path)
    typed(values, Job, path)
    return with_anchors(values, path.parent)


def with_anchors(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Make the paths among these settings absolute, in place."""
    score, mine = values.get("score", {}), values.get("mine", {})
    for table, name in ((values, "sources"), (score, "thesauri")):
        if table.get(name):
            table[name] = [anchored(str(source), folder) for source in table[name]]
    for table, name in ((values, "pack"), (score, "encoder"), (mine, "pipeline")):
        if table.get(name) and (name == "pack" or (folder / table[name]).expanduser().is_dir()):
            table[name] = anchored(str(table[name]), folder)
    return values
