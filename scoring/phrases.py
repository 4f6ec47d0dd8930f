"""Which phrases belong in a lexicon: those that are whole, and say more than their words do."""

from collections.abc import Sequence

import numpy as np

from lexmine.core.arrays import Flags, Floats
from lexmine.scoring.blend import table
from lexmine.scoring.features import Feature
from lexmine.scoring.svm import FEWEST, margins
from lexmine.scoring.terms import Prediction, Terms
from lexmine.scoring.training_sets import TrainingSets

FIXED = 6.5
"""The cohesion from which three or more words are a set phrase, whatever one of them means."""
OWNED = 0.25
"""The share of an opinion word's uses from which a phrase is a set phrase too."""


def shape(terms: Terms) -> list[Feature]:
    """How firmly each phrase holds together, from what the miner counted."""
    rarest = terms.words.multiply(1 / terms.count).max(axis=1).toarray().ravel()
    values = {
        "cohesion": np.array([min(c.cohesion, 8) for c in terms.candidates]),
        "enclosed": np.array([c.enclosed for c in terms.candidates]),
        "share_of_word": np.log((terms.count * rarest).clip(1e-4, 1)),
        "frequency": np.log(terms.count).clip(max=5),
    }
    return [Feature(name, "entry", column) for name, column in values.items()]


def entry_margins(
    terms: Terms, features: Sequence[Feature], training_sets: TrainingSets, prediction: Prediction
) -> Floats:
    """An SVM target the labelled phrases from phrases drawn at random. Above 0 is like the former.

    With too few labelled phrases in the corpus, a phrase must be both subjective and cohesive.
    """
    examples, targets = training_sets.entries
    if min((targets > 0).sum(), (targets < 0).sum()) < 2 * FEWEST:
        cohesion = np.array([candidate.cohesion for candidate in terms.candidates])
        return np.asarray(np.minimum(prediction.log_odds - 1, cohesion - 4) / 2)
    telling = [feature for feature in features if not feature.name.startswith("marker:")]
    columns = [table(telling, len(terms), "entry", "subjectivity"), prediction.log_odds]
    return margins(np.column_stack(columns), examples, targets > 0, cost=0.003)


def redundant(terms: Terms, polar_word: Floats, polarity: Floats) -> Flags:
    """Which phrases say no more than one of their words, whose signs `polar_word` gives."""
    turned = np.where(terms.holds_negator, -1, 1) * np.sign(polarity)
    phrase, word = terms.words.nonzero()
    explains = polar_word[word] * turned[phrase] > 0
    phrase, word = phrase[explains], word[explains]
    _, group = np.unique([c.lemma for c in terms.candidates], return_inverse=True)
    uses = np.bincount(group, terms.count)[group]
    explained = np.bincount(phrase, minlength=len(terms))
    owned = np.bincount(phrase, uses[phrase] >= OWNED * uses[word], len(terms)) > 0

    pack = terms.pack
    free = frozenset(pack.boosters + pack.dampeners + pack.function_words.get("auxiliary", ()))
    tight = [c.cohesion >= FIXED and free.isdisjoint(c.forms) for c in terms.candidates]
    fixed = (explained == 1) & (owned | (terms.length > 2) & np.array(tight, bool))
    result: Flags = (explained > 0) & ~fixed
    return result
