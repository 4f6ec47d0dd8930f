"""Weighing all the evidence, round by round, into a prediction about each term."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lexmine.core.arrays import Flags, Floats
from lexmine.core.records import Label
from lexmine.core.tokens import Forms
from lexmine.scoring import embedding_model, phrases
from lexmine.scoring.blend import blend, guess
from lexmine.scoring.counts import CorpusCounts
from lexmine.scoring.features import Evidence, Feature, FeatureContext
from lexmine.scoring.terms import POS_TAGS, Prediction, Terms
from lexmine.scoring.training_sets import TrainingSets, training_sets

SHORTLIST = 6000
"""The most phrases that are encoded and scored, chosen on the corpus's evidence alone."""
MOST_LABELS = 4000
"""The most labels that teach the encoder's SVMs, whose cost is cubic."""


class EmbeddingPredictions:
    """The encoder's view of those terms that it has been shown."""

    def __init__(
        self,
        terms: Terms,
        embedding_labels: Sequence[tuple[Forms, Label]],
        encode: Callable[[list[str]], Floats],
    ) -> None:
        self._terms, self._encode = terms, encode
        forms, labels = zip(*embedding_labels[:MOST_LABELS], strict=True)
        vectors = encode([label.term for label in labels])
        self.model, held_out = embedding_model.learn(
            labels, np.array([len(f) > 1 for f in forms]), vectors
        )
        self._held_out = dict(zip(labels, held_out, strict=True))
        self.predictions = np.zeros((len(terms), held_out.shape[1]), np.float32)

    def show(self, chosen: Flags) -> Floats:
        numbers = np.flatnonzero(chosen).tolist()
        vectors = self._encode([self._terms.names[i] for i in numbers])
        self.predictions[chosen] = self.model.predict(vectors) if numbers else 0
        for i in numbers:
            if (label := self._terms.label[i]) in self._held_out:
                self.predictions[i] = self._held_out[label]
        return vectors

    @property
    def prediction(self) -> Prediction:
        return embedding_model.prediction(self.predictions, self._terms.is_phrase)


@dataclass(frozen=True)
class ModelOutput:
    context: FeatureContext
    features: list[Feature]
    scored: Flags
    """The words, and the shortlisted phrases."""
    entry: Floats
    """For a phrase, how like an entry of a lexicon it is."""
    pos: list[str]


def judge(
    context: FeatureContext,
    counted: CorpusCounts,
    evidence: Mapping[str, Evidence],
    embedded: EmbeddingPredictions | None,
) -> ModelOutput:
    terms = context.terms
    features = phrases.shape(terms)

    def weigh(wanted: str) -> None:
        for name, kind in evidence.items():
            if kind.round == wanted:
                features.extend(kind.weigh(counted.counts.pop(name), context))

    def believe() -> FeatureContext:
        return replace(
            context,
            prediction=blend(
                terms, features, context.training_sets, embedded.prediction if embedded else None
            ),
        )

    weigh("unsupervised")
    if embedded is None:
        context = replace(context, training_sets=training_sets(terms, guess(terms, features)))
    weigh("supervised")
    context = believe()
    scored = _shortlist(terms, features, context)
    if embedded:
        features += _read_phrases(embedded, scored & terms.is_phrase, context.training_sets)
        context = believe()
    weigh("propagated")
    context = believe()
    entry = phrases.entry_margins(terms, features, context.training_sets, context.prediction)

    roles = np.zeros((len(terms), len(POS_TAGS)))
    for feature in features:
        if feature.target == "role":
            roles[:, POS_TAGS.index(feature.name)] += feature.values
    features = [feature for feature in features if feature.target != "role"]
    if embedded:
        roles += embedded.predictions[:, embedding_model.POS_TAGS]
        features.append(
            Feature("encoder:subjectivity", "subjectivity", embedded.prediction.log_odds)
        )
        features.append(Feature("encoder:polarity", "polarity", embedded.prediction.polarity))
    pos = np.where(roles.any(axis=1), np.array(POS_TAGS)[roles.argmax(axis=1)], "").tolist()
    return ModelOutput(context, [*features, Feature("entry", "entry", entry)], scored, entry, pos)


def _shortlist(terms: Terms, features: list[Feature], context: FeatureContext) -> Flags:
    prediction = context.prediction
    merit = phrases.entry_margins(terms, features, context.training_sets, prediction)
    polar = np.sign(prediction.polarity) * (prediction.subjectivity > 0.85)
    merit -= 0.5 * phrases.redundant(
        terms, polar, terms.words @ polar * (1 - 2 * terms.holds_negator)
    )
    listed = np.array([candidate.found_by == "list" for candidate in terms.candidates], bool)
    chosen: Flags = ~terms.is_phrase | terms.is_labelled | listed
    chosen[context.training_sets.entries[0]] = True
    chosen[np.argsort(np.where(chosen, np.inf, -merit), kind="stable")[:SHORTLIST]] = True
    return chosen


def _read_phrases(
    embedded: EmbeddingPredictions, chosen: Flags, taught: TrainingSets
) -> list[Feature]:
    vectors, likeness = embedded.show(chosen), np.zeros(len(chosen))
    examples, targets = taught.entries
    if len(examples):
        likeness[chosen] = embedding_model.likeness(
            vectors, np.cumsum(chosen)[examples] - 1, targets
        )
    return [Feature("encoder:entry", "entry", likeness)]
