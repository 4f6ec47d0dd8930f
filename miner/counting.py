"""Counting terms in the whole corpus, and choosing the places that serve as their examples."""

from collections.abc import Sequence

import numpy as np

from lexmine.core.arrays import Flags, Ints
from lexmine.core.progress import progress
from lexmine.core.records import Candidate
from lexmine.core.workers import Workers
from lexmine.db.candidates import Mention
from lexmine.miner.corpus import Corpus, Shard
from lexmine.miner.vocabulary import Class, Vocabulary

EXAMPLES = 3
EXAMPLE_LENGTH = range(5, 40)
"""Tokens in a sentence that makes a good example, if it also has no negator."""


def count(
    corpus: Corpus, candidates: Sequence[Candidate], workers: Workers
) -> tuple[Ints, list[Mention]]:
    """Each candidate's occurrences, and a few mentions of it from different documents. These are
    in the order of the candidates, and then of the documents."""
    wanted = np.array([1 if c.rejected else EXAMPLES for c in candidates], np.int8)
    total, found = np.zeros(len(candidates), np.int64), [np.zeros((4, 0), int)]
    work = _ShardCounter(corpus.vocabulary, candidates)
    tasks = ((shard, wanted > 0) for shard in corpus)
    with progress("Counting", unit="tokens") as advance:
        for tokens, counts, rounds in workers.map(work, tasks, threads=True):
            total += counts
            for mentions in rounds:
                found.append(mentions[:, wanted[mentions[0]] > 0])
                wanted[found[-1][0]] -= 1
            advance(tokens)
    table = np.hstack(found)
    terms, *places = table[:, np.argsort(table[0] << 40 | table[1])].tolist()
    return total, list(zip([candidates[term].term for term in terms], *places, strict=True))


class _ShardCounter:
    def __init__(self, vocabulary: Vocabulary, candidates: Sequence[Candidate]) -> None:
        self._index = vocabulary.index(candidate.forms for candidate in candidates)
        self._form_of, self._classes = vocabulary.form_of, vocabulary.classes
        self._width = np.fromiter(map(len, map(str.lstrip, vocabulary.surfaces)), np.int32)

    def __call__(self, task: tuple[Shard, Flags]) -> tuple[int, Ints, list[Ints]]:
        """A shard's size, its counts, and each wanted term's best mention, second best, and so on.

        A mention is a column: the term's number, a document, and two offsets there.
        """
        shard, wanted = task
        forms = self._form_of.take(shard.ids)
        hits = self._index.find(forms)
        counts = np.bincount(hits.term, minlength=len(wanted))
        hits = hits[wanted.take(hits.term)]
        hits = hits[np.argsort(self._poor(forms, hits.start), kind="stable")]
        passage = np.cumsum(shard.passages.size).searchsorted(hits.start, side="right")
        document, offsets = shard.passages.document.take(passage), shard.offsets

        rounds, left = [], np.arange(len(hits))
        for _ in range(EXAMPLES):
            first = np.full(len(wanted), len(hits))
            np.minimum.at(first, terms := hits.term.take(left), left)
            best = hits[chosen := first[first < len(hits)]]
            start = offsets[best.start] - self._width[shard.ids[best.start]]
            rounds.append(np.stack([best.term, document[chosen], start, offsets[best.end - 1]]))
            left = left[document.take(left) != document.take(first.take(terms))]
        return len(forms), counts, rounds

    def _poor(self, forms: Ints, places: Ints) -> Flags:
        """Which of these tokens stand in a sentence that makes a poor example."""
        classes = self._classes.take(forms)
        stops = np.flatnonzero(classes == Class.STOP.value)
        length = np.diff(stops, prepend=-1)
        poor = (length < EXAMPLE_LENGTH.start) | (length >= EXAMPLE_LENGTH.stop)
        poor[stops.searchsorted(np.flatnonzero(classes == Class.NEGATOR.value))] = True
        return poor.repeat(length).take(places)
