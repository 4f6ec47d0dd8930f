"""Counting terms in the whole corpus, and choosing the places that serve as their examples."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from lexmine.core.arrays import Ints, running
from lexmine.core.progress import progress
from lexmine.core.records import Candidate
from lexmine.core.workers import Workers
from lexmine.db.candidates import Mention
from lexmine.miner.corpus import Corpus, Shard
from lexmine.miner.index import Hits, TermIndex
from lexmine.miner.text import Grammar, Text, text_of
from lexmine.miner.vocabulary import Class, Vocabulary

EXAMPLES = 3
TELLING = range(5, 40)
"""Tokens in a sentence that makes a good example, if it also has no negator."""


def count(
    corpus: Corpus, grammar: Grammar, candidates: Sequence[Candidate], workers: Workers
) -> tuple[Ints, list[Mention]]:
    """Each candidate's occurrences, and a few mentions of it from different documents."""
    vocabulary, size = corpus.vocabulary, len(candidates)
    wanted = np.array([1 if c.rejected else EXAMPLES for c in candidates])
    work = partial(_count, vocabulary.index(c.forms for c in candidates), size)
    total, mentions = np.zeros(size, np.int64), list[Mention]()
    sent: deque[Shard] = deque()

    def tasks() -> Iterator[tuple[Text, Ints]]:
        for shard in corpus:
            sent.append(shard)
            yield text_of(shard, vocabulary, grammar), wanted.astype(np.int8)

    with progress("Counting", unit="tokens") as advance:
        for counts, rounds in workers.map(work, tasks()):
            shard = sent.popleft()
            total += counts
            for hits in rounds:
                hits = hits[wanted[hits.term] > 0]
                wanted[hits.term] -= 1
                terms = (candidates[term].term for term in hits.term.tolist())
                mentions += zip(terms, *_places(shard, hits, vocabulary), strict=True)
            advance(len(shard.ids))
    return total, mentions


def _count(index: TermIndex, size: int, task: tuple[Text, Ints]) -> tuple[Ints, list[Hits]]:
    """The counts in one shard, and for each term its best mention, its second best, and so on."""
    text, wanted = task
    hits = index.find(text.forms)
    counts = np.bincount(hits.term, minlength=size)
    hits = hits[wanted[hits.term] > 0]
    sentence = running(text.classes == Class.STOP)
    length = np.bincount(sentence)[sentence[hits.start]]
    negators = np.bincount(sentence[:-1], text.classes == Class.NEGATOR)[sentence[hits.start]]
    poor = (length < TELLING.start) | (length >= TELLING.stop) | (negators > 0)
    hits = hits[np.argsort(poor, kind="stable")]
    rounds = []
    for _ in range(EXAMPLES):
        rounds.append(best := hits[np.unique(hits.term, return_index=True)[1]])
        used = np.zeros(size, np.int64)
        used[best.term] = text.passages.document[text.passage[best.start]]
        hits = hits[text.passages.document[text.passage[hits.start]] != used[hits.term]]
    return counts, rounds


def _places(
    shard: Shard, hits: Hits, vocabulary: Vocabulary
) -> tuple[list[int], list[int], list[int]]:
    """The document of each hit, and its offsets there."""
    passage = np.cumsum(shard.passages.size).searchsorted(hits.start, side="right")
    widths = [len(vocabulary.surfaces[i].lstrip()) for i in shard.ids[hits.start].tolist()]
    offsets = shard.offsets
    starts = offsets[hits.start] - np.array(widths, int)
    return (
        shard.passages.document[passage].tolist(),
        starts.tolist(),
        offsets[hits.end - 1].tolist(),
    )
