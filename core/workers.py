"""Spreading a stage's shards over processes or threads, or over a Dask cluster."""

import gc
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from itertools import chain, islice
from threading import Thread
from typing import Any, Generic, Self, TypeVar

from lexmine.core.errors import ConfigError, LexmineError

Task = TypeVar("Task")
Result = TypeVar("Result")

_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def cores() -> int:
    """How many cores local work takes by default."""
    from loky import cpu_count

    return int(min(cpu_count(), 8))


@contextmanager
def without_collector() -> Iterator[None]:
    """Pause the search for cycles, which would walk millions of tokens again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class cached(Generic[Result]):
    """`cached_property` for threads: in Python 3.11 that has one lock for all instances."""

    def __init__(self, method: Callable[[Any], Result]) -> None:
        self._method = method

    def __get__(self, instance: object, _: object = None) -> Result:
        value = vars(instance)[self._method.__name__] = self._method(instance)
        return value


def _trim_heap() -> None:
    """glibc keeps what threads have freed, and later work would take its memory on top of that."""
    import ctypes

    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


def _follow(parent: int) -> None:
    """End this worker when its parent is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    Thread(target=watch, daemon=True).start()


class Workers:
    """Runs a function on each shard. Workers start on first need and never touch the database."""

    def __init__(self, count: int | None = None, scheduler: str | None = None) -> None:
        self._count, self._scheduler = count, scheduler
        self._open = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.rest()

    def rest(self) -> None:
        """Let the workers go, and their memory. They start again if there is more work."""
        self._open.close()
        if "_threads" in vars(self):
            _trim_heap()
        for pool in ("_executor", "_threads"):
            vars(self).pop(pool, None)

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], *, threads: bool = False
    ) -> Iterator[Result]:
        """Results in the order of their tasks, of which only a few are held at a time.

        `threads` says that the work is mostly NumPy's, and so needs no processes on this machine.
        """
        tasks = iter(tasks)
        first = list(islice(tasks, 2))
        if self._scheduler is None and (len(first) < 2 or self._count == 1):
            yield from map(work, chain(first, tasks))
            return
        executor, size = self._threads if threads and not self._scheduler else self._executor
        running: deque[Future[Result]] = deque()
        try:
            for task in chain(first, tasks):
                running.append(executor.submit(work, task))
                if len(running) > size:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except self._deaths() as error:
            raise LexmineError(
                "A worker process died, perhaps for lack of memory. Run again, and if it recurs, "
                "use fewer workers or give each more memory."
            ) from error

    def _deaths(self) -> tuple[type[Exception], ...]:
        """The errors by which the executor reports that a task killed its worker."""
        from loky import BrokenProcessPool

        if self._scheduler is None:
            return (BrokenProcessPool,)
        from distributed import KilledWorker

        return (KilledWorker,)

    @cached_property
    def _threads(self) -> tuple[Executor, int]:
        pool = ThreadPoolExecutor(size := self._count or cores())
        self._open.callback(pool.shutdown, cancel_futures=True)
        return pool, size

    @cached_property
    def _executor(self) -> tuple[Executor, int]:
        """The executor, and how many tasks it runs at once."""
        if self._scheduler is None:
            from loky import ProcessPoolExecutor

            size = self._count or cores()
            pool = ProcessPoolExecutor(
                size, env=_ONE_THREAD, initializer=_follow, initargs=(os.getpid(),)
            )
            self._open.callback(pool.shutdown, kill_workers=True)
            return pool, size
        try:
            from distributed import Client

            client = self._open.enter_context(Client(self._scheduler, set_as_default=False))
        except ImportError as error:
            raise ConfigError("A `scheduler` needs the extra: pip install '.[cluster]'.") from error
        except OSError as error:
            raise ConfigError(f"No Dask scheduler answers at {self._scheduler}.") from error
        return client.get_executor(pure=False), self._count or max(
            sum(client.nthreads().values()), 2
        )
