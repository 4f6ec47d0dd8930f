"""PMI with pros less PMI with cons (Kaji & Kitsuregawa 2007); likewise for high and low ratings.

`lean` pools the two. A negated use counts for the other side, at half strength: "not good" in a con
speaks for "good".
"""

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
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


def features(counts: Counts, context: FeatureContext) -> Features:
    pooled, smoothing = np.zeros((2, len(context.terms))), MODEL.smoothing.ratings
    for name, ((high, low), (not_high, not_low)) in counts.items():
        odds = (high.sum() + 1) / (low.sum() + 1)
        sides = np.stack([high + not_low * odds / 2, low + not_high / odds / 2])
        if high.any() and low.any():
            pooled += sides
            yield name, contrast(sides, smoothing)
    if pooled.any():
        variants = np.stack([context.terms.pooled(side) for side in pooled])
        share = pooled[0].sum() / pooled.sum()
        variants *= pooled.sum(axis=1, keepdims=True) / variants.sum(axis=1, keepdims=True)
        seen = pooled.sum(axis=0)
        yield "lean", contrast(pooled, smoothing)
        yield "lean:variants", contrast(variants, smoothing)
        z = (pooled[0] - seen * share) / np.sqrt(seen * share * (1 - share) + 1)
        yield "lean:z", np.arcsinh(z)


EVIDENCE = Evidence(
    needs="counts",
    gives={"ratings": "lean", "pros_cons": "lean", "lean": "lean", "lean:*": "lean"},
    features=features,
    count=count,
)
