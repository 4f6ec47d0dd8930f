"""The public API: one project, and every stage as a method."""

from lexmine.adding import Adding
from lexmine.applying import Applying
from lexmine.building import Building
from lexmine.crawling import Crawling
from lexmine.exchanging import Exchanging
from lexmine.reporting import Reporting
from lexmine.reviewing import Reviewing
from lexmine.searching import Searching


class Project(Adding, Crawling, Searching, Building, Exchanging, Reviewing, Applying, Reporting):
    """A lexmine project. See `Workspace` for the arguments."""
