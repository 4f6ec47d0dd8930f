"""Spreading a stream of small tasks over forked copies of this process.

A copy starts in a millisecond with everything loaded, whereas a worker of `core.workers` needs
half a second to import and build it again. Only tasks and results are pickled.
"""

import gc
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, islice
from typing import Generic, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST = 4
"""The default limit. The process that makes the tasks cannot keep more busy."""
FEWEST_TASKS = 4
"""Fewer are done sooner in this process."""


def forked_map(
    work: Callable[[Task], Result], tasks: Iterable[Task], count: int | None = None
) -> Iterator[Result]:
    """`map(work, tasks)` in `count` processes. `work` must have no side effects but on caches.

    The first task is done here, so the copies share whatever it loads. So are all the others
    where forking is unsafe: on systems other than Linux, and in a program with threads.
    """
    tasks = iter(tasks)
    yield from map(work, islice(tasks, 1))
    first = list(islice(tasks, FEWEST_TASKS))
    tasks = chain(first, tasks)
    with ExitStack() as stack:
        idle: list[_Fork[Task, Result]] = []
        if len(first) == FEWEST_TASKS and sys.platform == "linux" and threading.active_count() == 1:
            count = count or min(len(os.sched_getaffinity(0)), MOST)
            with suppress(OSError):  # a limit on processes or memory
                while count > max(len(idle), 1):
                    idle.append(_Fork(work))
                    stack.callback(idle[-1].end)
        if not idle:
            yield from map(work, tasks)
            return
        busy = deque(fork.begin(task) for fork, task in zip(idle, tasks, strict=False))
        for task in tasks:
            result = busy[0].result()
            busy.append(busy.popleft().begin(task))
            yield result
        yield from map(_Fork.result, busy)


class _Fork(Generic[Task, Result]):
    """A child that does one task at a time.

    If it fails or is killed, the parent does its tasks, and so raises any error itself.
    """

    def __init__(self, work: Callable[[Task], Result]) -> None:
        self._work = work
        (tasks, to_child), (from_child, results) = os.pipe(), os.pipe()
        self._tasks, self._results = os.fdopen(to_child, "wb"), os.fdopen(from_child, "rb")
        with os.fdopen(tasks, "rb") as given, os.fdopen(results, "wb") as done:
            self._id = os.fork()
            if self._id:
                return
            try:
                gc.freeze()  # collecting would copy the shared memory, and finalise its objects
                _close_all_but(tasks, results)
                while True:  # until the parent's end of the pipe closes
                    pickle.dump(work(pickle.load(given)), done)
                    done.flush()
            finally:
                os._exit(0)

    def begin(self, task: Task) -> "_Fork[Task, Result]":
        self._task = task
        with suppress(BrokenPipeError):
            pickle.dump(task, self._tasks)
            self._tasks.flush()
        return self

    def result(self) -> Result:
        with suppress(EOFError, pickle.UnpicklingError):
            result: Result = pickle.load(self._results)
            return result
        return self._work(self._task)

    def end(self) -> None:
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(self._id, signal.SIGKILL)
            os.waitpid(self._id, 0)
        self._results.close()
        with suppress(BrokenPipeError):
            self._tasks.close()


def _close_all_but(*kept: int) -> None:
    """A child that held the parent's files would keep its pipes from ending, and its locks."""
    start = 3
    for each in (*sorted(kept), os.sysconf("SC_OPEN_MAX")):
        os.closerange(start, each)
        start = each + 1
