"""Lexicons in and out."""

from lexmine.workspace import Workspace


class Exchanging(Workspace):
    """Lexicons in and out."""
