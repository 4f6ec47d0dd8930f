"""People intensify opinions and rarely facts (Vernier, Monceaux & Daille 2010).

For each marker X and term Y: log(count("X Y") / (count(X) * count(Y) / N)).
"""

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches
from lexmine.scoring.pmi import pmi


def count(matches: Matches) -> Counts:
    markers, width = matches.text.markers, len(matches.text.grammar.marker_names)
    marker_before = np.full(len(matches.text.forms) + 1, -1, np.int32)
    marker_before[markers.end] = markers.term
    return {
        "pairs": matches.pairs(
            matches.hits.term, marker_before.take(matches.hits.start), width
        ).counted(),
        "markers": np.bincount(markers.term, minlength=width),
        "terms": matches.tally(),
        "tokens": len(matches.text.forms),
    }


def features(counts: Counts, context: FeatureContext) -> Features:
    seen = counts["pairs"].toarray()
    expected = np.outer(counts["terms"], counts["markers"] / counts["tokens"]).astype(np.float32)
    _take_from_web(seen, expected, context)
    yield "markers", pmi(seen.sum(axis=1), expected.sum(axis=1), MODEL.smoothing.markers)
    for marker, values in zip(
        context.terms.pack.markers, pmi(seen, expected, MODEL.smoothing.markers / 2).T, strict=True
    ):
        yield f"marker:{marker}", values


def _take_from_web(seen: Floats, expected: Floats, context: FeatureContext) -> None:
    """Put a term's hit counts in place of its own, never pooling the two.

    Services do not say how large their corpus is. N is therefore set so that these terms follow a
    marker as much more often than chance, on the whole, as they do in the local corpus.
    """
    hits, markers = context.hits, context.terms.pack.markers
    cells = [
        (context.terms.number[term], j, hits[f"{marker} {term}"], 1.0 * hits[term] * hits[marker])
        for term in sorted(hits.keys() & context.terms.number.keys())
        for j, marker in enumerate(markers)
        if marker in hits and f"{marker} {term}" in hits
    ]
    if not cells:
        return
    rows, columns, pairs, products = (np.array(column) for column in zip(*cells, strict=True))
    lift = (seen[rows, columns].sum() + 1) / (expected[rows, columns].sum() + 1)
    scale = len(cells) / max(pairs.sum(), 1)  # as much evidence as one local pair in each cell
    seen[rows], expected[rows] = 0, 0
    seen[rows, columns] = pairs * scale
    expected[rows, columns] = products / max(products.sum(), 1) * len(cells) / lift


EVIDENCE = Evidence(
    needs="counts",
    gives={"markers": "subjectivity", "marker:*": "subjectivity"},
    features=features,
    count=count,
)
