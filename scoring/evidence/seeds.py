"""PMI with the positive seeds less PMI with the negative ones (Turney & Littman 2003).

Seeds count within a window. Negating either the seed or the term reverses the pair.
"""

from lexmine.configs.model import MODEL
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches
from lexmine.scoring.pmi import contrast


def count(matches: Matches) -> Counts:
    seeds = matches.token_values(matches.table.polarity * matches.table.is_seed)
    hits, window = matches.some.hits, MODEL.windows.seeds
    return {"sides": matches.some.sides(seeds, hits.start - window, hits.end + window)}


def features(counts: Counts, context: FeatureContext) -> Features:
    yield "seeds", contrast(counts["sides"], MODEL.smoothing.seeds)


EVIDENCE = Evidence(needs="counts", gives={"seeds": "lean"}, features=features, count=count)
