"""Terms that share their contexts share their kind (Velikovich et al. 2010; Hamilton et al. 2016).

A term is a vector of positive PMIs with the words before, after and around it. Labels spread to
terms with like vectors through a least-squares SVM, which needs no SVD and no list of neighbours.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from lexmine.miner.vocabulary import Class
from lexmine.scoring import views
from lexmine.scoring.features import Counts, Feature, FeatureContext
from lexmine.scoring.matches import CONTEXTS, Matches

WINDOW = 4


def count(matches: Matches) -> Counts:
    hits, text, ranks = matches.some.hits, matches.text, matches.context
    before, after = (ranks.take(place, mode="wrap") for place in (hits.start - 1, hits.end))
    steps = np.arange(WINDOW, dtype=np.int32)[:, None]
    places = np.vstack([hits.start - 1 - steps, hits.end + steps]).clip(0, len(ranks) - 1)
    content = np.where(text.classes == Class.WORD, ranks, -1)[places]
    content[text.passage[places] != matches.some.passage] = -1
    return {
        "before": matches.pairs(hits.term, before, CONTEXTS),
        "after": matches.pairs(hits.term, after, CONTEXTS),
        "around": matches.pairs(np.tile(hits.term, 2 * WINDOW), content.ravel(), CONTEXTS),
    }


def weigh(counts: Counts, context: FeatureContext) -> Iterator[Feature]:
    classes, before, after = context.contexts.classes, counts["before"], counts["after"]
    seen = after.sum(axis=1) + 3
    ends = (after @ (classes <= Class.PUNCTUATION).astype(np.float32) + 1) / seen
    yield Feature("ends_clause", "entry", np.log(ends))
    yield Feature("before_word", "entry", after @ (classes == Class.WORD).astype(np.float32) / seen)
    bound = (classes > Class.PUNCTUATION) & (classes != Class.DETERMINER)
    for name, side in (("bound_before", before), ("bound_after", after)):
        yield Feature(name, "entry", side.multiply(bound).max(axis=1).toarray().ravel() / seen)
    content = np.flatnonzero(classes == Class.WORD)
    places = content, context.contexts.stems[content]
    by_stem = sparse.csr_array((np.ones(len(content), np.float32), places), (CONTEXTS,) * 2)
    same = [(side @ by_stem).max(axis=1).toarray().ravel() for side in (before, after)]
    yield Feature("attached", "entry", np.maximum(*same) / (seen - 2))

    beside = views.unit_rows(_positive_pmi(sparse.hstack([before, after], format="csr")))
    around = views.unit_rows(_positive_pmi(counts["around"]))
    rows = views.unit_rows(sparse.hstack([1.3 * beside, around], format="csr"))
    del beside, around
    yield from views.taught("neighbours", rows, context)


def _positive_pmi(counts: sparse.csr_array) -> sparse.csr_array:
    """With the contexts' frequencies flattened, as in Levy, Goldberg & Dagan 2015."""
    contexts = counts.sum(axis=0) ** 0.75
    expected = counts.sum(axis=1).repeat(np.diff(counts.indptr)) * contexts[counts.indices]
    counts.data = np.log(counts.data * contexts.sum() / expected).clip(min=0).astype(np.float32)
    counts.eliminate_zeros()
    return counts
