"""The rows of `scores`: each term's decisions, its weight, and its evidence."""

from collections.abc import Iterator, Mapping

import numpy as np
from msgspec import json

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats
from lexmine.core.records import Entry
from lexmine.db.scores import ScoreRow
from lexmine.scoring import weights
from lexmine.scoring.decisions import BARS, Decisions, decide, reasons
from lexmine.scoring.evidence import target_of
from lexmine.scoring.models.term_model import CLASSES, Prediction
from lexmine.scoring.terms import POS_TAGS, Columns, Terms
from lexmine.scoring.uses import RatedTexts

OF_PHRASES = frozenset({"cohesion", "share_of_word"})


def evidence_shown(terms: Terms, prediction: Prediction) -> Columns:
    """The features that mean something to a reader, and the model's probabilities."""
    hidden = {f"encoder:{tag}" for tag in POS_TAGS}
    shown = {
        name: values
        for name, values in prediction.features.items()
        if target_of(name) != "shape" and name not in hidden and not np.isnan(values).all()
    }
    for name in OF_PHRASES.intersection(shown) | {n for n in shown if n.startswith("parts:")}:
        shown[name] = np.where(terms.is_phrase, shown[name], np.nan)
    return shown | {f"model:{name}": prediction.outputs[name] for name in CLASSES}


def rows(
    terms: Terms,
    prediction: Prediction,
    documents: Floats,
    *,
    verdicts: Mapping[int, Entry],
    stock: Mapping[str, float],
    barred: Mapping[int, str],
    rated: RatedTexts,
) -> Iterator[ScoreRow]:
    """`stock` has VADER's values, and `barred` the reasons for which terms can be no entries."""
    lean = weights.least_lean(documents)
    listed = np.array([stock.get(name, 0.0) for name in terms.names]) * ~terms.is_phrase
    reversing = (np.abs(listed) >= BARS.clear) & (listed * prediction.outputs["meaning"] < 0)
    refused = dict.fromkeys(np.flatnonzero(reversing).tolist(), "") | dict(barred)
    decided = decide(terms, prediction, lean, np.isin(np.arange(len(terms)), list(refused)))

    exported, meaning = _meanings(terms, decided, listed, verdicts)
    exported[list(barred.keys() - verdicts.keys())] = False
    floor = np.where(exported & (decided.kind != "fact"), MODEL.weights.floor, MODEL.weights.other)
    least, most = floor * np.abs(meaning), (exported | (listed != 0)).astype(float)
    for i, verdict in verdicts.items():
        if exported[i] and verdict.weight:
            least[i] = most[i] = abs(verdict.weight)
    # One set of weights serves the export itself, and VADER with the export laid over its words.
    lexicons = [exported, (most > 0) & ~terms.is_phrase][: 1 + listed.any()]
    near = prediction.scored & terms.is_phrase | (prediction.outputs["entry"] >= BARS.near)
    uses = rated.uses(most > 0, spare=near)
    fitted = weights.fit(uses, lexicons, documents, meaning, least, most)
    against = -np.sign(meaning) * fitted.lean > np.nan_to_num(fitted.margin, nan=np.inf) / 2
    disputed = (most > 0) & against & (np.abs(meaning) >= BARS.clear)
    own = _is_own(terms, prediction, decided, listed) & exported

    why = reasons(terms, prediction, decided).tolist()
    interval = fitted.lean - fitted.margin, fitted.lean + fitted.margin
    columns = decided.subjectivity, decided.polarity, fitted.weight, fitted.lean, *interval
    numbers = (np.column_stack(columns).astype(float).clip(-1, 1).round(3) + 0.0).tolist()
    flags = np.column_stack([own, disputed, listed != 0]).tolist()
    (high, low), gain = documents.astype(int).tolist(), prediction.outputs["gain"].round(4).tolist()
    evidence = (
        np.column_stack([v[prediction.scored] for v in evidence_shown(terms, prediction).values()])
        .astype(float)
        .round(2)
    )
    for i, values in zip(np.flatnonzero(prediction.scored).tolist(), evidence, strict=True):
        candidate, label = terms.candidates[i], terms.label[i]
        subjectivity, polarity, weight, free, lowest, highest = numbers[i]
        is_own, is_disputed, in_stock = flags[i]
        yield ScoreRow(
            candidate.term,
            candidate.lemma,
            candidate.pos or (label and label.pos) or decided.pos[i],
            len(candidate.forms),
            candidate.count,
            high[i],
            low[i],
            subjectivity,
            decided.decision[i],
            polarity,
            decided.kind[i],
            weight,
            free,
            lowest,
            highest,
            is_own,
            is_disputed,
            in_stock,
            barred.get(i) or why[i] or None,
            gain[i],
            json.encode(values.tolist()).decode(),
        )


def _meanings(
    terms: Terms, decided: Decisions, listed: Floats, verdicts: Mapping[int, Entry]
) -> tuple[Flags, Floats]:
    """Which terms the weights are fitted for, and the polarity to which each weight is held."""
    given = terms.targets[1]
    exported = (given != 0) | decided.is_entry & ~terms.is_closed
    unlisted = exported | (listed == 0)
    meaning = np.where(given != 0, given, np.where(unlisted, decided.polarity, listed))
    for i, verdict in verdicts.items():
        exported[i] = verdict.kind in ("opinion", "fact")
        meaning[i] = verdict.polarity if exported[i] else meaning[i]
    return exported, meaning.astype(float)


def _is_own(terms: Terms, prediction: Prediction, decided: Decisions, listed: Floats) -> Flags:
    """Whether a general lexicon would lack a term: no list has a form of it, on this side, and it
    is a fact, a phrase, or a word that the encoder does not take for a plain opinion."""
    known = (terms.targets[1] + listed) * decided.polarity > 0
    general = np.nan_to_num(prediction.features["encoder:subjectivity"]) > BARS.general
    general &= (decided.kind == "opinion") & ~terms.is_phrase & ~terms.is_ambiguous
    own: Flags = (terms.pooled(known) == 0) & ~general & decided.is_entry
    return own
