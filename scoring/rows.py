"""The lexicon's rows: each term's label or prediction, its standing and its weight."""

from collections.abc import Iterator, Mapping

import numpy as np

from lexmine.core.arrays import Flags, Floats
from lexmine.db.scores import Score
from lexmine.scoring import selection, weights
from lexmine.scoring.counts import Labelled
from lexmine.scoring.decisions import POLAR, decision, published
from lexmine.scoring.model import ModelOutput


def scores(
    output: ModelOutput, labelled: Labelled, stock: Mapping[str, float], barred: Mapping[str, str]
) -> Iterator[Score]:
    """A row for each scored term. `stock` has VADER's values, and `barred` reasons to reject."""
    terms = output.context.terms
    modelled = published(output.context.prediction)
    told, told_polarity, _ = terms.answers
    subjectivity = np.where(terms.is_labelled, (told + 1) / 2, modelled[0])
    polarity = np.where(terms.is_labelled, told_polarity, modelled[1])

    reasons = selection.reasons(output, subjectivity, polarity) | {
        terms.number[term]: reason for term, reason in barred.items() if term in terms.number
    }
    standing = output.scored.copy()
    standing[list(reasons)] = False
    confident = standing & selection.confident(output, labelled, subjectivity, polarity)
    in_stock = terms.among(stock) & ~terms.is_phrase
    meaning = np.where(confident | ~in_stock, polarity, [stock.get(t, 0) for t in terms.names])
    readers = [confident, (confident | in_stock) & ~terms.is_phrase][: 1 + in_stock.any()]
    clear = confident & (np.abs(polarity) >= weights.CLEAR)
    fitted = weights.fit(terms, labelled, meaning, readers, clear)
    lean = fitted.lean if weights.usable(labelled) else polarity
    own = confident & _differs(fitted, polarity)

    evidence = np.column_stack([f.values for f in output.features])[output.scored]
    of_phrases = np.array([feature.target == "entry" for feature in output.features])
    evidence[np.ix_(~terms.is_phrase[output.scored], of_phrases)] = np.nan
    columns = (subjectivity, polarity, lean, lean - fitted.margin, lean + fitted.margin, *modelled)
    numbers = np.column_stack(columns).astype(float).clip(-1, 1).round(3) + 0.0
    flags = np.column_stack([confident, own, fitted.disputed, in_stock]).tolist()
    high, low = labelled.documents.astype(int).tolist()
    for i, values in zip(np.flatnonzero(output.scored).tolist(), evidence, strict=True):
        candidate, label = terms.candidates[i], terms.label[i]
        subjective, sign, weight, least, most, *modelled_as = numbers[i].tolist()
        kept, is_own, disputed, stocked = flags[i]
        yield Score(
            candidate.term,
            candidate.lemma,
            candidate.pos or (label and label.pos) or output.pos[i],
            len(candidate.forms),
            candidate.count,
            high[i],
            low[i],
            modelled_as[0],
            decision(*modelled_as),
            modelled_as[1],
            "opinion" if kept else "",
            weight if weight and not disputed else sign,
            weight,
            least,
            most,
            is_own,
            disputed,
            stocked,
            reasons.get(i),
            0.5 - abs(subjective - 0.5),
            values.astype(float).round(2).tolist(),
        )


def _differs(fitted: weights.Weights, polarity: Floats) -> Flags:
    """The lean is surely to one side, and the meaning is neutral or to the other."""
    surely = np.abs(fitted.lean) > np.nan_to_num(fitted.margin, nan=np.inf)
    differs: Flags = surely & (np.sign(fitted.lean) * polarity < POLAR / 2)
    return differs
