"""How often each word is written as names are."""

import numpy as np

from lexmine.core.arrays import Floats
from lexmine.miner.corpus import Corpus
from lexmine.miner.variants import in_dictionary
from lexmine.miner.vocabulary import Class

UNKNOWN = 0.25
"""The share of capitals that makes a name of a word which the dictionary lacks."""


def capital_shares(corpus: Corpus) -> Floats:
    """For each form, the share of its uses within sentences that have a capital.

    Capitals count only after a word in lower case, or after one more name, so that headlines and
    the starts of sentences tell nothing. A word that the dictionary lacks is a name on less
    evidence, or if it is never in lower case: so are brands, acronyms and stock symbols.
    """
    vocabulary = corpus.vocabulary
    lower = np.array([surface.islower() for surface in vocabulary.surfaces], bool)
    named = vocabulary.capital & (vocabulary.classes[vocabulary.form_of] == Class.WORD)
    seen = np.zeros(len(lower))
    for shard in corpus.sample:
        before = shard.ids[:-1]
        telling = lower[before] | named[before] & np.roll(lower[before], 1)
        seen += np.bincount(shard.ids[1:][telling], minlength=len(lower))
    capitals = np.bincount(vocabulary.form_of, seen * named, len(vocabulary.forms))
    small = np.bincount(vocabulary.form_of, seen * lower, len(vocabulary.forms))
    shares: Floats = capitals / (capitals + small + 0.3)
    cased = np.bincount(vocabulary.form_of, [s.lower() != s for s in vocabulary.surfaces])
    never_lower = (cased > 0) & (np.bincount(vocabulary.form_of, lower) == 0)
    likely = (never_lower | (shares > UNKNOWN)) & vocabulary.pack.capitals_mark_names
    for form in np.flatnonzero(likely).tolist():
        if not in_dictionary(vocabulary.forms[form], vocabulary.pack):
            shares[form] = max(shares[form], 0.9)
    return shares
