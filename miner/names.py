"""Telling names by their capitals."""

import numpy as np

from lexmine.core.arrays import Flags
from lexmine.miner.corpus import Corpus
from lexmine.miner.vocabulary import Class

NAME = 0.7
"""A word that has a capital this often within sentences is a name. People often leave it out."""


def find_names(corpus: Corpus) -> Flags:
    """For each form, whether it is a name.

    Capitals count only after a word in lower case, or after one more name, so that headlines and
    the starts of sentences tell nothing.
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
    names: Flags = capitals > NAME * (capitals + small + 0.3)
    return names
