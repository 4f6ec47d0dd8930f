"""Which terms are rejected, and which are confident enough for the default export."""

import numpy as np

from lexmine.core.arrays import Flags, Floats
from lexmine.miner.candidates import FRAGMENT_OF
from lexmine.scoring import phrases, weights
from lexmine.scoring.counts import Labelled
from lexmine.scoring.decisions import POLAR, SUBJECTIVE
from lexmine.scoring.model import ModelOutput
from lexmine.scoring.pmi import contrast
from lexmine.scoring.terms import Terms

SURE, FIRM = 0.94, 0.3
"""The subjectivity and polarity of a confident word. Few words are opinions, so the bar is high."""
SURER, COMMON = 0.97, 50
"""The subjectivity asked of a word with fewer than COMMON uses."""
LIKELY, FELT = 0.75, 0.2
"""Enough for a phrase, which has passed other tests."""
PROBABLE = 0.85
"""Enough for a noun phrase, and for a term to which the ratings alone give a side."""
ENTRY, DOUBT = -0.25, 4.5
"""The least margin of a phrase that is an entry; DOUBT over its count is added to it."""


def confident(
    output: ModelOutput, labelled: Labelled, subjectivity: Floats, polarity: Floats
) -> Flags:
    """The terms that belong in the default export, unless they are rejected."""
    terms, is_noun = output.context.terms, np.array(output.pos) == "noun"
    word_bar = np.where(terms.count < COMMON, SURER, SURE)
    phrase_bar = np.where(is_noun, PROBABLE, LIKELY)
    sure: Flags = subjectivity >= np.where(terms.is_phrase, phrase_bar, word_bar)
    sure &= np.abs(polarity) >= np.where(terms.is_phrase, FELT, FIRM)
    sure |= terms.answers[0] > 0
    return sure | _borne_out(terms, is_noun | terms.is_phrase, labelled, subjectivity, polarity)


def reasons(output: ModelOutput, subjectivity: Floats, polarity: Floats) -> dict[int, str]:
    """Why terms are no entries, by their numbers. A labelled term always stands."""
    terms = output.context.terms
    mined = terms.is_phrase & ~terms.is_labelled
    polar_word = np.sign(polarity) * (subjectivity >= 0.7) * (np.abs(polarity) >= POLAR)
    values = {feature.name: feature.values for feature in output.features}
    fragment = mined & (values.get("attached", 0) >= 0.45) | (values["enclosed"] >= 0.9)
    redundant = phrases.redundant(terms, polar_word, polarity)
    tests = {
        "not a set phrase": mined & (output.entry < ENTRY + DOUBT / terms.count),
        "says no more than one of its words": mined & redundant,
        FRAGMENT_OF: fragment & ~terms.is_labelled,
    }
    return {i: why for why, failed in tests.items() for i in np.flatnonzero(failed).tolist()}


def _borne_out(
    terms: Terms, topical: Flags, labelled: Labelled, subjectivity: Floats, polarity: Floats
) -> Flags:
    """Terms that fall short in meaning, but that this corpus's ratings put clearly on one side.

    They must still look like opinions, and `topical` ones most of all, or the topics of complaints
    would come in. An ambiguous term, such as "quiet", may take either side.
    """
    high, low = labelled.documents
    lean = contrast(labelled.documents, 1) * weights.usable(labelled)
    clearly = np.abs(lean) > 0.15 + 2.5 * np.sqrt(1 / (high + 1) + 1 / (low + 1))
    agrees = (np.sign(lean) * polarity >= POLAR) & (subjectivity >= SUBJECTIVE) & ~topical
    either_way = np.where(terms.is_labelled, terms.answers[0] == 0, subjectivity >= PROBABLE)
    borne_out: Flags = clearly & (either_way | agrees)
    return borne_out
