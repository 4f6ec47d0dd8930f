"""How a site has fared in this run, and what to tell the user of it."""

from dataclasses import dataclass, field

MAX_FAILURES = 3
"""Pages in a row that fail on every try, after which a site is left alone."""
MAX_DENIALS = 10
"""Pages in a row that are denied, after which we take it that the site blocks us."""
DENIED = (401, 403, 451)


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
    """Pages without, that had some before or look like those that had."""
    lapsed: int = 0
    """Those of them that had some before."""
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

    @property
    def warning(self) -> str | None:
        if self.yielding or not (self.lapsed or self.lacking >= 5):
            return None
        return (
            f"{self.site} has stopped yielding reviews, perhaps after a redesign; its earlier ones "
            "are kept. `lexmine inspect URL` shows what is read, and [[selectors]] can mend it."
        )


def _clause(reason: object) -> str:
    """A server has a say in these words, so they are kept short and printable."""
    return "".join(c if c.isprintable() else " " for c in str(reason)[:400]).rstrip(". ")
