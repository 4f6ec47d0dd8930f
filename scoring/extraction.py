"""Feature extraction: every kind of evidence, in the order of what it needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from lexmine.core.arrays import Floats
from lexmine.core.progress import progress
from lexmine.core.workers import Workers
from lexmine.db.scores import Related
from lexmine.miner.corpus import Corpus
from lexmine.scoring.counts import count_evidence
from lexmine.scoring.evidence import domains, thesaurus
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Need
from lexmine.scoring.models import corpus as corpus_model
from lexmine.scoring.models.base import Model
from lexmine.scoring.terms import Columns, Terms
from lexmine.scoring.training_sets import training_sets


@dataclass(frozen=True)
class Resources:
    """What feature extraction may use from outside the corpus."""

    evidence: Mapping[str, Evidence]
    domains: Sequence[str]
    """The labelled domains to consult."""
    hits: Mapping[str, int] = field(default_factory=dict)
    thesaurus: Iterable[tuple[str, str, float]] = ()
    skip_snippets: bool = False


@dataclass(frozen=True)
class Extracted(Model):
    """The features, in half precision. No verdict changes them, so a project keeps them."""

    names: NDArray[np.str_]
    values: Floats
    documents: Floats
    """For each term, how many high and how many low units hold it."""

    @cached_property
    def features(self) -> Columns:
        return dict(zip(self.names.tolist(), self.values.astype(np.float32), strict=True))


def features_of(
    need: Need,
    evidence: Mapping[str, Evidence],
    context: FeatureContext,
    counts: dict[str, Counts] | None = None,
) -> Columns:
    """The features of the kinds of evidence that need this much. Their counts are used up."""
    return {
        feature: np.asarray(values, np.float32)
        for name, kind in evidence.items()
        if kind.needs == need
        for feature, values in kind.features((counts or {}).pop(name, {}), context)
    }


def extract(
    corpus: Corpus, terms: Terms, embedded: Columns | None, resources: Resources, workers: Workers
) -> tuple[Extracted, list[Related]]:
    """The features, and the scores of the thesaurus's words that are no candidates.

    `embedded` is the embedding model's predictions for the words, if there is an encoder.
    """
    evidence, guess = resources.evidence, embedded and _combined(embedded)
    sets = training_sets(terms, guess)
    valence = guess["subjectivity"] * guess["polarity"] if guess else 0
    valence = np.where(terms.is_labelled, terms.targets[1], valence) * ~terms.is_phrase
    counted = count_evidence(
        corpus, terms, sets, valence.astype(np.float32), evidence, resources.skip_snippets, workers
    )
    workers.rest()

    with progress("Weighing the evidence"):
        context = FeatureContext(
            terms,
            resources.domains,
            domains.annotated(terms, resources.domains),
            sets,
            context_classes=counted.context_classes,
            hits=resources.hits,
            thesaurus=thesaurus.build(terms, resources.thesaurus),
        )
        features = features_of("terms", evidence, context)
        features |= features_of("counts", evidence, context, counted.counts)
        if not embedded:
            sets = training_sets(terms, corpus_model.guess(features))
        context = replace(context, training_sets=sets)
        features |= features_of("labels", evidence, context, counted.counts)
        so_far = _combined(corpus_model.cross_predict(features, sets), embedded)
        context = replace(context, predictions=so_far)
        features |= features_of("predictions", evidence, context, counted.counts)
        for name, values in corpus_model.cross_predict(features, sets).items():
            features[f"corpus:{name}"] = values
    table = np.array([*features.values()], np.float16)
    extracted = Extracted(np.array([*features]), table, counted.documents.astype(np.float32))
    return extracted, thesaurus.other_words(context)


def _combined(*outputs: Columns | None) -> Columns:
    """The mean of some models' log odds, as a probability, and the mean of their polarities."""
    known = [each for each in outputs if each]

    def mean(name: str) -> Floats:
        values = np.array([each[name] for each in known], float)
        return np.asarray(np.nansum(values, axis=0) / np.isfinite(values).sum(axis=0).clip(min=1))

    return {"subjectivity": expit(mean("subjectivity")), "polarity": mean("polarity")}
