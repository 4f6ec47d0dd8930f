"""The scale that files of one source share: a file from day to day, a series, or a folder."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import PurePath

from lexmine.core.progress import log
from lexmine.crawler.files.scales import Earlier, RatingScale
from lexmine.db import sources
from lexmine.db.connection import Database
from lexmine.db.sources import FileScale

Group = dict[str, FileScale]
"""Files' scales by location."""


class SharedScales:
    """A series is the files of a folder whose names differ only in their digits."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def earlier(self, location: str, origin: str) -> Earlier | None:
        """The scale of this file, or else of the largest in its series, or else in its folder."""
        series, folder = self._groups[_series(location)], self._groups[origin]
        kin = [series[location]] if location in series else series.values()
        kin = kin or [each for each in folder.values() if each.guessed]
        if (found := max(kin, key=lambda each: each.ratings, default=None)) is None:
            return None
        return Earlier(RatingScale(found.worst, found.best), found.ratings, bool(series))

    def learn(self, location: str, origin: str) -> None:
        """Note a file's scale, and correct what was guessed from too few ratings before it."""
        series, folder = self._groups[_series(location)], self._groups[origin]
        if (new := sources.scale(self._db, location)) is None:
            return
        for name, old in (folder | series).items() if new.guessed else ():
            if old.guessed and old.best < new.best:
                known = Earlier(RatingScale(new.worst, new.best), new.ratings, name in series)
                if known.overrules(RatingScale(old.worst, old.best), old.ratings):
                    sources.rescale(self._db, old, new.worst, new.best)
                    log.info("%s: now read out of %g, as %s is.", name, new.best, location)
                    self._note(self._groups, name, origin)
        self._note(self._groups, location, origin)

    @cached_property
    def _groups(self) -> dict[str, Group]:
        groups: dict[str, Group] = defaultdict(dict)
        for location, origin in sources.files(self._db):
            self._note(groups, location, origin)
        return groups

    def _note(self, groups: dict[str, Group], location: str, origin: str) -> None:
        if found := sources.scale(self._db, location):
            groups[_series(location)][location] = groups[origin][location] = found


def _series(location: str) -> str:
    path = PurePath(location)
    return str(path.with_name(re.sub(r"\d+", "#", path.name)))
