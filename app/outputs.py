"""The guard that keeps a command from writing over a file that would be missed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lexmine.configs.job import is_url
from lexmine.core.errors import ConfigError, InputError
from lexmine.core.files import is_database
from lexmine.core.tokens import fold
from lexmine.crawler.files.tables import read_table
from lexmine.db.exports import input_paths
from lexmine.stages.add import files_at
from lexmine.workspace import PathName, Workspace

_BESIDE_DATABASE = ("", "-wal", "-shm", "-journal", ".lock")


def check_output(ws: Workspace, path: PathName, *inputs: PathName | None) -> None:
    """Refuse to write to a file that the project reads, or one of the command's own `inputs`.

    Databases and filled queue sheets are refused too. Call it before any work.
    """
    if problem := _problem(ws, Path(path), [Path(each) for each in inputs if each is not None]):
        raise ConfigError(f"{path} {problem}, and would be lost. Choose another name.")


def _problem(ws: Workspace, path: Path, inputs: list[Path]) -> str | None:
    real = os.path.realpath(path)
    if real in (os.path.realpath(ws.path) + ending for ending in _BESIDE_DATABASE):
        return "is a database"
    if not path.is_file():
        return None
    if is_database(path):
        return "is a database"
    if any(_same(path, file) for root in inputs for file in _files(root)):
        return "is read by this command"
    is_lexicon_file = ws.path.is_file() and not is_database(ws.path)  # as `apply` may be given
    if not is_lexicon_file and any(_same(path, file) for file in _project_files(ws)):
        return "is read by this project"
    return "is a queue sheet that holds verdicts" if _holds_verdicts(path) else None


def _project_files(ws: Workspace) -> Iterator[Path]:
    job = ws.job
    yield from map(Path, input_paths(ws.db))
    for source in job.sources:
        yield from () if is_url(source) else _files(Path(source))
    named = (ws.config, ws.pack.folder, job.score.encoder, job.mine.pipeline, *job.score.thesauri)
    for name in filter(None, named):
        yield from (Path(name), *Path(name).glob("*"))


def _files(root: Path) -> list[Path]:
    """The file, or those of a folder that `add` would read."""
    with suppress(InputError):
        return files_at(root)
    return []


def _same(path: Path, other: Path) -> bool:
    """By inode, which sees through links and letter case."""
    with suppress(OSError, ValueError):
        return path.samefile(other)
    return False


def _holds_verdicts(path: Path) -> bool:
    from lexmine.review.sheets import is_header

    with suppress(InputError):
        header, rows = read_table(path, is_header)
        answers = ("verdict", "belongs", "note")
        places = [at for at, name in enumerate(header or ()) if fold(name) in answers]
        return bool(places) and any(any(row[at : at + 1]) for _, row in rows for at in places)
    return False
