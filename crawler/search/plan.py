"""Which queries to ask, and in what order."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from lexmine.configs.search import Search
from lexmine.crawler.search.service import plain
from lexmine.db.queries import Asked

History = Mapping[tuple[str, int], Asked]


def crossed(markers: Sequence[str], topics: Sequence[str]) -> dict[str, str]:
    """Each query and its marker, so ordered that the first few cover every marker and topic."""
    markers = [marker for marker in markers if plain(marker)]
    topics = topics or [""]
    return {
        f'"{plain(marker)}" {plain(topics[(place + shift) % len(topics)])}'.strip(): marker
        for shift in range(len(topics))
        for place, marker in enumerate(markers)
    }


def wanted(
    queries: Sequence[str], history: Callable[[], History], settings: Search
) -> Iterator[tuple[str, int]]:
    """Queries and pages: those never asked, first pages first, then the due, oldest first.

    The history is read again for each page, since this run's answers say where more follows.
    """
    before = history()
    reachable: list[tuple[str, int]] = []
    for page in range(settings.pages):
        if not queries:
            break
        reachable += [(query, page) for query in queries]
        yield from ((query, page) for query in queries if (query, page) not in before)
        now = history()
        queries = [query for query in queries if now[query, page].more]
    due = [
        key
        for key in reachable
        if (asked := before.get(key))
        and (not asked.answered or asked.days_ago >= settings.refresh_days)
    ]
    yield from sorted(due, key=lambda key: -before[key].days_ago)
