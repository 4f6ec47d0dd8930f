"""Counting topics: the last step of `score`."""

from collections import defaultdict
from itertools import chain, islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from lexmine.core.progress import log
from lexmine.core.workers import without_collector
from lexmine.db import lexicon, settings, topics
from lexmine.db.connection import transaction
from lexmine.db.topics import Usage
from lexmine.stages.mine import digest
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.lexicon.topics.counting import Counts

PAIR_SHARDS = 4
"""Pairs are learned from so many million tokens at most."""


@without_collector()
def update_topics(ws: Workspace) -> None:
    """Count, unless the scores, products and dates are those of last time."""
    documents = topics.products_and_dates(ws.db)
    state = digest(settings.get(ws.db, "scored"), documents)
    if settings.get(ws.db, "topics") == state:
        return
    from lexmine.lexicon.topics.months import months

    log.info("Counting topics")
    dates = defaultdict[str, list[str]](list)
    for _, _, date, origin in documents:
        dates[origin] += [date] if date else []
    month_of = {origin: months(each, ws.pack.lang) for origin, each in dates.items()}
    groups = {
        "": {number: "" for number, *_ in documents},
        "product": {number: product for number, product, *_ in documents if product},
        "month": {
            n: month for n, _, date, o in documents if (month := month_of[o].get(date or ""))
        },
    }
    counts, usage = _count(ws)
    opinions = counts.opinion_rows(groups["month"])
    totals = list(chain.from_iterable(map(counts.count_rows, groups, groups.values())))
    with transaction(ws.db):
        topics.publish(ws.db, counts.form_rows(opinions), totals, opinions, usage)
        settings.put(ws.db, "topics", state)
        settings.put(ws.db, "grouped", {by: len(names) for by, names in groups.items()})


def _count(ws: Workspace) -> tuple["Counts", Usage]:
    from lexmine.lexicon.lexicon import Lexicon
    from lexmine.lexicon.tags import Tags
    from lexmine.lexicon.topics import pairs
    from lexmine.lexicon.topics.candidates import candidates, corpus_tags
    from lexmine.lexicon.topics.counting import Counts
    from lexmine.lexicon.topics.reading import ReadShard, ShardReader
    from lexmine.miner.corpus import Corpus

    entries, terms = list(lexicon.entries(ws.db)), topics.scored_terms(ws.db)
    corpus, tags = Corpus(ws.db, ws.pack), corpus_tags(terms)
    possible = candidates(terms, ws.pack, Tags(ws.pack, tags, {}))

    usage = Usage(tags, possible.compounds)
    reader = ShardReader(Lexicon(entries, lang=ws.pack, usage=usage), corpus.vocabulary, possible)
    shards = (ReadShard(shard, reader) for shard in corpus.whole())
    sample = list(islice(shards, PAIR_SHARDS))
    usage = replace(usage, pairs=pairs.learn(sample, reader))
    reader.lexicon.use_pairs(usage.pairs)
    counts = Counts(chain(sample, shards), reader)
    inflections = Lexicon(entries, lang=ws.pack, usage=usage).variants.inflections()
    return counts, replace(usage, inflections=inflections)
