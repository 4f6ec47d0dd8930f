"""Polarity runs on from clause to clause until an adversative turns it (Kanayama & Nasukawa 2006).

A term is compared with the known opinion terms of its own clause and the two beside it.
"""

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import running
from lexmine.core.classes import Class
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches
from lexmine.scoring.pmi import contrast, pmi


def count(matches: Matches) -> Counts:
    text, some, hits = matches.text, matches.some, matches.some.hits
    breaks = text.classes <= Class.PUNCTUATION
    clause = running(breaks)[hits.start]
    starts = np.concatenate([[0, 0], np.flatnonzero(breaks) + 1, [len(breaks)]]).astype(np.int32)
    turns = np.zeros(len(breaks), np.int8)
    turns[text.grammar.adversatives.find(text.forms).start] = 1
    turned = 1 - 2 * np.bitwise_xor.accumulate(turns)
    known = matches.token_values(matches.table.polarity) * turned
    sides = some.sides(known, starts[clause], starts[clause + 3], turned[hits.start])
    return {"sides": sides, "terms": some.tally(), "negated": some.tally(some.sign < 0)}


def features(counts: Counts, context: FeatureContext) -> Features:
    yield "coherence", contrast(counts["sides"], MODEL.smoothing.coherence)
    share = counts["terms"] / max(counts["terms"].sum(), 1)
    for name, seen in (("opinions_nearby", counts["sides"].sum(0)), ("negated", counts["negated"])):
        yield name, pmi(seen, share * seen.sum(), MODEL.smoothing.rates)


EVIDENCE = Evidence(
    needs="counts",
    gives={"coherence": "lean", "opinions_nearby": "subjectivity", "negated": "subjectivity"},
    features=features,
    count=count,
)
