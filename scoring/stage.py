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
from lexmine.scoring.encoder import Encoder
from lexmine.scoring.evidence import EVIDENCE, thesaurus
from lexmine.scoring.judgement import Reading, judge
from lexmine.scoring.lessons import lessons
from lexmine.scoring.study import Evidence, Study
from lexmine.scoring.survey import survey
from lexmine.scoring.terms import Belief, Terms


@dataclass(frozen=True)
class Knowledge:
    """What is known from outside the corpus."""

    labels: Mapping[Forms, Label]
    teachers: Sequence[tuple[Forms, Label]]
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
    db: Database, corpus: Corpus, settings: Score, known: Knowledge, workers: Workers
) -> Scoring:
    vocabulary, evidence = corpus.vocabulary, chosen_evidence(settings)
    terms = Terms(candidates.unrejected(db), known.labels, vocabulary.pack)
    if terms.is_phrase.all():
        raise EmptyError("No word occurs often enough to be scored. Add more reviews.")
    reading = None
    if settings.encoder != NO_ENCODER:
        reading = Reading(terms, known.teachers, Encoder(db, settings.encoder))
        reading.show(~terms.is_phrase)
    taught = lessons(terms, reading.belief if reading else None)
    kinds = passages.kinds(db)
    counted = survey(
        corpus, terms, taught, evidence, "snippet" in kinds and len(kinds) > 1, workers
    )
    workers.rest()
    corpus.release()

    with progress("Scoring"):
        links = thesaurus.build(terms, known.links)
        blank = Belief(*np.zeros((2, len(terms))))
        study = Study(terms, taught, blank, counted.contexts, known.hits, links)
        judgement = judge(study, counted, evidence, reading)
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
        scored = list(rows.scores(judgement, counted.labelled, known.stock, barred))

    beyond = []
    if links:
        heard = zip(links.words, *thesaurus.spread(links, judgement.study), strict=True)
        beyond = [(w, round(s, 3), round(p, 3)) for w, s, p in heard if s and w not in terms.number]
    return Scoring(
        scored,
        [feature.name for feature in judgement.features],
        storage.packed(asdict(reading.model)) if reading else {},
        beyond,
    )


def _holds(forms: Forms, others: set[Forms]) -> bool:
    spans = ((i, j) for j in range(len(forms) + 1) for i in range(j))
    return bool(others) and any(forms[i:j] in others for i, j in spans)
