"""What each review of a shard says about each topic. No text is tokenised again."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.memo import Memo
from lexmine.core.progress import progress
from lexmine.core.tokens import fold
from lexmine.core.workers import Workers, without_collector
from lexmine.lexicon.lexicon import Lexicon
from lexmine.lexicon.matching import ParsedText
from lexmine.lexicon.topics.candidates import TopicCandidates
from lexmine.lexicon.topics.mentions import Mentions
from lexmine.lexicon.words import EMPHASIS_BITS, FIELDS
from lexmine.miner.corpus import Corpus, Passages, Shard
from lexmine.miner.index import TermIndex
from lexmine.miner.vocabulary import Vocabulary

SHORT_ITEM = 12
"""A pro or con of so many tokens praises or blames what it names, unless it says otherwise."""
_UTF32 = "utf-32-le", "surrogatepass"


class Named(NamedTuple):
    """One value for each review and topic that it names."""

    document: Ints
    topic: Ints
    side: Ints
    """That of the sum of the review's opinions about the topic."""
    targeted: Flags


class Said(NamedTuple):
    """One value for each opinion on its review's side. Words that a review repeats count once."""

    document: Ints
    topic: Ints
    side: Ints
    words: Ints
    offsets: Ints
    """Those of the opinion and of the topic, as four columns."""


class ShardTopics(NamedTuple):
    named: Named
    said: Said
    words: list[str]
    """By their numbers in `said`. The first is "", for a pro or con that only names the topic."""
    uses: Ints
    """Of each candidate."""
    size: int
    """In tokens."""


class _Task(NamedTuple):
    """A shard with its own part of the vocabulary, to which `tokens` refers."""

    tokens: Ints
    offsets: Ints
    passages: Passages
    surfaces: list[str]
    forms: list[str]
    numbers: Ints
    """Those of the forms, in the whole vocabulary."""


def read(
    corpus: Corpus, lexicon: Lexicon, topics: TopicCandidates, workers: Workers
) -> Iterator[ShardTopics]:
    """Each shard's topics, as `lexicon` scores its reviews."""
    index = corpus.vocabulary.index(topics.forms)
    is_fact = np.array([each.kind == "fact" for each in topics.terms], bool)
    reader = pickle.dumps(_Reader(lexicon, index, topics.topic, is_fact))
    tasks = (_task(shard, corpus.vocabulary) for shard in corpus.whole())
    try:
        with progress("Counting topics", unit="tokens") as advance:
            for found in workers.map(partial(_read, reader), tasks):
                advance(found.size)
                yield found
    finally:
        _unpickled.cache_clear()


def _task(shard: Shard, vocabulary: Vocabulary) -> _Task:
    occurs = np.zeros(len(vocabulary.surfaces), bool)
    occurs[shard.ids] = True
    ids = np.flatnonzero(occurs)
    numbers = vocabulary.form_of[ids]
    surfaces = list(map(vocabulary.surfaces.__getitem__, ids.tolist()))
    forms = list(map(vocabulary.forms.__getitem__, numbers.tolist()))
    tokens = (np.cumsum(occurs, dtype=np.int32) - 1).take(shard.ids)
    return _Task(tokens, shard.offsets, shard.passages, surfaces, forms, numbers)


_unpickled = lru_cache(maxsize=1)(pickle.loads)
"""A worker builds the lexicon once, and keeps its caches, however many tasks bring it."""


@without_collector()
def _read(reader: bytes, task: _Task) -> ShardTopics:
    found: ShardTopics = _unpickled(reader).read(task)
    return found


