"""People intensify opinions and rarely facts (Vernier, Monceaux & Daille 2010).

For each marker X and term Y: log(count("X Y") / (count(X) * count(Y) / N)).
"""

from collections.abc import Iterator

import numpy as np

from lexmine.core.arrays import Floats
from lexmine.scoring.pmi import pmi
from lexmine.scoring.scene import Scene
from lexmine.scoring.study import Counts, Feature, Study


def count(scene: Scene) -> Counts:
    markers, width = scene.text.markers, len(scene.text.grammar.marker_names)
    marker_before = np.full(len(scene.text.forms) + 1, -1, np.int32)
    marker_before[markers.end] = markers.term
    return {
        "pairs": scene.pairs(scene.hits.term, marker_before[scene.hits.start], width),
        "markers": np.bincount(markers.term, minlength=width),
        "terms": scene.tally(),
        "tokens": len(scene.text.forms),
    }


def weigh(counts: Counts, study: Study) -> Iterator[Feature]:
    seen = counts["pairs"].toarray()
    expected = np.outer(counts["terms"], counts["markers"] / counts["tokens"]).astype(np.float32)
    _take_from_web(seen, expected, study)
    yield Feature("markers", "subjectivity", pmi(seen.sum(axis=1), expected.sum(axis=1), 1))
    for marker, values in zip(study.terms.pack.markers, pmi(seen, expected, 0.5).T, strict=True):
        yield Feature(f"marker:{marker}", "subjectivity", values)


def _take_from_web(seen: Floats, expected: Floats, study: Study) -> None:
    """Put a term's hit counts in place of its own, never pooling the two.

    Services do not say how large their corpus is. N is therefore set so that these terms follow a
    marker as much more often than chance, on the whole, as they do in the local corpus.
    """
    hits, markers = study.hits, study.terms.pack.markers
    cells = [
        (study.terms.number[term], j, hits[f"{marker} {term}"], 1.0 * hits[term] * hits[marker])
        for term in sorted(hits.keys() & study.terms.number.keys())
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
