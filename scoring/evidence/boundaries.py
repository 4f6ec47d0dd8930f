"""Where a term stands: the word classes on either side, and its place in its passage.

A whole phrase is followed by a break, and a topic follows a determiner. Names and plot words recur
within a passage, and opinions gather in short passages and at their ends.
"""

import numpy as np

from lexmine.core.arrays import running
from lexmine.core.classes import Class
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.matches import Matches

EDGE = 12
"""Tokens that make the opening, or the close, of a passage."""


def count(matches: Matches) -> Counts:
    some, text, width = matches.some, matches.text, len(Class)
    hits, sizes = some.hits, text.passages.size
    counts = {
        side: np.bincount(
            hits.term * width + text.classes.take(place, mode="wrap"), minlength=some.size * width
        ).reshape(-1, width)
        for side, place in (("before", hits.start - 1), ("after", hits.end))
    }
    starts, size = running(sizes), np.log(sizes.clip(min=1))
    usual = size @ sizes / sizes.sum()
    uses = np.sort(matches.hits.term.astype(np.int64) * len(sizes) + matches.passage)
    return counts | {
        "length": some.tally(size[some.passage] - usual),
        "opening": some.tally(hits.start - starts[some.passage] < EDGE),
        "closing": some.tally(starts[some.passage + 1] - hits.end < EDGE),
        "repeats": np.bincount(uses[1:][uses[1:] == uses[:-1]] // len(sizes), minlength=some.size),
    }


def features(counts: Counts, context: FeatureContext) -> Features:
    seen = counts["after"].sum(axis=1)
    for side in ("before", "after"):
        usual = counts[side].sum(axis=0) / max(seen.sum(), 1)
        shares = np.sqrt((counts[side] + usual) / (seen[:, None] + 1))
        for word_class in Class:
            if word_class not in (Class.CODE, Class.NUMBER):
                yield f"{side}:{word_class.name.lower()}", shares[:, word_class]
    yield "ends_clause", counts["after"][:, : Class.WORD].sum(axis=1) / (seen + 2)
    yield "passage:length", counts["length"] / (seen + 3)
    for edge in ("opening", "closing"):
        usual = (counts[edge].sum() + 1) / (seen.sum() + 1)
        yield f"passage:{edge}", np.log((counts[edge] + 2) / (seen * usual + 2))
    yield "passage:repeats", np.sqrt(counts["repeats"] / (context.terms.count + 2))


EVIDENCE = Evidence(
    needs="counts",
    gives={"before:*": "shape", "after:*": "shape", "passage:*": "shape", "ends_clause": "kind"},
    features=features,
    count=count,
    optional=False,
)
