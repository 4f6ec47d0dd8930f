"""Words joined by "and" agree, and by "but" disagree (Hatzivassiloglou & McKeown 1997)."""

import numpy as np
from scipy import sparse

from lexmine.core.classes import Class
from lexmine.scoring import graph
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches


def count(matches: Matches) -> Counts:
    text = matches.text
    words = matches.hits[(matches.hits.end - matches.hits.start == 1) & (matches.sign > 0)]
    word_at = np.full(len(text.forms) + 1, -1, np.int32)
    word_at[words.start] = words.term
    counts = {}
    for name, index in (("and", text.grammar.conjunctions), ("but", text.grammar.adversatives)):
        joins = index.find(text.forms)
        left = word_at[joins.start - 1 - (text.classes[joins.start - 1] == Class.PUNCTUATION)]
        right = word_at[joins.end + (text.classes[joins.end] == Class.DEGREE)]
        paired = (left >= 0) & (left != right)
        counts[name] = matches.pairs(left[paired], right[paired], matches.size).counted()
    return counts


def features(counts: Counts, context: FeatureContext) -> Features:
    agree, disagree = ((counts[name] + counts[name].T).sqrt() for name in ("and", "but"))
    links = sparse.csr_array(agree - disagree / 2)
    yield from graph.features("conjunctions", *graph.spread(links, context.predictions))


EVIDENCE = Evidence(
    needs="predictions", gives=graph.gives("conjunctions"), features=features, count=count
)
