"""From a file's cells of ratings and labels to marks on their column's scale."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.crawler.files import ratings
from lexmine.crawler.files.fields import Note
from lexmine.crawler.files.ratings import Rating
from lexmine.crawler.files.scales import Column, DoubtError, Earlier, RatingScale, scale_of

SAMPLE = 200
"""Cells of a column in which words for its points are sought."""

Rated = tuple[float | None, RatingScale]
UNRATED: Rated = None, RatingScale(0, 0)


class RatingReader:
    """`cells` reads a column from the start, and gives each cell with its record's own scale."""

    def __init__(
        self,
        path: Path,
        columns: Columns,
        earlier: Earlier | None,
        cells: Callable[[str], Iterator[tuple[str, str]]],
        note: Note,
    ) -> None:
        self._path, self._columns, self._earlier = path, columns, earlier
        self._cells, self._note = cells, note
        self._thumbs = {label.casefold(): ratings.UP for label in columns.high}
        self._thumbs |= {label.casefold(): ratings.DOWN for label in columns.low}
        self._scale = cache(self._scale_of)
        self.read = lru_cache(maxsize=4096, typed=True)(self._first_rating)
        self._tally = cache(self._count)
        self.guessed = False
        """Whether neither the options nor the file state the scale of its ratings."""

    def _first_rating(
        self, names: tuple[str, str], rating: object, label: object, best: object, worst: object
    ) -> tuple[float | None, RatingScale, str]:
        """The rating or else the label, its scale, and a remark on any cell outside its scale."""
        stray = ""
        for name, cell, main in ((names[0], rating, True), (names[1], label, not names[0])):
            if cell is None:
                continue
            ends = (str(best or ""), str(worst or "")) if main else ("", "")
            value, scale = self._rating_in(name, str(cell), main, *ends)
            if value is not None and scale.holds(value):
                return value, scale, stray
            if value is not None:
                span = f"{min(scale):g} to {max(scale):g}"
                stray = f"'{cell}' is outside its scale of {span}, so it is unrated"
        return *UNRATED, stray

    def _rating_in(self, name: str, cell: str, main: bool, best: str, worst: str) -> Rated:
        """Options and a record's own ends are those of the `main` column, not of a label beside."""
        try:
            rating = self._parsed(cell)
            ends = [ratings.parse(end) for end in (best, worst)]
        except ValueError as error:
            raise ValueError(
                f"'{str(error)[:40]}' in the column '{name}' is no rating or label, so the row "
                "is left out"
            ) from None
        if rating is None:
            return UNRATED
        if rating.best is not None:
            return rating.value, RatingScale(0, rating.best)
        given = (self._columns.scale, self._columns.worst) if main else (None, None)
        stated = [
            option if isinstance(option, int | float) else end and end.value
            for option, end in zip(given, ends, strict=True)
        ]
        return rating.value, self._scale(name, main, *stated)

    def _parsed(self, cell: str) -> Rating | None:
        try:
            return self._thumbs.get(cell.casefold()) or ratings.parse(cell)
        except ValueError:
            if self._columns.high and self._columns.low:
                return None
            raise

    def _scale_of(
        self, name: str, main: bool, best: float | None, worst: float | None
    ) -> RatingScale:
        column = Column(name, self._tally(name, SAMPLE), partial(self._tally, name, None))
        try:
            scale, how = scale_of(column, best, worst, self._earlier if main else None)
        except DoubtError as doubt:
            raise InputError(f"{self._path}: the column '{name}' {doubt}") from None
        self.guessed |= main and how != "stated"
        if how == "earlier" or scale.worst > scale.best:
            why = ", as earlier ratings from this source were" * (how == "earlier")
            self._note(f"'{name}' was read with {scale.best:g} as its best mark{why}.")
        return scale

    def _count(self, name: str, most: int | None) -> Counter[Rating]:
        """The ratings among a column's first cells, or all. A record's own scale comes with it."""
        found = Counter[Rating]()
        for (cell, best), count in Counter(islice(self._cells(name), most)).items():
            try:
                rating, top = self._parsed(cell), ratings.parse(best)
            except ValueError:  # named, with its place, when its turn comes
                continue
            if rating:
                found[replace(rating, best=top.value) if top else rating] += count
        return found
