"""How sites are crawled. docs/crawling.md describes each setting."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from lexmine.core.errors import ConfigError


class Crawl(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[crawl]` table. The budgets hold for one run."""

    max_pages: Annotated[int, Meta(ge=1)] = 10_000
    max_minutes: Annotated[float, Meta(gt=0)] = 240.0
    delay: Annotated[float, Meta(ge=0, le=300)] = 1.0
    timeout: Annotated[float, Meta(gt=0, le=600)] = 30.0
    revisit_days: Annotated[float, Meta(ge=0, le=3650)] = 7.0
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    keep_pages: bool = True

    def __post_init__(self) -> None:
        for pattern in self.include + self.exclude:
            try:
                re.compile(pattern)
            except re.error as error:
                raise ConfigError(
                    f"The [crawl] pattern '{pattern}' is not a regular expression: {error}. "
                    "Write the part that a URL should hold, such as '/reviews/'."
                ) from error

    def wants(self, url: str) -> bool:
        """Whether the patterns let a page be fetched."""
        included = not self.include or any(re.search(pattern, url) for pattern in self.include)
        return included and not self.excludes(url)

    def excludes(self, url: str) -> bool:
        return any(re.search(pattern, url) for pattern in self.exclude)
