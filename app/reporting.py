"""What the project holds."""

from lexmine.workspace import Workspace


class Reporting(Workspace):
    """What the project holds."""
