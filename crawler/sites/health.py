"""How a site has fared in this run, and what to tell the user of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import mode

from lexmine.core.errors import without_logins
from lexmine.db.frontier import DAY
from lexmine.db.sites import Withheld

MAX_FAILURES = 3
"""Pages in a row that fail on every try, after which a site is left alone."""
MAX_DENIALS = 10
"""Pages in a row that are denied, after which we take it that the site blocks us."""
DENIED = (401, 403, 451)
RECENT = 7 * DAY
"""For so long runs report a page that withholds its content. After that only `status` does."""

_CAUSES = {
    "login": "ask for a login, and lexmine does not log in",
    "javascript": "ask for JavaScript, which lexmine does not run",
    "redirect": "redirect to no content, as to a login",
}
_INSPECT = "`lexmine inspect URL` shows what is read, and [[selectors]] can mend a redesign"


@dataclass(slots=True)
class SiteHealth:
    site: str
    problems: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    left: bool = False
    """Whether the site is left alone for the rest of the run."""
    yielding: int = 0
    """Pages with reviews."""
    lacking: int = 0
    """Pages without, that look like those that had some."""
    _failed: int = 0
    _denied: int = 0

    def answered(self, status: int) -> None:
        self._failed = 0
        self._denied = self._denied + 1 if status in DENIED else 0
        if self._denied == MAX_DENIALS:
            self.leave(f"it blocks this crawler ({status}). Ask its owner for leave to crawl")

    def failed(self, url: str, reason: object) -> None:
        self.failures.append(f"{url}: {_clause(reason)}")
        self._failed += 1
        if self._failed == MAX_FAILURES:
            self.leave("it keeps failing, and is left for the next run")

    def leave(self, reason: object) -> None:
        self.left = True
        self.complain(reason)

    def complain(self, reason: object) -> None:
        if str(reason):
            self.problems.append(f"{self.site}: {_clause(reason)}.")

    @property
    def messages(self) -> list[str]:
        if not self.failures:
            return self.problems
        failed = f"{len(self.failures):,} failed and will be tried again, such as"
        return [*self.problems, f"{self.site}: of its pages, {failed} {self.failures[0]}."]

    def warning(
        self, withheld: Sequence[Withheld], answered: int, yielding: int, began: float
    ) -> tuple[str | None, bool]:
        """What `status` is to say of the site, and whether the run since `began` reports it.

        `answered` and `yielding` count all its pages, not only this run's.
        """
        if lost := [page for page in withheld if page.had_content]:
            news = [
                p for p in lost if p.visited >= began and (p.is_start or p.since > began - RECENT)
            ]
            page = (news or lost)[0]
            cause = (
                f"They {_CAUSES[page.cause]}"
                if page.cause
                else (f"They may be walls, error pages, or cut short. {_INSPECT}")
            )
            return (
                f"{self.site} has stopped yielding what it did on {len(lost):,} of its pages, such "
                f"as {page.url}; all that was collected is kept. {cause}."
            ), bool(news)
        causes = [page.cause for page in withheld if page.cause]
        if causes and not yielding and 2 * len(causes) >= answered:
            return (
                f"{self.site} gives no reviews: its pages {_CAUSES[mode(causes)]}. "
                "Save them from a browser, and give them to `lexmine add`."
            ), True
        if self.lacking >= 5 and not self.yielding:
            return self.redesign_warning, True
        return None, False

    @property
    def redesign_warning(self) -> str:
        """It holds until a page yields again."""
        return f"{self.site} has stopped yielding reviews on new pages. {_INSPECT}."


def _clause(reason: object) -> str:
    """A server has a say in these words, so they are kept short, printable and without logins."""
    words = without_logins(str(reason)[:2000])[:400]
    return "".join(c if c.isprintable() else " " for c in words).rstrip(". ")
