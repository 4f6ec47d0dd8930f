"""PMI with the positive seeds less PMI with the negative ones (Turney & Littman 2003).

Seeds count within ten tokens. Negating either the seed or the term reverses the pair.
"""

from collections.abc import Iterator

from lexmine.scoring.pmi import contrast
from lexmine.scoring.scene import Scene
from lexmine.scoring.study import Counts, Feature, Study

WINDOW = 10


def count(scene: Scene) -> Counts:
    seeds = scene.polar_tokens(scene.cast.polarity * scene.cast.is_seed)
    hits = scene.some.hits
    return {"sides": scene.some.company(seeds, hits.start - WINDOW, hits.end + WINDOW)}


def weigh(counts: Counts, study: Study) -> Iterator[Feature]:
    yield Feature("seeds", "lean", contrast(counts["sides"], 10))
