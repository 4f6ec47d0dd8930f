"""PMI with pros less PMI with cons (Kaji & Kitsuregawa 2007); likewise for high and low ratings.

A negated use counts for the other side, at half strength: "not good" in a con speaks for "good".
"""

from collections.abc import Iterator

import numpy as np

from lexmine.scoring.features import Counts, Feature, FeatureContext
from lexmine.scoring.matches import Matches
from lexmine.scoring.pmi import contrast


def count(matches: Matches) -> Counts:
    _, side, is_item = matches.units
    plain, negated = matches.uses > 0, matches.uses < 0
    counts = {}
    for name, chosen in (("ratings", ~is_item), ("pros_cons", is_item)):
        sides = np.stack([chosen & (side > 0), chosen & (side < 0)]).astype(np.float32)
        counts[name] = np.stack([sides @ plain, sides @ negated]).astype(float)
    return counts


def weigh(counts: Counts, context: FeatureContext) -> Iterator[Feature]:
    for name, ((high, low), (not_high, not_low)) in counts.items():
        odds = (high.sum() + 1) / (low.sum() + 1)
        sides = np.stack([high + not_low * odds / 2, low + not_high / odds / 2])
        yield Feature(name, "lean", contrast(sides, 6) * (high.any() and low.any()))
