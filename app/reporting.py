"""What the project holds, and how its runs have gone."""

from dataclasses import dataclass, replace

from lexmine.core.errors import BusyError
from lexmine.db import runs, sites, status
from lexmine.db.connection import explained
from lexmine.db.runs import PastRun
from lexmine.db.status import Holding
from lexmine.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Status:
    """docs/cron.md explains the fields."""

    lang: str
    documents: dict[str, int]
    ratings: dict[str, int]
    origins: list[Holding]
    unread_pages: int
    scored: int
    entries: dict[str, int]
    verdicts: int
    runs: list[PastRun]
    warnings: list[str]


class Reporting(Workspace):
    """What the project holds, and how its runs have gone."""

    def status(self, last: int = 5) -> Status:
        """The project as it stands, with its `last` runs, the latest first."""
        with explained(self.path):
            scored, verdicts, unread = status.totals(self.db)
            return Status(
                lang=self.job.lang,
                documents=status.documents(self.db),
                ratings=status.ratings(self.db),
                origins=status.holdings(self.db),
                unread_pages=unread,
                scored=scored,
                entries=status.entries(self.db),
                verdicts=verdicts,
                runs=self._recent(last),
                warnings=list(sites.warnings(self.db).values()),
            )

    def _recent(self, last: int) -> list[PastRun]:
        """A run that has not finished, and holds no lock, was killed."""
        recent = runs.recent(self.db, last)
        if recent and recent[0].outcome == "running":
            try:
                with self._locked(wait=0):
                    recent = runs.recent(self.db, last)  # it may have finished just now
            except BusyError:
                return recent
        return [replace(r, outcome="stopped") if r.outcome == "running" else r for r in recent]
