"""Discover opinion lexicons in reviews. The public names load on first use, to start quickly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexmine.core.errors import LexmineError
    from lexmine.core.records import Entry
    from lexmine.lexicon.lexicon import Lexicon
    from lexmine.project import Project

_HOMES = {
    "Entry": "lexmine.core.records",
    "Lexicon": "lexmine.lexicon.lexicon",
    "LexmineError": "lexmine.core.errors",
    "Project": "lexmine.project",
}
__all__ = ["Entry", "Lexicon", "LexmineError", "Project"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexmine' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
