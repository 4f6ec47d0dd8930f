"""What the project holds, and how its runs have gone."""

from dataclasses import dataclass, replace

from lexmine.core.errors import BusyError
from lexmine.db import runs, sites
from lexmine.db import status as stored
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


def status(ws: Workspace, last: int = 5) -> Status:
    with explained(ws.path):
        scored, verdicts, unread = stored.totals(ws.db)
        return Status(
            lang=ws.job.lang,
            documents=stored.documents(ws.db),
            ratings=stored.ratings(ws.db),
            origins=stored.holdings(ws.db),
            unread_pages=unread,
            scored=scored,
            entries=stored.entries(ws.db),
            verdicts=verdicts,
            runs=_recent(ws, last),
            warnings=list(sites.warnings(ws.db).values()),
        )


def _recent(ws: Workspace, last: int) -> list[PastRun]:
    """A run that has not finished, and holds no lock, was killed."""
    recent = runs.recent(ws.db, last)
    if recent and recent[0].outcome == "running":
        try:
            with ws.locked(wait=0):
                recent = runs.recent(ws.db, last)  # it may have finished just now
        except BusyError:
            return recent
    return [replace(r, outcome="stopped") if r.outcome == "running" else r for r in recent]
