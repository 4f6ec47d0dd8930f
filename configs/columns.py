"""Which columns of a file hold what."""

from msgspec import Struct


class Columns(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[columns]` table."""
