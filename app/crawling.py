"""Crawling sites and reading archives."""

from lexmine.workspace import Workspace


class Crawling(Workspace):
    """Crawling sites and reading archives."""
