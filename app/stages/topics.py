"""Counting topics, and keeping the counts up to date."""

from collections import defaultdict
from itertools import chain
from typing import TYPE_CHECKING

from lexmine.core.errors import DatabaseError
from lexmine.core.workers import without_collector
from lexmine.db import lexicon, topics
from lexmine.db.connection import transaction
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.lexicon.topics.counting import Counts
    from lexmine.miner.corpus import Corpus


def count(ws: Workspace, corpus: "Corpus | None" = None) -> None:
    """Count with the lexicon as it stands, unless that is done. `corpus` saves reading it again."""
    if not topics.are_due(ws.db):
        return
    if topics.is_read_only(ws.db):
        raise DatabaseError(f"{ws.path} or its folder is read-only. Use a writable copy.")
    with ws.recorded("topics", query=True), ws.running("topics"):
        if topics.are_due(ws.db):  # the lock's last holder may have counted or cleared them
            _count(ws, corpus)


def recount(ws: Workspace, corpus: "Corpus | None" = None) -> None:
    """The same, but only in a project whose topics have been asked for."""
    if topics.are_wanted(ws.db):
        count(ws, corpus)


@without_collector()
def _count(ws: Workspace, corpus: "Corpus | None") -> None:
    inputs = topics.inputs(ws.db)  # first, since a verdict may be given at any moment
    counts, groups = _read(ws, corpus), _groups(ws)
    opinions = counts.opinion_rows(groups["month"])
    totals = list(chain.from_iterable(map(counts.count_rows, groups, groups.values())))
    state = (inputs, *map(len, groups.values()))
    with transaction(ws.db):
        topics.publish(ws.db, counts.form_rows(), totals, opinions, state)


def _groups(ws: Workspace) -> dict[str, dict[int, str]]:
    """For each grouping, the group of each document that has one."""
    from lexmine.lexicon.topics.months import months

    documents = topics.products_and_dates(ws.db)
    dates = defaultdict[str, list[str]](list)
    for _, _, date, origin in documents:
        dates[origin] += [date] if date else []
    month_of = {origin: months(each, ws.pack.lang) for origin, each in dates.items()}
    return {
        "": {number: "" for number, *_ in documents},
        "product": {number: product for number, product, *_ in documents if product},
        "month": {
            n: month for n, _, date, o in documents if (month := month_of[o].get(date or ""))
        },
    }


def _read(ws: Workspace, corpus: "Corpus | None") -> "Counts":
    from lexmine.lexicon.lexicon import Lexicon
    from lexmine.lexicon.topics.candidates import candidates
    from lexmine.lexicon.topics.counting import Counts
    from lexmine.lexicon.topics.reading import read
    from lexmine.miner.corpus import Corpus

    corpus = corpus or Corpus(ws.db, ws.pack)
    possible = candidates(topics.scored_terms(ws.db), ws.pack)
    scorer = Lexicon(lexicon.entries(ws.db), lang=ws.pack, usage=topics.usage(ws.db))
    with ws.workers() as workers:
        return Counts(read(corpus, scorer, possible, workers), possible)
