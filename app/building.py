"""Mining and scoring."""

from lexmine.workspace import Workspace


class Building(Workspace):
    """Mining and scoring."""
