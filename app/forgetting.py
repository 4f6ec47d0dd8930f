from lexmine.workspace import Workspace


class Forgetting(Workspace):
    """Removing sources."""
