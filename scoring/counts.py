"""One pass over the corpus, in which workers count for every kind of evidence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.progress import progress
from lexmine.core.workers import Workers
from lexmine.miner.corpus import Corpus
from lexmine.miner.text import Grammar, Text, text_of
from lexmine.scoring.features import Contexts, Counts, Evidence
from lexmine.scoring.matches import CONTEXTS, Matches, TermTable, chances
from lexmine.scoring.terms import Terms
from lexmine.scoring.training_sets import TrainingSets

MOST_USES = 12_000_000
"""Pairs of a labelled unit and a term that are kept for fitting weights."""


@dataclass(frozen=True)
class Labelled:
    """Rated reviews, pros and cons: the terms each uses, and its side, 1 or -1."""

    uses: sparse.csr_array
    side: Ints
    is_item: Flags
    documents: Floats
    """For each term, how many high and how many low units hold it, in the whole corpus."""


@dataclass(frozen=True)
class CorpusCounts:
    counts: dict[str, Counts]
    labelled: Labelled
    contexts: Contexts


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
    evidence: Mapping[str, Evidence],
    skip_snippets: bool,
    workers: Workers,
) -> CorpusCounts:
    vocabulary = corpus.vocabulary
    size = len(vocabulary.forms)
    often = sum(np.bincount(vocabulary.form_of[s.ids], minlength=size) for s in corpus.sample)
    commonest = np.argsort(-often, kind="stable")[:CONTEXTS]
    context_of = np.full(size, -1, np.int16)
    context_of[commonest] = np.arange(len(commonest))
    polarity = np.zeros(len(terms), np.int8)
    polarity[training_sets.polarity[0]] = np.sign(training_sets.polarity[1])
    is_seed = terms.among(terms.pack.positive_seeds + terms.pack.negative_seeds)
    index = vocabulary.index(candidate.forms for candidate in terms.candidates)
    work = partial(
        _count, TermTable(index, chances(terms.count), polarity, is_seed, context_of), evidence
    )

    sums: dict[str, dict[str, _Sum]] = {name: defaultdict(_Sum) for name in evidence}
    parts: list[Labelled] = []
    documents = np.zeros((2, len(terms)))
    with progress("Gathering evidence", unit="tokens") as advance:
        for counts, part, tokens in workers.map(work, _texts(corpus, skip_snippets)):
            for name, found in counts.items():
                for key, value in found.items():
                    sums[name][key].add(value)
            documents += part.documents
            if sum(kept.uses.nnz for kept in parts) < MOST_USES:
                parts.append(part)
            advance(tokens)
    totals = {name: {key: s.total() for key, s in found.items()} for name, found in sums.items()}
    labelled = Labelled(
        sparse.vstack([part.uses for part in parts], format="csr"),
        np.concatenate([part.side for part in parts]),
        np.concatenate([part.is_item for part in parts]),
        documents,
    )
    commonest = np.resize(commonest, CONTEXTS)
    _, stems = np.unique([vocabulary.forms[form][:4] for form in commonest], return_inverse=True)
    return CorpusCounts(totals, labelled, Contexts(vocabulary.classes[commonest], stems))


def _texts(corpus: Corpus, skip_snippets: bool) -> Iterator[Text]:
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
) -> tuple[dict[str, Counts], Labelled, int]:
    matches = Matches(text, table, table.index.find(text.forms))
    counts = {name: kind.count(matches) for name, kind in evidence.items() if kind.count}
    _, side, is_item = matches.units
    uses, is_item, side = matches.uses[side != 0], is_item[side != 0], side[side != 0]
    held = [np.bincount(uses[side == s].indices, minlength=matches.size) for s in (1, -1)]
    return counts, Labelled(uses, side, is_item, np.array(held, float)), len(text.forms)
