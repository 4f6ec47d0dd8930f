"""Words that begin or end alike are often of a kind, as with -ous, -ly and mis-."""

import numpy as np
from scipy import sparse

from lexmine.scoring import supervised
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features


def features(counts: Counts, context: FeatureContext) -> Features:
    terms = context.terms
    lengths = (2, 3, 4, 5) if terms.pack.spaced else (1, 2)
    number: dict[str, int] = {}
    columns = [
        number.setdefault(piece, len(number))
        for candidate in terms.candidates
        for n in lengths
        for piece in ("^" + candidate.forms[0][:n], candidate.forms[0][-n:] + "$")
    ]
    rarity = np.log(1 + len(terms) / np.bincount(columns)).astype(np.float32)
    starts = np.arange(len(terms) + 1) * 2 * len(lengths)
    rows = sparse.csr_array((rarity[columns], columns, starts))
    rows.sum_duplicates()
    yield from supervised.features("spelling", supervised.unit_rows(rows), context)


EVIDENCE = Evidence(needs="labels", gives=supervised.gives("spelling"), features=features)
