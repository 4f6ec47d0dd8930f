"""The scale of a column of ratings: from the options, its header, its words and its numbers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lexmine.configs.columns import usual
from lexmine.crawler.files.fields import MAX_NAME, folded, folded_all, last_part
from lexmine.crawler.files.ratings import Rating, side

TOPS = (5, 10, 20, 100)
NEAR = 0.8
"""A scale is implied when the top rating is above this share of it."""
ENOUGH = 50
"""Fewer ratings than this may by chance lack the upper half of their scale."""


class RatingScale(NamedTuple):
    worst: float
    best: float

    def holds(self, rating: float) -> bool:
        return min(self) <= rating <= max(self) and self.worst != self.best


class DoubtError(Exception):
    """Only the user can say what the scale is. The message completes "the column 'x'"."""


@dataclass(frozen=True, slots=True)
class Earlier:
    """The scale of so many ratings from the same file, the same series of files or its folder."""

    scale: RatingScale
    ratings: int
    same_series: bool

    def overrules(self, implied: RatingScale | None, ratings: int) -> bool:
        """Whether so many ratings, which imply that scale or none, are rather on this one."""
        if implied and (ratings >= ENOUGH or not 1 <= max(self.scale) / implied.best <= 2):
            return False
        return self.same_series or (ratings < ENOUGH / 2 and 2 * ratings <= self.ratings)


@dataclass(frozen=True, slots=True)
class Column:
    """`sample` holds its first ratings. `tally` counts them all, by reading the file again."""

    name: str
    sample: Iterable[Rating]
    tally: Callable[[], Counter[Rating]]


def scale_of(
    column: Column, best: float | None, worst: float | None, earlier: Earlier | None
) -> tuple[RatingScale, str]:
    """The scale, and whether it is "stated", "implied" or "earlier". Given ends come first."""
    if worst is not None and worst > (best or 1):
        return RatingScale(worst, best or 1), "stated"
    low, top, points = _in_header(column.name)
    if top and not best and _lacks_upper_half(column, top):
        raise DoubtError(f"has {top:g} in its name, but only far lower ratings. Give --scale.")
    low, top, how = low if worst is None else worst, best or top, "stated"
    if top is None:
        scale, how = _of_numbers(column, earlier)
        if scale.worst > scale.best:
            return scale, how
        low, top = scale.worst if low is None else low, scale.best
    if low is None:
        low = top == 2 and all(rating.value for rating in column.tally())
    worded = {(each.value, each.words) for each in column.sample if each.words}
    direction = sum((value - (low + top) / 2) * side(words) for value, words in worded | points)
    if direction < 0 and worst is None:
        return RatingScale(top, low or min(1, *(each.value for each in column.tally()))), how
    is_grade = (low, top) == (1, 6) or last_part(column.name) in folded_all(usual().grades)
    if (is_grade or worded or points) and not direction and best is None and worst is None:
        raise DoubtError(
            f"does not say which end of its scale is best. Give --scale {top:g} if {top:g} is, "
            f"or --scale 1 --worst {top:g} if 1 is."
        )
    return RatingScale(float(low), top), how


def _lacks_upper_half(column: Column, top: float) -> bool:
    """Whether the numbers belie a name such as "Rating (weeks 1-10)"."""
    if any(2 * each.value > top for each in column.sample):
        return False
    ratings = column.tally()
    return ratings.total() >= ENOUGH and all(2 * each.value <= top for each in ratings)


def _in_header(name: str) -> tuple[float | None, float | None, set[tuple[float, str]]]:
    """The lowest and highest mark that a name states, and the points that it explains.

    "Rating (1-7)" and "Note /20" state them, "Rating (1 = best)" explains one, and "Rating (2024)"
    and "Rating (last 30 days)" do neither.
    """
    words, text = usual(), unicodedata.normalize("NFKC", name[:MAX_NAME]).casefold()
    units = "|".join((*words.stars, *words.points))
    end = rf"\s*(?:{units})?(?:満点)?\s*(?:$|[)\],;:(?])"
    pairs = re.findall(
        r"(?<![\w.])(-?\d{1,3}) ?(?:[=:]|is\b|being\b) ?([^\W\d][^\d,;/()\[\]]*)", text
    )
    joiner = "|".join(("[-–~〜_]", r"\.\.", *words.range))
    points = {(float(n), re.sub(rf"\s(?:{joiner})\s*$", "", said)) for n, said in pairs}
    if found := re.search(rf"(?<![\d.])([01]|-\d) ?(?:{joiner}) ?\+?(\d\d?|100){end}", text):
        return float(found[1]), float(found[2]), points
    if len(ends := sorted(value for value, _ in points)) > 1 and ends[0] <= 1:
        return ends[0], ends[-1], points
    out_of = "|".join(rf"\b{word}" for word in words.out_of)
    found = re.search(rf"(?:/|{out_of}) ?([1-9]\d?|100){end}", text)
    found = found or re.search(rf"[(\[](?:max\.? ?)?([3-9]|10|20|100){end}", text)
    return None, float(found[1]) if found else None, points


def _of_numbers(column: Column, earlier: Earlier | None) -> tuple[RatingScale, str]:
    ratings = column.tally()
    bare = Counter[float]()
    for rating, count in ratings.items():
        bare[rating.value] += count * (rating.best is None)
    bulk = _bulk(bare := +bare)
    starred = any(folded(word) in folded(column.name) for word in usual().stars)
    implied = _implied(bulk, starred or any(rating.stars for rating in ratings))
    if implied and bare.total() >= ENOUGH:
        return implied, "implied"
    if stated := {rating.best for rating in ratings if rating.best} - {1}:
        if len(stated) == 1:
            return RatingScale(0, stated.pop()), "stated"
    elif (
        earlier and earlier.overrules(implied, bare.total()) and all(map(earlier.scale.holds, bulk))
    ):
        return earlier.scale, "implied" if earlier.scale == implied else "earlier"
    elif implied:
        return implied, "implied"
    raise DoubtError(
        f"runs from {min(bare):g} to {max(bare):g}, which leaves its scale in doubt. Give the best "
        "rating with --scale (and the worst with --worst), or name labels with --high and --low."
    )


def _bulk(counts: Counter[float]) -> list[float]:
    """The distinct ratings in order, without strays such as a 99 or a -1 for "no answer".

    Strays are under a quarter of all and lie far from the rest, or are one in a hundred and lie
    just past the top of a usual scale.
    """
    values, total = sorted(counts), counts.total()
    if 4 * sum(counts[value] for value in values if value < 0) < total and values[-1] > 2:
        values = [value for value in values if value >= 0]
    above = sum(counts[value] for value in values)
    for place, value in enumerate(values[:-1]):
        above -= counts[value]
        apart = values[place + 1] >= 2 * value > 0 and values[place + 1] > 5 and 4 * above < total
        rare = 100 * above <= total and (value in TOPS or values[: place + 1] == [0, 1])
        if apart or rare:
            return values[: place + 1]
    return values


def _implied(values: list[float], starred: bool) -> RatingScale | None:
    if values[0] < 0:
        return RatingScale(-1, 1) if set(values) <= {-1, 0, 1} else None
    if starred and values[-1] <= 5:
        return RatingScale(0, 5)
    if values == [0, 1]:
        return RatingScale(0, 1)
    return next((RatingScale(0, top) for top in TOPS if NEAR * top < values[-1] <= top), None)