@dataclass(frozen=True)
class _Reader:
    """`topic` and `is_fact` have a value for each term of the index."""

    lexicon: Lexicon
    index: TermIndex
    topic: Ints
    is_fact: Flags

    def read(self, task: _Task) -> ShardTopics:
        parsed, lengths = self._parse(task)
        hits, passages = self.index.longest(task.numbers.take(task.tokens)), task.passages
        passage = np.arange(len(passages.size), dtype=np.int32).repeat(passages.size)[hits.start]
        size = len(self.topic) or 1
        keys = passages.document[passage].astype(np.int64) * size + self.topic[hits.term]
        keys, key = np.unique(keys, return_inverse=True)
        tags = np.frombuffer(parsed.tags.encode(), np.uint8)
        mentions = Mentions(hits, tags, self.lexicon.pack.heads_first)
        hit, start, end, polarity = self._opinions(parsed, mentions)
        names, words = _numbered(task, start, end)
        targeted = np.bincount(key[hit], minlength=len(keys)) > 0

        listed = (passages.are("pro") * 1 - passages.are("con")) * (passages.size <= SHORT_ITEM)
        bare = np.flatnonzero((listed[passage] != 0) & ~targeted[key])
        hit, words = np.append(hit, bare), np.append(words, 0 * bare)
        start, end = np.append(start, hits.start[bare]), np.append(end, hits.end[bare])
        polarity, key = np.append(polarity, listed[passage[bare]]), key[hit]

        side = np.sign(np.bincount(key, polarity, len(keys)).round(4)).astype(np.int8)
        kept = np.flatnonzero(polarity * side[key] > 0)
        kept = kept[np.unique((key * len(names) + words)[kept], return_index=True)[1]]
        offsets = [
            each
            for first, last in ((start, end), (hits.start[hit], hits.end[hit]))
            for each in (task.offsets[first] - lengths[task.tokens[first]], task.offsets[last - 1])
        ]
        document, topic = np.array(np.divmod(keys, size), np.int32)
        named, key = Named(document, topic, side, targeted), key[kept]
        said = Said(document[key], topic[key], side[key], words[kept], np.stack(offsets, 1)[kept])
        uses = np.bincount(hits.term, minlength=len(self.topic))
        return ShardTopics(named, said, names, uses, len(task.tokens))

    def _parse(self, task: _Task) -> tuple[ParsedText, Ints]:
        """All the passages as one text, and the length of each of the task's surfaces."""
        coded = "".join(map(self._code, zip(task.surfaces, task.forms, strict=True)))
        codes = np.frombuffer(coded.encode(*_UTF32), "<u4").reshape(-1, FIELDS)
        code = codes.take(task.tokens, 0).tobytes().decode(*_UTF32)
        parsed = self.lexicon.matcher.decode("", code, task.offsets.tolist())
        return parsed, (codes[:, -1] >> EMPHASIS_BITS).astype(np.int32)

    @cached_property
    def _code(self) -> Callable[[tuple[str, str]], str]:
        code = self.lexicon.matcher.reader.token_code
        return Memo[tuple[str, str], str](lambda token: code(*token)[-FIELDS:]).__getitem__

    def _opinions(self, parsed: ParsedText, mentions: Mentions) -> tuple[Ints, Ints, Ints, Floats]:
        """For each opinion about a topic: the mention, the opinion's tokens, and its polarity."""
        located = self.lexicon.finder.find(parsed, parsed.tags, self.lexicon.matcher.find(parsed))
        rows = (
            (start, end, *target, polarity)
            for start, end, about, polarity in located
            for target in about or [(start, end)]  # a fact such as "delay" is its own topic
        )
        table = np.fromiter(chain.from_iterable(rows), float).reshape(-1, 5)
        start, end, first, last = table[:, :4].astype(np.int32).T
        row, hit = mentions.heads(first, last)
        apart = (start[row] != first[row]) | self.is_fact[mentions.hits.term[hit]]
        row = row[apart]
        return hit[apart], start[row], end[row], table[row, 4]


def _numbered(task: _Task, start: Ints, end: Ints) -> tuple[list[str], Ints]:
    """The distinct words of these opinions, and the number of each one's."""
    numbers, tokens = {"": 0}, task.tokens.tobytes()

    def number(span: bytes) -> int:
        words = fold("".join(map(task.surfaces.__getitem__, memoryview(span).cast("i"))))
        return numbers.setdefault(words, len(numbers))

    spans = map(tokens.__getitem__, map(slice, (4 * start).tolist(), (4 * end).tolist()))
    found = np.fromiter(map(Memo(number).__getitem__, spans), np.int32)
    return list(numbers), found
