"""Patterns that confident terms fill mark further terms (Riloff & Wiebe 2003).

A pattern is the two tokens before a term, the two after it, or one on each side. It is worth the
mean of the other words that fill it, and a term the mean of its patterns.
"""

import numpy as np

from lexmine.core.arrays import Floats
from lexmine.scoring import graph
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches

SLOTS = 1_048_573
"""Patterns are hashed into this many."""


def count(matches: Matches) -> Counts:
    hits, ranks = matches.some.hits, matches.context_ranks
    places = (hits.start - 2, hits.start - 1, hits.end, hits.end + 1)
    around = np.stack([ranks.take(place, mode="wrap") for place in places]).astype(np.int64)
    slots = (around[:-1] * 1_000_003 + around[1:] * 3 + np.arange(3)[:, None]) % SLOTS
    slots[np.minimum(around[:-1], around[1:]) < 0] = -1
    return {"fills": matches.pairs(np.tile(hits.term, 3), slots.ravel(), SLOTS)}


def features(counts: Counts, context: FeatureContext) -> Features:
    fills, word = counts["fills"].counted(), ~context.terms.is_phrase
    fills.data[:] = 1
    fillers = fills.T @ word.astype(np.float32)
    worth = (1 / (fillers + 2)).astype(np.float32)
    itself = fills @ worth * word
    others = fills @ (worth * fillers) - itself

    def mean(values: Floats) -> Floats:
        total = fills @ (worth * (fills.T @ (values * word).astype(np.float32)))
        result: Floats = (total - itself * values) / (others + 3)
        return result

    subjective, polarity = context.predictions["subjectivity"], context.predictions["polarity"]
    centred = subjective - subjective[word].mean()
    yield from graph.features("patterns", mean(centred), mean(subjective * polarity))


EVIDENCE = Evidence(
    needs="predictions", gives=graph.gives("patterns"), features=features, count=count
)
