"""Adding files of reviews."""

from lexmine.workspace import Workspace


class Adding(Workspace):
    """Adding files of reviews."""
