"""Terms that share their contexts share their kind (Velikovich et al. 2010; Hamilton et al. 2016).

A term is a vector of positive PMIs with the words before, after and around it. Labels spread to
terms with like vectors through a least-squares SVM, which needs no SVD and no list of neighbours.
A fragment has few different neighbours, which the entropy on each side shows.
"""

import numpy as np
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.classes import Class
from lexmine.scoring import supervised
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches


def count(matches: Matches) -> Counts:
    hits, text, ranks = matches.some.hits, matches.text, matches.context_ranks
    window, width = MODEL.windows.neighbours, MODEL.limits.contexts
    before, after = (ranks.take(place, mode="wrap") for place in (hits.start - 1, hits.end))
    steps = np.arange(window, dtype=np.int32)[:, None]
    places = np.vstack([hits.start - 1 - steps, hits.end + steps]).clip(0, len(ranks) - 1)
    content = np.where(text.classes == Class.WORD, ranks, -1)[places]
    content[text.passage[places] != matches.some.passage] = -1
    return {
        "before": matches.pairs(hits.term, before, width),
        "after": matches.pairs(hits.term, after, width),
        "around": matches.pairs(np.tile(hits.term, 2 * window), content.ravel(), width),
        "seen": matches.some.tally(),
    }


def features(counts: Counts, context: FeatureContext) -> Features:
    classes, seen = context.context_classes, counts["seen"] + 1
    assert classes is not None
    for side in ("before", "after"):
        words = sparse.csr_array(counts[side].multiply(classes > Class.PUNCTUATION))
        content = words.multiply(classes == Class.WORD)
        yield f"bound_{side}", words.max(axis=1).toarray().ravel() / seen
        yield f"attached_{side}", content.max(axis=1).toarray().ravel() / seen
        words.data *= np.log(words.data.clip(min=1))
        yield f"entropy_{side}", 1 - words.sum(axis=1) / (seen * np.log(seen + 1))

    rows = context_vectors(counts)
    yield from supervised.features("neighbours", rows, context)
    yield from supervised.from_other_domains("neighbours", rows, context)


def context_vectors(counts: Counts) -> sparse.csr_array:
    """A row of unit length for each term. The counts are used up."""
    beside = sparse.hstack([counts["before"], counts["after"]], format="csr")
    halves = [supervised.unit_rows(_positive_pmi(half)) for half in (beside, counts["around"])]
    return supervised.unit_rows(sparse.hstack(halves, format="csr"))


def _positive_pmi(counts: sparse.csr_array) -> sparse.csr_array:
    """With the contexts' frequencies flattened, as in Levy, Goldberg & Dagan 2015."""
    contexts = counts.sum(axis=0) ** 0.75
    expected = counts.sum(axis=1).repeat(np.diff(counts.indptr)) * contexts[counts.indices]
    counts.data = np.log(counts.data * contexts.sum() / expected).clip(min=0).astype(np.float32)
    counts.eliminate_zeros()
    return counts


EVIDENCE = Evidence(
    needs="labels",
    gives={
        **supervised.gives("neighbours"),
        **dict.fromkeys(("neighbours:entry", "neighbours:topic"), "kind"),
        **dict.fromkeys(("bound_*", "attached_*", "entropy_*"), "shape"),
    },
    features=features,
    count=count,
)
