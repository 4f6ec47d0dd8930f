"""Terms that share their contexts share their kind (Velikovich et al. 2010; Hamilton et al. 2016).

A term is a vector of positive PMIs with the words before, after and around it. Labels spread to
terms with like vectors through a least-squares SVM, which needs no SVD and no list of neighbours.
A fragment has few different neighbours, which the entropy on each side shows.
"""

import numpy as np
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats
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
    content = np.where(text.classes == Class.WORD, ranks, -1).take(places)
    content[text.passage.take(places) != matches.some.passage] = -1
    return {
        "before": matches.pairs(hits.term, before, width),
        "after": matches.pairs(hits.term, after, width),
        "around": matches.pairs(np.tile(hits.term, 2 * window), content.ravel(), width),
        "seen": matches.some.tally(),
    }


def features(counts: Counts, context: FeatureContext) -> Features:
    classes, seen = context.context_classes, counts["seen"] + 1
    assert classes is not None
    before, after, around = matrices(counts)
    for side, beside in (("before", before), ("after", after)):
        word_class = classes.take(beside.indices)
        words = beside.data * (word_class > Class.PUNCTUATION)
        content = beside.data * (word_class == Class.WORD)
        information = _by_row(np.add, beside, words * np.log(words.clip(min=1)))
        yield f"bound_{side}", _by_row(np.maximum, beside, words) / seen
        yield f"attached_{side}", _by_row(np.maximum, beside, content) / seen
        yield f"entropy_{side}", 1 - information / (seen * np.log(seen + 1))

    rows = context_vectors(before, after, around)
    yield from supervised.features("neighbours", rows, context)
    yield from supervised.from_other_domains("neighbours", rows, context)


def matrices(counts: Counts) -> list[sparse.csr_array]:
    return [counts[place].counted() for place in ("before", "after", "around")]


def context_vectors(*counts: sparse.csr_array) -> sparse.csr_array:
    """A row of unit length for each term, from its `matrices`, which are used up."""
    *beside, around = counts
    halves = sparse.hstack(beside, format="csr"), around
    weighted = [supervised.unit_rows(_positive_pmi(half)) for half in halves]
    return supervised.unit_rows(sparse.hstack(weighted, format="csr"))


def _by_row(reduction: np.ufunc, rows: sparse.csr_array, values: Floats) -> Floats:
    """Reduce a value for each stored cell to one for each row. An empty row gives 0."""
    reduced: Floats = reduction.reduceat(np.append(values, np.float32(0)), rows.indptr[:-1])
    return np.where(np.diff(rows.indptr) > 0, reduced, 0)


def _positive_pmi(counts: sparse.csr_array) -> sparse.csr_array:
    """With the contexts' frequencies flattened, as in Levy, Goldberg & Dagan 2015."""
    contexts = counts.sum(axis=0) ** 0.75
    counts.data /= counts.sum(axis=1).repeat(np.diff(counts.indptr))
    counts.data /= (contexts / max(contexts.sum(), 1)).take(counts.indices)
    np.log(counts.data, out=counts.data).clip(min=0, out=counts.data)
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
