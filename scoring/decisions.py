"""From beliefs to the lexicon's rows: decisions, rejections, weights and the confident part."""

from collections.abc import Iterator, Mapping

import numpy as np

from lexmine.core.arrays import Flags, Floats
from lexmine.core.records import Decision, Origin
from lexmine.db.scores import Score
from lexmine.miner.candidates import FRAGMENT_OF
from lexmine.scoring import phrases, weights
from lexmine.scoring.judgement import Judgement
from lexmine.scoring.pmi import contrast
from lexmine.scoring.survey import Labelled
from lexmine.scoring.terms import Belief, Terms

SUBJECTIVE, OBJECTIVE = 0.6, 0.4
"""Between these subjectivities a term is ambiguous."""
POLAR = 0.15
"""A subjective term with a weaker polarity than this is ambiguous too."""
SURE, FIRM = 0.94, 0.3
"""The subjectivity and polarity of a confident word. Few words are opinions, so the bar is high."""
LIKELY, FELT = 0.75, 0.2
"""Enough for a phrase, which has passed other tests."""
PROBABLE = 0.85
"""Enough for a noun phrase, and for a term to which the ratings alone give a side."""
ENTRY, DOUBT = -0.25, 4.5
"""The least margin of a phrase that is an entry; DOUBT over its count is added to it."""


def published(belief: Belief) -> tuple[Floats, Floats]:
    """Subjectivity and polarity as users see them: polarity fades as a term looks objective."""
    subjectivity = belief.subjectivity
    return subjectivity, belief.polarity.clip(-1, 1) * (0.7 + 0.3 * subjectivity)


def decision(subjectivity: float, polarity: float) -> Decision:
    if subjectivity <= OBJECTIVE:
        return "objective"
    return "subjective" if subjectivity >= SUBJECTIVE and abs(polarity) >= POLAR else "ambiguous"


def scores(
    judgement: Judgement, labelled: Labelled, stock: Mapping[str, float], barred: Mapping[str, str]
) -> Iterator[Score]:
    """A row for each scored term. `stock` has VADER's values, and `barred` reasons to reject."""
    terms = judgement.study.terms
    modelled = published(judgement.study.belief)
    told, told_polarity, _ = terms.answers
    subjectivity = np.where(terms.is_labelled, (told + 1) / 2, modelled[0])
    polarity = np.where(terms.is_labelled, told_polarity, modelled[1])

    reasons = _reasons(judgement, subjectivity, polarity) | {
        terms.number[term]: reason for term, reason in barred.items() if term in terms.number
    }
    standing = judgement.scored.copy()
    standing[list(reasons)] = False
    is_noun = np.array(judgement.pos) == "noun"
    sure = subjectivity >= np.where(terms.is_phrase, np.where(is_noun, PROBABLE, LIKELY), SURE)
    sure &= np.abs(polarity) >= np.where(terms.is_phrase, FELT, FIRM)
    borne_out = _borne_out(terms, is_noun | terms.is_phrase, labelled, subjectivity, polarity)
    confident = standing & (sure | borne_out | (told > 0))
    in_stock = terms.among(stock) & ~terms.is_phrase
    meaning = np.where(confident | ~in_stock, polarity, [stock.get(t, 0) for t in terms.names])
    readers = [confident, (confident | in_stock) & ~terms.is_phrase][: 1 + in_stock.any()]
    clear = confident & (np.abs(polarity) >= weights.CLEAR)
    fitted = weights.fit(terms, labelled, meaning, readers, clear)
    lean = fitted.lean if weights.usable(labelled) else polarity
    own = confident & _differs(fitted, polarity)

    evidence = np.column_stack([f.values for f in judgement.features])[judgement.scored]
    columns = (subjectivity, polarity, lean, lean - fitted.margin, lean + fitted.margin, *modelled)
    numbers = np.column_stack(columns).astype(float).clip(-1, 1).round(3) + 0.0
    flags = np.column_stack([confident, own, fitted.disputed, in_stock]).tolist()
    high, low = labelled.documents.astype(int).tolist()
    for i, values in zip(np.flatnonzero(judgement.scored).tolist(), evidence, strict=True):
        candidate, label = terms.candidates[i], terms.label[i]
        subjective, sign, weight, least, most, *modelled_as = numbers[i].tolist()
        kept, is_own, disputed, stocked = flags[i]
        origin: Origin = label.origin if label else "mined"
        yield Score(
            candidate.term,
            candidate.lemma,
            candidate.pos or (label and label.pos) or judgement.pos[i],
            len(candidate.forms),
            candidate.count,
            high[i],
            low[i],
            subjective,
            label.decision if label else decision(subjective, sign),
            sign,
            weight,
            least,
            most,
            origin,
            kept,
            is_own,
            disputed,
            stocked,
            reasons.get(i),
            modelled_as[0],
            modelled_as[1],
            values.astype(float).round(2).tolist(),
        )


def _reasons(judgement: Judgement, subjectivity: Floats, polarity: Floats) -> dict[int, str]:
    terms = judgement.study.terms
    mined = terms.is_phrase & ~terms.is_labelled
    polar_word = np.sign(polarity) * (subjectivity >= 0.7) * (np.abs(polarity) >= POLAR)
    values = {feature.name: feature.values for feature in judgement.features}
    fragment = mined & (values.get("attached", 0) >= 0.45) | (values["enclosed"] >= 0.9)
    tests = {
        "not a set phrase": mined & (judgement.entry < ENTRY + DOUBT / terms.count),
        "says no more than one of its words": mined
        & phrases.redundant(terms, polar_word, polarity),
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


def _differs(fitted: weights.Weights, polarity: Floats) -> Flags:
    """The lean is surely to one side, and the meaning is neutral or to the other."""
    surely = np.abs(fitted.lean) > np.nan_to_num(fitted.margin, nan=np.inf)
    differs: Flags = surely & (np.sign(fitted.lean) * polarity < POLAR / 2)
    return differs
