"""Going on past a failed query, but not past several in a row."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from lexmine.core.errors import SourceError
from lexmine.core.progress import log
from lexmine.crawler.search.service import ServiceRefusedError
from lexmine.db.runs import Run

MAX_FAILURES = 3


@dataclass(slots=True)
class CircuitBreaker:
    run: Run
    failures: int = 0

    @contextmanager
    def query(self) -> Iterator[None]:
        """Record a failure in the run, or raise it if there is no use in going on."""
        try:
            yield
        except SourceError as error:
            self.failures += 1
            self.run.counts["failed queries"] += 1
            if isinstance(error, ServiceRefusedError):
                raise
            if self.failures == MAX_FAILURES:
                raise SourceError(
                    f"{MAX_FAILURES} queries failed in a row; the rest wait for the next run. "
                    f"{error}"
                ) from error
            if str(error) not in self.run.errors:
                log.error("%s", error)
                self.run.errors.append(str(error))
        else:
            self.failures = 0
