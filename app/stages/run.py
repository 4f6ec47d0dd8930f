"""Every stage in turn, as `lexmine run` does it."""

from os import fspath
from pathlib import Path
from typing import Any

from lexmine.configs.job import anchored, is_url
from lexmine.core.errors import ConfigError, InputError
from lexmine.db.runs import Run
from lexmine.stages.add import add
from lexmine.stages.crawl import crawl
from lexmine.stages.label import label
from lexmine.stages.score import score, update_lexicon
from lexmine.stages.search import count_hits, search
from lexmine.stages.topics import recount
from lexmine.stages.train import retrain
from lexmine.workspace import PathName, Workspace


def run_all(ws: Workspace, *sources: PathName, **columns: Any) -> Run:
    given = [anchored(fspath(source), Path.cwd()) for source in sources]
    if jobs := [name for name in given if name.lower().endswith(".toml")]:
        raise ConfigError(f"{jobs[0]} looks like a job. Give it with --config.")
    collects = bool(given or ws.job.sources or ws.job.search.provider)
    with ws.running("run", create=collects) as run:
        usable = [source for source in given if is_url(source) or Path(source).exists()]
        earlier = [name for name in ws.job.sources if name not in given and not is_url(name)]
        ws.remember(sources=list(dict.fromkeys([*ws.job.sources, *usable])))
        files = [name for name in given if not is_url(name)]
        earlier = _still_there(ws, earlier, run)
        several = len(earlier) > 1 or any(Path(name).is_dir() for name in earlier)
        add(ws, *earlier, where_needed=several, **({} if files else columns))
        add(ws, *files, **columns)
        if ws.job.search.provider:
            with ws.trying(run):
                search(ws)
        crawl(ws)
        corpus = update_lexicon(ws, run)
        if ws.job.search.counts:
            count_hits(ws, ws.job.search.counts, run)
            score(ws)
        if ws.job.llm.model:
            with ws.trying(run):
                label(ws)
        recount(ws, corpus)
        retrain(ws, run)
    return run


def _still_there(ws: Workspace, paths: list[str], run: Run) -> list[str]:
    for path in paths:
        with ws.trying(run):
            if not Path(path).exists():
                raise InputError(
                    f"{path} is gone. Its reviews stay in the project. To stop looking for it "
                    f"and keep them: lexmine forget --keep {ws.path} {path}"
                )
    return [path for path in paths if Path(path).exists()]
