"""Scoring texts, and measuring the lexicon."""

from lexmine.workspace import Workspace


class Applying(Workspace):
    """Scoring texts, and measuring the lexicon."""
