"""The `score` stage, from candidates to the lexicon's rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from lexmine.configs.job import NO_ENCODER, Score
from lexmine.core.errors import ConfigError, EmptyError
from lexmine.core.progress import progress
from lexmine.core.records import Label
from lexmine.core.tokens import Forms, fold
from lexmine.core.workers import Workers
from lexmine.db import candidates, passages
from lexmine.db.connection import Database
from lexmine.db.scores import Scoring
from lexmine.miner.corpus import Corpus
from lexmine.miner.vocabulary import Class
from lexmine.scoring import rows, storage
from lexmine.scoring.counts import count_evidence
from lexmine.scoring.encoder import Encoder
from lexmine.scoring.evidence import EVIDENCE, thesaurus
from lexmine.scoring.features import Evidence, FeatureContext
from lexmine.scoring.model import EmbeddingPredictions, judge
from lexmine.scoring.terms import Prediction, Terms
from lexmine.scoring.training_sets import training_sets


@dataclass(frozen=True)
class Resources:
    """What is known from outside the corpus."""

    labels: Mapping[Forms, Label]
    embedding_labels: Sequence[tuple[Forms, Label]]
    """The labels, English ones too, in the order in which the encoder should have them."""
    stock: Mapping[str, float]
    excluded: Sequence[str]
    hits: Mapping[str, int]
    links: Iterable[tuple[str, str, float]]


def chosen_evidence(settings: Score) -> dict[str, Evidence]:
    if settings.evidence is None:
        return {name: kind for name, kind in EVIDENCE.items() if kind.default}
    if unknown := sorted(set(settings.evidence) - EVIDENCE.keys()):
        raise ConfigError(
            f"Unknown `score.evidence` '{unknown[0]}'. There are: {', '.join(EVIDENCE)}."
        )
    return {name: kind for name, kind in EVIDENCE.items() if name in settings.evidence}


def score(
    db: Database, corpus: Corpus, settings: Score, known: Resources, workers: Workers
) -> Scoring:
    vocabulary, evidence = corpus.vocabulary, chosen_evidence(settings)
    terms = Terms(candidates.unrejected(db), known.labels, vocabulary.pack)
    if terms.is_phrase.all():
        raise EmptyError("No word occurs often enough to be scored. Add more reviews.")
    embedded = None
    if settings.encoder != NO_ENCODER:
        embedded = EmbeddingPredictions(
            terms, known.embedding_labels, Encoder(db, settings.encoder)
        )
        embedded.show(~terms.is_phrase)
    taught = training_sets(terms, embedded.prediction if embedded else None)
    kinds = passages.kinds(db)
    counted = count_evidence(
        corpus, terms, taught, evidence, "snippet" in kinds and len(kinds) > 1, workers
    )
    workers.rest()
    corpus.release()

    with progress("Scoring"):
        links = thesaurus.build(terms, known.links)
        blank = Prediction(*np.zeros((2, len(terms))))
        context = FeatureContext(terms, taught, blank, counted.contexts, known.hits, links)
        output = judge(context, counted, evidence, embedded)
        barred = {
            c.term: "function word"
            for c, label in zip(terms.candidates, terms.label, strict=True)
            if not label and len(c.forms) == 1
            if vocabulary.classes[vocabulary.number[c.forms[0]]] != Class.WORD
        }
        excluded = {vocabulary.pack.tokeniser.forms(fold(term)) for term in known.excluded}
        barred |= {
            c.term: "excluded by the job" for c in terms.candidates if _holds(c.forms, excluded)
        }
        scored = list(rows.scores(output, counted.labelled, known.stock, barred))

    beyond = []
    if links:
        heard = zip(links.words, *thesaurus.spread(links, output.context), strict=True)
        beyond = [(w, round(s, 3), round(p, 3)) for w, s, p in heard if s and w not in terms.number]
    return Scoring(
        scored,
        [feature.name for feature in output.features],
        storage.packed(asdict(embedded.model)) if embedded else {},
        beyond,
        [
            label
            for forms, label in known.labels.items()
            if label.origin in ("seed", "label") and not _holds(forms, excluded)
        ],
    )


def _holds(forms: Forms, others: set[Forms]) -> bool:
    spans = ((i, j) for j in range(len(forms) + 1) for i in range(j))
    return bool(others) and any(forms[i:j] in others for i, j in spans)
