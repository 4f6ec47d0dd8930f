"""What every stage works in: the database, the remembered job, the pack and the current run."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from lexmine.configs.job import Job, checked, read_job
from lexmine.configs.pack import Pack, load_pack
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import BusyError, ConfigError, DatabaseError, EncoderError, LexmineError
from lexmine.core.progress import log
from lexmine.core.workers import Workers
from lexmine.db import runs, scores, topics
from lexmine.db import settings as stored
from lexmine.db.connection import Database, connect, explained
from lexmine.db.runs import Run

PathName = str | PathLike[str]


class Workspace:
    """The arguments are those of `Project`. The database opens on first use."""

    def __init__(self, path: PathName, *, config: PathName | None = None, **changes: Any) -> None:
        self.path = Path(path)
        self.config = config
        self.default_lang = Job().lang
        """The language of a new project that is given none."""
        self._config = None if config is None else read_job(Path(config))
        self._changes = checked(changes, Path.cwd(), "The job")
        self._db: Database | None = None
        self.run: Run | None = None

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    @property
    def db(self) -> Database:
        if self._db is None:
            self._db = connect(self.path)
        return self._db

    @cached_property
    def settings(self) -> dict[str, Any]:
        """The job as it was given, without the defaults, which a later release may improve."""
        known = self._remembered()
        kept = {name: known[name] for name in ("lang", "sources") if name in known}
        given = merged(known if self._config is None else kept | self._config, self._changes)
        lang = given.setdefault("lang", self.default_lang)
        if lang != known.get("lang", lang) and scores.exist(self.db):
            raise ConfigError(
                f"{self.path} is a project in '{known['lang']}'. Start another for '{lang}'."
            )
        return given

    def _remembered(self) -> dict[str, Any]:
        return (stored.get(self.db, "job") if self.path.exists() else None) or {}

    @cached_property
    def job(self) -> Job:
        return typed(self.settings, Job, "The job")

    @cached_property
    def pack(self) -> Pack:
        return load_pack(self.job.lang, self.job.pack, self.job.words)

    def remember(self, **changes: Any) -> None:
        """Change the job, for this run and later ones."""
        changed = merged(self.settings, changes)
        self.job, self.settings = typed(changed, Job, "The job"), changed
        stored.put(self.db, "job", changed)
        if self.run is not None:
            runs.amend(self.db, self.run, changed)

    def workers(self) -> Workers:
        return Workers(self.job.workers, self.job.scheduler)

    @contextmanager
    def running(self, stage: str, *, create: bool = False) -> Iterator[Run]:
        """Time a stage. The outermost one takes the lock and records the run."""
        began = time.perf_counter()
        with self.recorded(stage, create) as run:
            try:
                yield run
            finally:
                spent = time.perf_counter() - began
                run.seconds[stage] = round(run.seconds.get(stage, 0) + spent, 2)

    @contextmanager
    def trying(self, run: Run) -> Iterator[None]:
        """Record one source's failure, and go on with the others."""
        try:
            yield
        except DatabaseError:
            raise
        except LexmineError as error:
            log.error("%s", error)
            run.errors.append(str(error))

    @contextmanager
    def recorded(self, command: str, create: bool = False, *, query: bool = False) -> Iterator[Run]:
        """Take the lock and record a run, unless one is already under way.

        A `query` leaves the remembered job as it is.
        """
        if self.run is not None:
            yield self.run
            return
        _ = self.pack  # a wrong job must not leave a new database behind
        self._db = self._db or connect(self.path, create=create)
        with self.locked(), explained(self.path):
            before = {} if query else self._remembered()
            if not query:
                self.remember()
            self.run = run = runs.start(self.db, command, self.settings)
            try:
                with explained(self.path):  # so that the record holds the remedy too
                    yield run
            except BaseException as error:
                failed = isinstance(error, Exception)
                run.errors += [str(error) or repr(error)] * failed
                with suppress(Exception):  # the cause may be that nothing can be written
                    runs.finish(self.db, run, "failure" if failed else "stopped")
                    if before and isinstance(error, ConfigError | EncoderError):
                        # A mistyped setting must not break every later run from cron.
                        stored.put(self.db, "job", before | {"sources": self.job.sources})
                raise
            else:
                runs.finish(self.db, run, run.outcome)
            finally:
                self.run = None

    @contextmanager
    def locked(self, wait: float = 1) -> Iterator[None]:
        """The system holds the lock for the process, so a dead run's lock clears itself.

        The wait outlasts `status`, which takes the lock for a moment to see if a run is alive.
        It lasts for as long as topics are being counted, since a look at them must end no run.
        """
        from filelock import FileLock, Timeout

        lock = None
        while lock is None:
            try:
                lock = FileLock(f"{self.path.resolve()}.lock").acquire(timeout=wait)
            except Timeout:
                if not (wait and topics.are_being_counted(self.db)):
                    raise BusyError(
                        f"Another run is working on {self.path}. This one ends."
                    ) from None
            except OSError as error:
                raise DatabaseError(f"Cannot lock {self.path}: {error.strerror}.") from error
        with lock:
            yield
