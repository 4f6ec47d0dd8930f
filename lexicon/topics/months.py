"""The month of each date, however its source writes dates."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

_YEAR_FIRST = re.compile(r"((?:19|20)\d\d) ?[-/.年] ?(\d\d?)(?!\d)|((?:19|20)\d\d)(\d\d)\d\d(?!\d)")
_YEAR_LAST = re.compile(
    r"(?:(\d\d?)[-/.] ?(?=\d\d?[-/.])|(?=\d\d?\D\d{4}))(\d\d?)[-/.] ?(\d{4}|\d\d)\b"
)
_UNIX_TIME = re.compile(r"(\d{9,10}?)(?:\d{3})?(?:\.\d+)?")
_TIME = re.compile(r"\d\d?:\d\d(?::\d\d)?")


def months(dates: Iterable[str], lang: str) -> dict[str, str | None]:
    """ "YYYY-MM" for each date of one source, or None.

    Whether 03/04/2024 is in March or April is shown by the source's other dates, or else by full
    stops, which only follow a day. If nothing shows it, the date has no month.
    """
    numeric = {date: _YEAR_LAST.match(date) for date in set(dates)}
    twofold = [found for found in numeric.values() if found and found[1]]
    orders = {place for found in twofold for place in (1, 2) if int(found[3 - place]) > 12}
    if not orders and all("." in found[0] for found in twofold):
        orders = {2}
    named: dict[str, str | None] = {}
    found_months = {}
    for date, found in numeric.items():
        if found:
            month = _year_last(found, orders)
        elif found := _YEAR_FIRST.match(date):
            month = _month(*map(int, filter(None, found.groups())))
        elif found := _UNIX_TIME.fullmatch(date):
            month = f"{datetime.fromtimestamp(int(found[1]), UTC):%Y-%m}"
        else:
            day = _TIME.sub("00:00", date[:80])
            month = named[day] if day in named else named.setdefault(day, _in_words(day, lang))
        found_months[date] = month
    return found_months


def _year_last(found: re.Match[str], orders: set[int]) -> str | None:
    """`orders` has the places at which the source is known to write months."""
    year = int(found[3])
    year += 0 if year > 99 else 2000 if year < 70 else 1900
    possible = {int(found[place]) for place in (1, 2) if found[place] and int(found[place]) <= 12}
    if len(possible) > 1:
        possible = {int(found[place]) for place in orders}
    return _month(year, possible.pop()) if len(possible) == 1 else None


def _month(year: int, month: int) -> str | None:
    return f"{year}-{month:02}" if 1 <= month <= 12 else None


def _in_words(date: str, lang: str) -> str | None:
    """ "2 weeks ago" has no month, since it is not known when that was said."""
    if not (re.search(r"\d{4}", date) and re.search(r"[^\W\d]{3}", date)):
        return None
    from dateparser import parse
    from dateparser.data import language_order

    languages = [each for each in dict.fromkeys((lang, "en")) if each in language_order]
    settings = {"PARSERS": ["absolute-time"], "REQUIRE_PARTS": ["month", "year"]}
    found = parse(date, languages=languages, settings=settings)
    return f"{found:%Y-%m}" if found else None
