"""What the words of a phrase are by themselves, so that the model can see what the phrase adds."""

import numpy as np

from lexmine.core.arrays import Floats
from lexmine.core.classes import Class
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.terms import POS_TAGS


def features(counts: Counts, context: FeatureContext) -> Features:
    terms, scores = context.terms, context.predictions
    word, starts = terms.token_words, terms.first_token
    known = (word >= 0) & (terms.token_classes == Class.WORD)
    place = np.arange(len(word))
    first = np.minimum.reduceat(np.where(known, place, len(word)), starts)
    last = np.maximum.reduceat(np.where(known, place, -1), starts)

    def tokens(values: Floats) -> Floats:
        """One value for each token, and a 0 at which `first` and `last` point if none is known."""
        return np.append(np.nan_to_num(values[word]) * known, 0)

    def most(values: Floats) -> Floats:
        result: Floats = np.maximum.reduceat(tokens(values)[:-1], starts)
        return result

    def total(values: Floats) -> Floats:
        result: Floats = np.add.reduceat(tokens(values)[:-1], starts)
        return result

    for name in ("entry", "topic", *POS_TAGS):
        yield f"first_word:{name}", tokens(scores[name])[first]
        yield f"last_word:{name}", tokens(scores[name])[last]
    for name in ("entry", "fact", "topic", "subjective"):
        yield f"parts:{name}", most(scores[name])
    yield "parts:second_entry", total(scores["entry"]) - most(scores["entry"])
    polar = scores["polarity"] * np.maximum(scores["entry"], scores["subjective"])
    turned = np.where(terms.tokens_in(Class.NEGATOR) > 0, -1, 1)
    yield "parts:polarity", total(polar) * turned
    if (lean := scores.get("lean")) is not None:
        of_words = (most(lean) - most(-lean)) * turned
        yield "parts:lean", of_words + 0 * lean
        yield "parts:added_lean", (lean - of_words) * np.sign(lean)


EVIDENCE = Evidence(
    needs="words",
    gives={"parts:*": "kind", "first_word:*": "shape", "last_word:*": "shape"},
    features=features,
    optional=False,
)
