"""One pass over the corpus, in which workers count for every kind of evidence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats, Ints
from lexmine.core.progress import progress
from lexmine.core.workers import Workers
from lexmine.miner.corpus import Corpus
from lexmine.miner.text import Grammar, Text, text_of
from lexmine.scoring.features import Counts, Evidence
from lexmine.scoring.matches import Matches, TermTable, chances
from lexmine.scoring.terms import Terms
from lexmine.scoring.training_sets import TrainingSets


@dataclass(frozen=True)
class CorpusCounts:
    counts: dict[str, Counts]
    documents: Floats
    """For each term, how many high and how many low units hold it."""
    context_classes: Ints


def count_evidence(
    corpus: Corpus,
    terms: Terms,
    training_sets: TrainingSets,
    valence: Floats,
    evidence: Mapping[str, Evidence],
    skip_snippets: bool,
    workers: Workers,
) -> CorpusCounts:
    vocabulary = corpus.vocabulary
    size = len(vocabulary.forms)
    of_token = sum(np.bincount(s.ids, minlength=len(vocabulary.form_of)) for s in corpus.sample)
    often = np.bincount(vocabulary.form_of, of_token, size)
    commonest = np.argsort(-often, kind="stable")[: MODEL.limits.contexts]
    context_of = np.full(size, -1, np.int16)
    context_of[commonest] = np.arange(len(commonest))
    polarity = np.zeros(len(terms), np.int8)
    polarity[training_sets.polarity[0]] = np.sign(training_sets.polarity[1])
    is_seed = terms.among(terms.pack.positive_seeds + terms.pack.negative_seeds)
    index = vocabulary.index(candidate.forms for candidate in terms.candidates)
    work = partial(
        _count,
        TermTable(index, chances(terms.count), polarity, valence, is_seed, context_of),
        evidence,
    )

    totals: dict[str, Counts] = {name: {} for name in evidence}
    documents = np.zeros((2, len(terms)))
    with progress("Gathering evidence", unit="tokens") as advance:
        for counts, held, tokens in workers.map(work, texts(corpus, skip_snippets), threads=True):
            for name, found in counts.items():
                before = totals[name]
                totals[name] = {key: before[key] + found[key] for key in before} or found
            documents += held
            advance(tokens)
    return CorpusCounts(
        totals, documents, vocabulary.classes[np.resize(commonest, MODEL.limits.contexts)]
    )


def texts(corpus: Corpus, skip_snippets: bool) -> Iterator[Text]:
    """Snippets were fetched for their markers, so they are never pooled with other passages."""
    grammar = Grammar(corpus.vocabulary)
    for shard in corpus:
        text = text_of(shard, corpus.vocabulary, grammar)
        if skip_snippets:
            text = text.only(~text.passages.are("snippet"))
        if len(text.forms):
            yield text


def _count(
    table: TermTable, evidence: Mapping[str, Evidence], text: Text
) -> tuple[dict[str, Counts], Floats, int]:
    matches = Matches(text, table, table.index.find(text.forms))
    counts = {name: kind.count(matches) for name, kind in evidence.items() if kind.count}
    side = matches.units[1]
    held = [np.bincount(matches.uses[side == s].indices, minlength=matches.size) for s in (1, -1)]
    return counts, np.array(held, float), len(text.forms)
