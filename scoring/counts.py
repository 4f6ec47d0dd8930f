"""One pass over the corpus, in which workers count for every kind of evidence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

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


class _Sum:
    """Adds like with like, as a merge sort does, so no shard is added to a far larger total."""

    def __init__(self) -> None:
        self._stack: list[tuple[int, Any]] = []

    def add(self, value: Any, level: int = 0) -> None:
        while self._stack and self._stack[-1][0] == level:
            value, level = value + self._stack.pop()[1], level + 1
        self._stack.append((level, value))

    def total(self) -> Any:
        value = self._stack.pop()[1]
        while self._stack:
            value = value + self._stack.pop()[1]
        return value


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
    often = sum(np.bincount(vocabulary.form_of[s.ids], minlength=size) for s in corpus.sample)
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

    sums: dict[str, dict[str, _Sum]] = {name: defaultdict(_Sum) for name in evidence}
    documents = np.zeros((2, len(terms)))
    with progress("Gathering evidence", unit="tokens") as advance:
        for counts, held, tokens in workers.map(work, texts(corpus, skip_snippets)):
            for name, found in counts.items():
                for key, value in found.items():
                    sums[name][key].add(value)
            documents += held
            advance(tokens)
    totals = {name: {key: s.total() for key, s in found.items()} for name, found in sums.items()}
    return CorpusCounts(
        totals, documents, vocabulary.classes[np.resize(commonest, MODEL.limits.contexts)]
    )


def texts(corpus: Corpus, skip_snippets: bool) -> Iterator[Text]:
    """Snippets were fetched for their markers, so they are never pooled with other passages."""
    grammar = Grammar(corpus.vocabulary)
    for shard in corpus:
        text = text_of(shard, corpus.vocabulary, grammar)
        if skip_snippets:
            passages = text.passages
            kept = ~passages.are("snippet")
            forms = text.forms[kept.repeat(passages.size)]
            text = replace(text, forms=forms, passages=replace(passages, size=passages.size * kept))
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
