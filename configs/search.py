"""How search services are asked."""

from msgspec import Struct


class Search(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[search]` table."""
