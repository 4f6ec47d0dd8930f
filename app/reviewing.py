"""People's verdicts."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexmine.core.records import Decision, Entry
from lexmine.db import queues, verdicts
from lexmine.db.connection import explained
from lexmine.db.queues import Query
from lexmine.db.verdicts import Verdict
from lexmine.workspace import PathName, Workspace

if TYPE_CHECKING:
    from lexmine.review.site import Site


class Reviewing(Workspace):
    """People's verdicts. They count in exports at once, and can be given while a run goes on."""

    def judge(
        self, term: str, decision: Decision, polarity: float | None = None, note: str | None = None
    ) -> None:
        """Give a verdict. Without a polarity, a subjective term keeps the one it has."""
        with explained(self.path):
            verdicts.give(self.db, Verdict(term, decision, polarity, note))

    def withdraw(self, term: str) -> None:
        """Remove the verdict on a term, if it has one."""
        with explained(self.path):
            verdicts.withdraw(self.db, term)

    def verdicts(self) -> list[Verdict]:
        return verdicts.verdicts(self.db)

    def queue(self, name: str = "uncertain", **filters: Any) -> list[Entry]:
        """The first terms of a queue. Filters: `limit`, `search`, `length`, `sign`, `min_count`."""
        return queues.entries(self.db, Query(queue=name, **filters))

    def write_queue(self, path: PathName, name: str = "uncertain", **filters: Any) -> int:
        """Write a queue to a new spreadsheet, to be filled in. Says how many terms it holds."""
        from lexmine.review import sheets

        entries = self.queue(name, **filters)
        sheets.write(self.db, entries, Path(path))
        return len(entries)

    def read_queue(self, path: PathName) -> int:
        """Store all the verdicts of a filled-in spreadsheet, or none. Says how many."""
        from lexmine.review import sheets

        with explained(self.path):
            return sheets.read(self.db, Path(path))

    def review_site(self, port: int = 0) -> "Site":
        """The review site. Open its `link` while it `run`s."""
        from lexmine.review.site import Site

        _ = self.db  # says so now if this is no project
        return Site(self.path, port)
