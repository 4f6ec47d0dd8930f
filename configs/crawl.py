"""How sites are crawled."""

from msgspec import Struct


class Crawl(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[crawl]` table."""
