"""Words joined by "and" agree, and by "but" disagree (Hatzivassiloglou & McKeown 1997)."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from lexmine.miner.vocabulary import Class
from lexmine.scoring import graph
from lexmine.scoring.scene import Scene
from lexmine.scoring.study import Counts, Feature, Study


def count(scene: Scene) -> Counts:
    text = scene.text
    words = scene.hits[(scene.hits.end - scene.hits.start == 1) & (scene.sign > 0)]
    word_at = np.full(len(text.forms) + 1, -1, np.int32)
    word_at[words.start] = words.term
    counts = {}
    for name, index in (("and", text.grammar.conjunctions), ("but", text.grammar.adversatives)):
        joins = index.find(text.forms)
        left = word_at[joins.start - 1 - (text.classes[joins.start - 1] == Class.PUNCTUATION)]
        right = word_at[joins.end + (text.classes[joins.end] == Class.DEGREE)]
        paired = (left >= 0) & (left != right)
        counts[name] = scene.pairs(left[paired], right[paired], scene.size)
    return counts


def weigh(counts: Counts, study: Study) -> Iterator[Feature]:
    agree, disagree = ((counts[name] + counts[name].T).sqrt() for name in ("and", "but"))
    links = sparse.csr_array(agree - disagree / 2)
    yield from graph.features("conjunctions", *graph.spread(links, study.belief))
