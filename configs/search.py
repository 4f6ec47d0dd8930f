"""How search services are asked."""

from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from lexmine.core.errors import ConfigError

Count = Annotated[int, Meta(ge=1)]
Amount = Annotated[float, Meta(ge=0, le=100_000)]


class Search(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[search]` table. docs/crawling.md describes each setting."""

    provider: str | None = None
    topics: tuple[str, ...] = ()
    markers: tuple[str, ...] = ()
    """By default, the pack's."""
    max_queries: Count = 100
    pages: Count = 3
    refresh_days: Amount = 30
    queue: bool = False

    counts: str | None = None
    count_markers: Count = 8
    """Hits are counted for the first so many of the pack's markers."""
    count_queries: Count = 500
    index: str = "v4_dclm-baseline_llama"
    """infini-gram's corpus."""

    urls: dict[str, str] = {}
    """By provider, so that one's key is never sent to an address that was meant for another."""
    delay: Amount | None = None

    def __post_init__(self) -> None:
        for provider, url in self.urls.items():
            if not is_plain_url(url):
                raise ConfigError(
                    f"The URL for {provider} must be like https://host/path, with no password or "
                    "query: the job is stored in the database."
                )


def is_plain_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        named = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return named and "@" not in parts.netloc and not parts.query
