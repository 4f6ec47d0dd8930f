"""The shipped model, which gives each term its kind and side from its vector and its features.

Words are scored first, as a phrase's features include its words' scores. Phrases are many and the
encoder is slow, so an SVM that needs no vectors goes first and passes on the likelier ones. That
SVM also serves projects with another encoder, or none.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy.special import expit, logit

from lexmine.configs.model import FITTED, MODEL
from lexmine.core.arrays import Flags, Floats
from lexmine.core.records import Entry
from lexmine.scoring.embedder import Embedded, Embedder, embed
from lexmine.scoring.evidence import EVIDENCE
from lexmine.scoring.extraction import features_of
from lexmine.scoring.features import FeatureContext
from lexmine.scoring.models.adaptation import adapted
from lexmine.scoring.models.svm import SVM, Inputs
from lexmine.scoring.terms import POS_TAGS, Columns, Terms
from lexmine.scoring.training_sets import best

PARTS = ("words", "words_without_vectors", "phrases", "phrases_without_vectors")
CLASSES = ("entry", "fact", "topic", "redundant", "subjective")
"""The outputs that are probabilities. `fact` is that of an entry being a fact and no opinion."""


@dataclass(frozen=True)
class Prediction:
    outputs: Columns
    """`CLASSES`; `polarity` in this domain and `meaning` outside it; a score for each part of
    speech; and the `gain` from a verdict: the variance of whether a term is an entry, more if it
    is common."""
    features: Columns
    scored: Flags
    """The words, and the phrases that passed the first SVM."""


@dataclass(frozen=True)
class TermModel:
    parts: Mapping[str, SVM]

    def save(self, folder: Path = FITTED) -> None:
        for name, svm in self.parts.items():
            (folder / f"{name}.npz").write_bytes(svm.save())

    @classmethod
    def load(cls, folder: Path = FITTED) -> Self:
        return cls({name: SVM.load((folder / f"{name}.npz").read_bytes()) for name in PARTS})

    def predict(
        self,
        terms: Terms,
        features: Columns,
        words: Embedded,
        embedder: Embedder | None,
        verdicts: Mapping[int, Entry] | None = None,
    ) -> Prediction:
        """`words` holds the words' vectors. The model adapts to `verdicts`, by terms' numbers."""
        verdicts = verdicts or {}
        shipped, outputs = self.predict_group("words", features, words, verdicts)
        # The shortlist takes no adaptation, so that a verdict calls for no new vectors.
        shortlist = self._shortlist(
            terms, features | phrase_features(terms, features, words, shipped)
        )
        shortlist |= terms.is_phrase & terms.is_listed
        shortlist[[i for i in verdicts if terms.is_phrase[i]]] = True
        features = features | phrase_features(terms, features, words, outputs)
        phrases = embed(embedder, terms, shortlist)
        for name, values in self.predict_group("phrases", features, phrases, verdicts)[1].items():
            outputs[name] = np.where(terms.is_phrase, values, outputs.get(name, 0))
        for name, values in phrases.features.items():
            features[name] = np.where(terms.is_phrase, values, words.features[name])
        scored = ~terms.is_phrase | shortlist
        outputs["entry"] = _pooled(terms, outputs["entry"], shortlist)
        outputs |= pos_scores(features) | _general_meaning(terms, outputs, features)
        return Prediction(outputs, features, scored)

    def predict_group(
        self, group: str, features: Columns, embedded: Embedded, verdicts: Mapping[int, Entry]
    ) -> tuple[Columns, Columns]:
        """The outputs for the words or the phrases that are `embedded`, and 0 for other terms:
        first as shipped, and then adapted."""
        chosen = embedded.chosen
        svm = self.parts[group if embedded.vectors.shape[1] else f"{group}_without_vectors"]
        row = np.cumsum(chosen) - 1
        given = {int(row[i]): entry for i, entry in verdicts.items() if chosen[i]}
        shipped = svm.decision_function(points := svm.points(embedded.inputs(features)))
        outputs = _of_all(adapted(svm, points, shipped, given), chosen)
        doubt, frequency = outputs["entry"] * (1 - outputs["entry"]), features["frequency"]
        outputs["gain"] = doubt * np.sqrt(1 + np.nan_to_num(frequency))
        return _of_all(shipped, chosen), outputs

    def _shortlist(self, terms: Terms, features: Columns) -> Flags:
        inputs = Inputs(features, np.zeros((len(terms), 0)))[terms.is_phrase]
        first, merit = self.parts["phrases_without_vectors"].predict(inputs), np.zeros(len(terms))
        merit[terms.is_phrase] = np.maximum(expit(first["entry"]), expit(first["topic"]) / 4)
        chosen = np.zeros(len(terms), bool)
        chosen[best(merit > MODEL.decisions.shortlist, merit, MODEL.limits.phrases)] = True
        return chosen


def phrase_features(terms: Terms, features: Columns, words: Embedded, outputs: Columns) -> Columns:
    """The evidence that needs the words' outputs."""
    lean = {name: features[name] for name in ("lean",) if name in features}
    known = outputs | lean | pos_scores(features | words.features)
    return features_of("words", EVIDENCE, FeatureContext(terms, predictions=known))


