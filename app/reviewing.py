"""People's verdicts."""

from lexmine.workspace import Workspace


class Reviewing(Workspace):
    """People's verdicts."""
