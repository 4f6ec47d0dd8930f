"""Spending a run's queries on the hit counts behind marker PMI (Vernier et al. 2010)."""

from lexmine.configs.pack import Pack
from lexmine.configs.search import Search
from lexmine.core.errors import SourceError
from lexmine.core.progress import progress
from lexmine.core.tokens import is_word
from lexmine.crawler.search.circuit_breaker import CircuitBreaker
from lexmine.crawler.search.service import HitCounter, plain
from lexmine.db import hits
from lexmine.db.connection import Database
from lexmine.db.runs import Run


def collect(db: Database, counter: HitCounter, settings: Search, pack: Pack, run: Run) -> None:
    """Count each marker, then each term alone and after each marker, least certain term first."""
    markers = list(filter(_countable, pack.markers[: settings.count_markers]))
    known = hits.asked(db, counter.name, counter.corpus)
    breaker, spent = CircuitBreaker(run), 0
    gap = " " if pack.spaced else ""
    with progress(f"Counting hits at {counter.name}", unit="queries") as advance:
        for term in filter(_countable, hits.least_certain(db)):
            if markers and all(known.get(marker, 0) is None for marker in markers):
                raise SourceError(
                    f"{counter.name} only estimates the markers' hits, which gives no PMI. "
                    "Name another provider as `search.counts`."
                )
            for words in [*((m,) for m in markers), (term,), *((m, term) for m in markers)]:
                if (query := " ".join(words)) in known or any(
                    known.get(part, 0) is None for part in words
                ):
                    continue  # PMI needs the exact counts of both parts
                if any(known.get(part) == 0 for part in words):
                    known[query] = 0  # a pair is no commoner than its parts
                elif spent == settings.count_queries:
                    return
                else:
                    spent += 1
                    advance(1)
                    with breaker.query():
                        known[query] = counter.count(gap.join(words))
                        run.counts["hit counts"] += 1
                if query not in known:
                    break
                hits.put(db, counter.name, counter.corpus, query, known[query])


def _countable(term: str) -> bool:
    """Services drop punctuation or obey it, and would then count something else."""
    return is_word(term) and plain(term) == term
