"""Spending a run's queries on snippets, and storing each page of results as it comes."""

from functools import partial
from itertools import islice

from lexmine.configs.pack import Pack
from lexmine.configs.search import Search
from lexmine.core.errors import SourceError
from lexmine.core.progress import progress
from lexmine.core.records import Document
from lexmine.core.tokens import Forms
from lexmine.core.urls import canonical
from lexmine.crawler.search.circuit_breaker import CircuitBreaker
from lexmine.crawler.search.plan import crossed, wanted
from lexmine.crawler.search.service import Finder, ResultPage
from lexmine.db import documents, frontier, queries
from lexmine.db.connection import Database, transaction
from lexmine.db.runs import Run


def collect(db: Database, finder: Finder, settings: Search, pack: Pack, run: Run) -> None:
    markers = crossed(settings.markers or pack.markers, settings.topics)
    record = partial(queries.record, db, finder.name, finder.url)
    plan = wanted(list(markers), partial(queries.history, db, finder.name, finder.url), settings)
    breaker = CircuitBreaker(run)

    def store(page: ResultPage, marker: Forms) -> None:
        urls = []
        for result in page.results:
            text = " ".join(result.snippet.replace("\0", " ").split())
            if not (url := canonical(result.url)):
                continue
            if not finder.gives_snippets:
                urls.append(url)
            elif _holds(pack.tokeniser.forms(text), marker):
                # The fragment keeps the link good, and the source apart from the crawled page.
                source = documents.source_id(db, f"{url}#{finder.name}", finder.name)
                new = documents.hold(db, source, [Document(text, kind="snippet")]).new
                run.counts.update({"snippets": 1, "new snippets": new})
                urls += [url] * settings.queue
        run.counts.update(
            {"results": len(page.results), "queued pages": frontier.enqueue(db, urls)}
        )

    with progress(f"Searching {finder.name}", unit="queries") as advance:
        for query, number in islice(plan, settings.max_queries):
            with breaker.query():
                marker = pack.tokeniser.forms(markers[query])
                record(query, number, None, False)  # so a query that always fails waits its turn
                page = finder.find(query, number)
                if page.trouble and not page.results and number == 0:
                    raise SourceError(f"{finder.name} gave no results: {page.trouble}.")
                with transaction(db):
                    store(page, marker)
                    if not page.trouble:
                        record(query, number, len(page.results), page.more)
                run.counts["queries"] += 1
            advance(1)


def _holds(forms: Forms, marker: Forms) -> bool:
    """As whole words: services pass quotes on at best, and "every" does not hold "very"."""
    return any(forms[at : at + len(marker)] == marker for at in range(len(forms)))
