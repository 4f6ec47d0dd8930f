"""The sentiment of the words around a term, as the encoder and the labels rate them.

It stands in for ratings where there are none. A topic has an opinion word just before it, or just
after its copula (Kobayashi et al. 2004).
"""

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import running
from lexmine.core.classes import Class
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches


def count(matches: Matches) -> Counts:
    some, classes, window = matches.some, matches.text.classes, MODEL.windows.nearby
    hits, valence = some.hits, matches.token_values(matches.table.valence)
    strength, near = np.abs(valence), (hits.start - window, hits.end + window)
    sums, strengths = running(valence), running(strength)
    tokens, whole = some.around(np.arange(len(sums)), *near), some.passage_span
    of_passage = some.around(sums, *whole) / (some.around(strengths, *whole) + 1)
    later = [strength.take(hits.end + step, mode="clip") for step in (0, 1, 2)]
    linked = np.isin(classes[hits.end], (Class.AUXILIARY, Class.PREPOSITION, Class.PARTICLE))
    values = {
        "polarity": some.around(sums, *near) / (tokens + window / 2) * window,
        "passage": of_passage,
        "opinions": some.around(strengths, *near) / (tokens + window / 2) * window,
        "before": strength[hits.start - 1],
        "after": later[0],
        "predicate": np.maximum(later[1], later[2]) * linked,
    }
    plain = some.sign > 0
    return {name: some.tally(v * plain) for name, v in values.items()} | {"n": some.tally(plain)}


def features(counts: Counts, context: FeatureContext) -> Features:
    seen = counts.pop("n")
    for name, total in counts.items():
        excess = total - seen * total.sum() / max(seen.sum(), 1)
        yield f"nearby:{name}", excess / (seen + MODEL.smoothing.nearby)


EVIDENCE = Evidence(
    needs="counts",
    gives={"nearby:polarity": "lean", "nearby:passage": "lean", "nearby:*": "kind"},
    features=features,
    count=count,
)
