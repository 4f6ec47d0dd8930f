"""How often each word is written as names are."""

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.miner.corpus import Corpus
from lexmine.miner.variants import in_dictionary
from lexmine.miner.vocabulary import Class

UNKNOWN = 0.25
"""The share of capitals that makes a name of a word which the dictionary lacks."""


def capital_shares(corpus: Corpus, uses: Ints, wanted: Flags) -> Floats:
    """For each `wanted` form, the share of its uses within sentences that have a capital.
    `uses` counts each token id in the sample.

    Capitals count only after a word in lower case, or after one more name, so that headlines and
    the starts of sentences tell nothing. A word that the dictionary lacks is a name on less
    evidence, or if it is never in lower case: so are brands, acronyms and stock symbols.
    """
    vocabulary = corpus.vocabulary
    lower = np.fromiter(map(str.islower, vocabulary.surfaces), bool)
    named = vocabulary.capital & (vocabulary.classes[vocabulary.form_of] == Class.WORD)
    case, seen = lower.astype(np.int8) - named, uses.copy()  # 1 for lower case, -1 for a name
    for shard in corpus.sample:
        before = np.roll(case.take(shard.ids), 1)
        telling = (before > 0) | (before < 0) & np.roll(before > 0, 1)
        np.subtract.at(seen, shard.ids.take(np.flatnonzero(~telling)), 1)
    capitals = np.bincount(vocabulary.form_of, seen * named, len(vocabulary.forms))
    small = np.bincount(vocabulary.form_of, seen * lower, len(vocabulary.forms))
    shares: Floats = capitals / (capitals + small + 0.3)
    never_lower = np.bincount(vocabulary.form_of, lower * uses) == 0
    others = np.flatnonzero((never_lower & wanted)[vocabulary.form_of] & (uses > 0))
    cased = [vocabulary.surfaces[i].lower() != vocabulary.surfaces[i] for i in others.tolist()]
    likely = np.bincount(vocabulary.form_of[others], cased, len(shares)) > 0
    likely = (likely | (shares > UNKNOWN) & wanted) & vocabulary.pack.capitals_mark_names
    for form in np.flatnonzero(likely).tolist():
        if not in_dictionary(vocabulary.forms[form], vocabulary.pack):
            shares[form] = max(shares[form], 0.9)
    return shares
