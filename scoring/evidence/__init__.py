"""The kinds of evidence. To add one, write its module and name it here."""

from lexmine.scoring.evidence import (
    coherence,
    conjunctions,
    kin,
    markers,
    neighbours,
    parts,
    patterns,
    ratings,
    seeds,
    spelling,
    thesaurus,
)
from lexmine.scoring.features import Evidence

EVIDENCE: dict[str, Evidence] = {
    "markers": Evidence(markers.weigh, markers.count),
    "seeds": Evidence(seeds.weigh, seeds.count),
    "ratings": Evidence(ratings.weigh, ratings.count),
    "coherence": Evidence(coherence.weigh, coherence.count),
    "neighbours": Evidence(neighbours.weigh, neighbours.count, "supervised"),
    "spelling": Evidence(spelling.weigh, None, "supervised"),
    "conjunctions": Evidence(conjunctions.weigh, conjunctions.count, "propagated"),
    "kin": Evidence(kin.weigh, None, "propagated"),
    "parts": Evidence(parts.weigh, None, "propagated", default=False),
    "patterns": Evidence(patterns.weigh, patterns.count, "propagated"),
    "thesaurus": Evidence(thesaurus.weigh, None, "propagated"),
}