def _of_all(outputs: Columns, chosen: Flags) -> Columns:
    """An SVM's outputs for the chosen terms, as columns for all. Log odds become probabilities."""
    columns: Columns = {name: np.zeros(len(chosen)) for name in outputs}
    for name, values in outputs.items():
        columns[name][chosen] = expit(values) if name in CLASSES else values
    return columns


def _pooled(terms: Terms, probability: Floats, chosen: Flags) -> Floats:
    """Move the log odds of each chosen phrase half way to the mean of its forms'."""
    weight, log_odds = np.sqrt(terms.count + 1) * chosen, _log_odds(probability)
    mean = terms.pooled(log_odds * weight) / terms.pooled(weight).clip(min=1)
    return np.where(chosen, expit((log_odds + mean) / 2), probability)


def _log_odds(probability: Floats) -> Floats:
    return np.asarray(logit(probability.clip(1e-4, 1 - 1e-4)))


def _general_meaning(terms: Terms, outputs: Columns, features: Columns) -> Columns:
    """A word's subjectivity and polarity in the language at large.

    The SVM's labels tell what a word does in one domain, so its outputs are averaged with those of
    the two models that learn from the pack's general labels. A phrase keeps the SVM's.
    """

    def mean(own: Floats, output: str, shares: Mapping[str, float]) -> Floats:
        views = {"own": own, "linear": outputs.get("linear")}
        views |= {name: features.get(f"{name}:{output}") for name in ("encoder", "corpus")}
        known = [(share, v) for name, share in shares.items() if (v := views[name]) is not None]
        total = sum(share * np.nan_to_num(values) for share, values in known)
        weight = sum(share * np.isfinite(values) for share, values in known)
        return np.where(terms.is_phrase, own, total / weight)

    seen = terms.is_labelled & ~terms.is_phrase  # `evaluate` tests on these, and the SVM knows them
    own = np.where(seen, np.nan, _log_odds(outputs["subjective"]))
    log_odds = mean(own, "subjectivity", MODEL.meaning.subjectivity)
    meaning = mean(outputs["polarity"], "polarity", MODEL.meaning.polarity)
    log_odds = log_odds + MODEL.meaning.polar * np.abs(meaning)
    return {"subjective": expit(log_odds + MODEL.meaning.offset), "meaning": meaning}


def pos_scores(features: Columns) -> Columns:
    """For each part of speech, the sum of what the encoder, contexts and spelling give it."""
    blank = np.zeros(len(next(iter(features.values()))))
    views = ("encoder", "neighbours", "spelling")
    return {
        tag: np.nansum([features.get(f"{view}:{tag}", blank) for view in views], axis=0)
        for tag in POS_TAGS
    }
