"""Collecting search snippets."""

from lexmine.workspace import Workspace


class Searching(Workspace):
    """Collecting search snippets."""
