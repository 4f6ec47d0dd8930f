"""From the model's outputs to what users see: kind, subjectivity, polarity and decision."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Floats
from lexmine.miner.candidates import FRAGMENT_OF, NAME
from lexmine.scoring.models.term_model import Prediction
from lexmine.scoring.terms import POS_TAGS, Terms

BARS = MODEL.decisions


@dataclass(frozen=True)
class Decisions:
    kind: NDArray[np.str_]
    subjectivity: Floats
    polarity: Floats
    decision: NDArray[np.str_]
    pos: NDArray[np.str_]

    @property
    def is_entry(self) -> Flags:
        return np.isin(self.kind, ("opinion", "fact"))


def decide(terms: Terms, prediction: Prediction, lean: Floats, barred: Flags) -> Decisions:
    """`lean` is how far each term leans at least, by the ratings, and 0 if that may be chance.

    A term with no clear meaning takes its side from a large lean, or else from the model, if its
    meaning or its lean agrees. With no side, a term is no entry.
    """
    side = np.sign(lean) * (np.abs(lean) > BARS.sure)
    outputs, usable = prediction.outputs, prediction.scored & ~barred
    meaning, subjectivity = outputs["meaning"].clip(-1, 1), outputs["subjective"]
    unclear = (np.abs(meaning) < BARS.clear) | terms.is_ambiguous
    rarest = np.sort(terms.count[~terms.is_phrase])[-BARS.common :].min(initial=10**9)
    familiar = (terms.count >= rarest) | (terms.pooled(terms.targets[1]) * meaning > 0)
    bar = np.where(familiar & ~terms.is_phrase, BARS.word, BARS.entry)
    bar *= np.where(side * outputs["polarity"] > 0, BARS.confirmed, 1)
    is_fact = outputs["fact"] >= BARS.fact
    # Names lean too, and so do the topics of complaints, which without an encoder look like facts.
    unencoded = np.isnan(prediction.features["encoder:polarity"])
    bar[(prediction.features["capitals"] > NAME) | is_fact & unencoded] = BARS.entry
    entry = usable & (outputs["entry"] >= np.maximum(bar, outputs["topic"]))
    entry |= usable & terms.is_ambiguous & (side != 0)
    modelled = np.sign(outputs["polarity"]) * (np.abs(outputs["polarity"]) >= BARS.polar)
    modelled *= (modelled * meaning > 0) | (modelled * lean > 0)
    side = np.where(unclear, np.where(side != 0, side, modelled), np.sign(meaning))
    entry &= side != 0
    # A phrase that leans against its wording is mostly out of place: "no downsides" among the cons.
    entry &= ~terms.is_phrase | terms.is_ambiguous | (side * meaning > 0)
    polarity = np.where(entry, side * (side * meaning).clip(min=BARS.polar), meaning)
    fact = entry & is_fact
    topic = usable & ~entry & (outputs["topic"] >= BARS.topic)
    kind = np.select([fact, entry, topic], ["fact", "opinion", "topic"], "")

    at_least = np.where(kind == "opinion", BARS.subjective, 0)
    subjectivity = subjectivity.clip(at_least, np.where(fact | topic, BARS.objective, 1))
    subjective = (subjectivity >= BARS.subjective) & (np.abs(polarity) >= BARS.polar)
    tests = [subjectivity <= BARS.objective, subjective]
    decision = np.select(tests, ["objective", "subjective"], "ambiguous")
    tags = np.column_stack([outputs[tag] for tag in POS_TAGS])
    pos = np.where(tags.any(axis=1), np.array(POS_TAGS)[tags.argmax(axis=1)], "")
    return Decisions(kind, subjectivity, polarity, decision, pos)


def reasons(terms: Terms, prediction: Prediction, decided: Decisions) -> NDArray[np.str_]:
    """Why the model rejects a term, or "". They explain its decisions, and make none.

    A term that narrowly misses is not rejected, so that it waits in the queues for a verdict.
    """
    outputs, features = prediction.outputs, prediction.features
    bound = np.fmax(features.get("bound_before", 0), features.get("bound_after", 0))
    tests = {
        "": (decided.kind != "") | (outputs["entry"] >= BARS.rejected),
        "name": features["capitals"] > NAME,
        "says no more than one of its words": outputs["redundant"] >= BARS.redundant,
        FRAGMENT_OF: np.where(terms.is_phrase, bound, features["enclosed"] / 2) >= BARS.bound,
        "neither praise nor blame as it stands": terms.is_phrase,
    }
    return np.select(list(tests.values()), list(tests), "")
