"""The `score` stage, from candidates to the lexicon's rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lexmine.configs.job import NO_ENCODER
from lexmine.core.arrays import Flags
from lexmine.core.classes import Class
from lexmine.core.errors import EmptyError
from lexmine.core.progress import progress
from lexmine.core.records import Entry, Label
from lexmine.core.tokens import Forms, fold
from lexmine.core.workers import Workers
from lexmine.db import candidates
from lexmine.db.connection import Database
from lexmine.db.scores import Scoring
from lexmine.miner.corpus import Corpus
from lexmine.scoring import publishing
from lexmine.scoring.counts import texts
from lexmine.scoring.decisions import BARS
from lexmine.scoring.embedder import Embedded, Embedder, embed
from lexmine.scoring.extraction import Extracted, Resources, extract
from lexmine.scoring.labels import embedding_labels, general_words, stock_words
from lexmine.scoring.models.term_model import TermModel
from lexmine.scoring.terms import Terms
from lexmine.scoring.uses import Uses, rated_uses


@dataclass(frozen=True)
class Described:
    """The candidates, and all that the shipped model needs to know of them."""

    terms: Terms
    embedder: Embedder | None
    words: Embedded
    extracted: Extracted


def describe(
    db: Database,
    corpus: Corpus,
    encoder: str,
    labels: Mapping[Forms, Label],
    resources: Resources,
    workers: Workers,
) -> Described:
    terms = Terms(candidates.unrejected(db), labels, corpus.vocabulary.pack)
    if terms.is_phrase.all():
        raise EmptyError("No word occurs often enough to be scored. Add more reviews.")
    embedder = (
        None if encoder == NO_ENCODER else Embedder.fit(db, encoder, embedding_labels(labels))
    )
    words = embed(embedder, terms, ~terms.is_phrase)
    extracted = extract(corpus, terms, words.predictions if embedder else None, resources, workers)
    return Described(terms, embedder, words, extracted)


def score(
    corpus: Corpus,
    described: Described,
    verdicts: Sequence[Entry],
    excluded: Sequence[str],
    skip_snippets: bool,
) -> Scoring:
    terms, embedder, extracted = described.terms, described.embedder, described.extracted
    judged = {terms.number[each.term]: each for each in verdicts if each.term in terms.number}
    forms = terms.pack.tokeniser.forms
    unwanted = {forms(fold(term)) for term in excluded}
    function_words = ~terms.is_phrase & (terms.tokens_in(Class.WORD) == 0) & ~terms.is_labelled
    barred = dict.fromkeys(np.flatnonzero(function_words).tolist(), "function word") | {
        i: "excluded by the job"
        for i, c in enumerate(terms.candidates)
        if _holds(c.forms, unwanted)
    }

    def uses_of(readers: list[Flags], positive: Flags) -> Uses:
        indexes = [
            corpus.vocabulary.index(
                c.forms if known else () for c, known in zip(terms.candidates, each, strict=True)
            )
            for each in readers
        ]
        return rated_uses(texts(corpus, skip_snippets), indexes, positive)

    labels = [label for label in terms.labels.values() if label.origin != "import"]
    labels += _absent_words(terms, embedder)
    with progress("Scoring"):
        model = TermModel.load()
        prediction = model.predict(terms, extracted.features, described.words, embedder, judged)
        rows = publishing.rows(
            terms,
            prediction,
            extracted.documents,
            verdicts=judged,
            stock=stock_words(terms.pack),
            barred=barred,
            uses_of=uses_of,
        )
        return Scoring(
            list(rows),
            list(publishing.evidence_shown(terms, prediction)),
            {"embedding": embedder.model.save()} if embedder else {},
            extracted.thesaurus,
            [label for label in labels if not _holds(forms(label.term), unwanted)],
        )


def _absent_words(terms: Terms, embedder: Embedder | None) -> list[Label]:
    """General opinion words that are no candidates. The encoder must confirm each one's side, as
    a labelled domain may have its own: "addiction" is praise in games."""
    absent = [
        label
        for label in general_words(terms.pack)
        if label.term not in terms.number and (label.term,) not in terms.labels
    ]
    if embedder is None or not absent:
        return []
    meant = embedder.model.predict(embedder.encoder([label.term for label in absent]))["polarity"]
    return [x for x, m in zip(absent, meant, strict=True) if m * np.sign(x.polarity) >= BARS.polar]


def _holds(forms: Forms, others: set[Forms]) -> bool:
    spans = ((i, j) for j in range(len(forms) + 1) for i in range(j))
    return bool(others) and any(forms[i:j] in others for i, j in spans)
