"""A job: what to collect and how to treat it. docs/jobs.md describes each setting."""

from collections.abc import Mapping
from os import PathLike, fspath
from os.path import expanduser, normpath
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from lexmine.configs.categories import Examples, Scale, own_examples
from lexmine.configs.columns import Columns
from lexmine.configs.crawl import Crawl
from lexmine.configs.llm import LLM
from lexmine.configs.search import Search
from lexmine.configs.selectors import Selectors
from lexmine.configs.toml import merged, read_toml, typed
from lexmine.core.errors import ConfigError
from lexmine.core.urls import has_login, refusal

Count = Annotated[int, Meta(ge=1)]

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NO_ENCODER = "none"


class Mine(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[mine]` table."""

    min_count: Count | None = None
    max_words: Count = 60_000
    max_phrases: Annotated[int, Meta(ge=0)] = 45_000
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
    llm: LLM = LLM()
    categories: dict[str, Examples] = {}
    scales: dict[str, Scale] = {}
    grow: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for source in filter(has_login, self.sources):  # the job is stored in the database
            raise refusal(source)
        own_examples(self.categories, self.scales)


def is_url(source: str) -> bool:
    return "://" in source


def anchored(source: str, folder: Path) -> str:
    """A URL as it is, or a path made absolute, so that it holds wherever cron starts.

    Links are not followed: `latest.csv` may point elsewhere tomorrow.
    """
    return source if is_url(source) else normpath(folder.absolute() / expanduser(source))  # noqa: PTH111


def read_job(path: Path) -> dict[str, Any]:
    """The checked settings of a job file. Its paths start from its own folder."""
    return checked(read_toml(path), path.parent, path)


def checked(given: Mapping[str, Any], folder: Path, where: object) -> dict[str, Any]:
    """Settings as plain data of the right types, with their paths made absolute."""
    values: dict[str, Any] = to_builtins(merged({}, given), enc_hook=_plain)
    typed(values, Job, where)
    score, mine = values.get("score", {}), values.get("mine", {})
    for table, name in ((values, "sources"), (score, "thesauri")):
        if name in table:
            table[name] = [anchored(source, folder) for source in table[name]]
    if score.get("encoder", "").lower() == NO_ENCODER:
        score["encoder"] = NO_ENCODER
    for table, name in ((values, "pack"), (score, "encoder"), (mine, "pipeline")):
        if table.get(name) and (name == "pack" or Path(anchored(table[name], folder)).is_dir()):
            table[name] = anchored(table[name], folder)
    return values


def _plain(value: object) -> str:
    if not isinstance(value, PathLike):
        raise ConfigError(f"{value!r} cannot be a setting.")
    return str(fspath(value))
