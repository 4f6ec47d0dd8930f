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
from lexmine.scoring.study import Evidence

EVIDENCE: dict[str, Evidence] = {
    "markers": Evidence(markers.weigh, markers.count),
    "seeds": Evidence(seeds.weigh, seeds.count),
    "ratings": Evidence(ratings.weigh, ratings.count),
    "coherence": Evidence(coherence.weigh, coherence.count),
    "neighbours": Evidence(neighbours.weigh, neighbours.count, "taught"),
    "spelling": Evidence(spelling.weigh, None, "taught"),
    "conjunctions": Evidence(conjunctions.weigh, conjunctions.count, "spread"),
    "kin": Evidence(kin.weigh, None, "spread"),
    "parts": Evidence(parts.weigh, None, "spread", default=False),
    "patterns": Evidence(patterns.weigh, patterns.count, "spread"),
    "thesaurus": Evidence(thesaurus.weigh, None, "spread"),
}
