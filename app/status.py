"""What the project holds, and how its runs have gone."""

import re
from dataclasses import dataclass, replace

from lexmine.core.errors import BusyError
from lexmine.core.masking import public_location
from lexmine.db import model_labels, runs, sites
from lexmine.db import status as stored
from lexmine.db.connection import explained
from lexmine.db.model_labels import ModelAgreement
from lexmine.db.runs import PastRun
from lexmine.db.status import Holding
from lexmine.workspace import Workspace

_URL = re.compile(r"https?://\S*[^\s.,:;'`]")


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
    models: list[ModelAgreement]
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
            models=model_labels.agreement(ws.db),
            runs=list(map(_without_keys, _recent(ws, last))),
            warnings=list(map(_public, sites.warnings(ws.db).values())),
        )


def _public(text: str) -> str:
    """A status is mailed and pasted, so its URLs show no keys."""
    return _URL.sub(lambda url: public_location(url[0]), text)


def _without_keys(run: PastRun) -> PastRun:
    sources = {name: list(map(_public, run.job[name])) for name in run.job.keys() & {"sources"}}
    return replace(run, job=run.job | sources, errors=list(map(_public, run.errors)))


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
