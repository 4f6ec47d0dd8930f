"""PMI with the positive seeds less PMI with the negative ones (Turney & Littman 2003).

Seeds count within ten tokens. Negating either the seed or the term reverses the pair.
"""

from collections.abc import Iterator

from lexmine.scoring.features import Counts, Feature, FeatureContext
from lexmine.scoring.matches import Matches
from lexmine.scoring.pmi import contrast

WINDOW = 10


def count(matches: Matches) -> Counts:
    seeds = matches.polar_tokens(matches.table.polarity * matches.table.is_seed)
    hits = matches.some.hits
    return {"sides": matches.some.company(seeds, hits.start - WINDOW, hits.end + WINDOW)}


def weigh(counts: Counts, context: FeatureContext) -> Iterator[Feature]:
    yield Feature("seeds", "lean", contrast(counts["sides"], 10))
