"""What each review of a shard says about each topic. No text is tokenised again."""

import pickle
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from itertools import chain
from operator import itemgetter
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
from lexmine.miner.corpus import Corpus, Shard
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


def read(
    corpus: Corpus, lexicon: Lexicon, topics: TopicCandidates, workers: Workers
) -> Iterator[ShardTopics]:
    """Each shard's topics, as `lexicon` scores its reviews."""
    reader = pickle.dumps(_Reader(lexicon, corpus.vocabulary, topics))
    try:
        with progress("Counting topics", unit="tokens") as advance:
            for found in workers.map(partial(_read, reader), corpus.whole()):
                advance(found.size)
                yield found
    finally:
        _unpickled.cache_clear()


_unpickled = lru_cache(maxsize=1)(pickle.loads)
"""A worker builds the lexicon once, and keeps its caches, however many tasks bring it."""


@without_collector()
def _read(reader: bytes, shard: Shard) -> ShardTopics:
    found: ShardTopics = _unpickled(reader).read(shard)
    return found


class _Reader:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary, topics: TopicCandidates) -> None:
        self._lexicon, self._index = lexicon, vocabulary.index(topics.forms)
        self._surfaces, self._forms = vocabulary.surfaces, vocabulary.forms
        self._form_of, self._topic = vocabulary.form_of, topics.topic
        self._is_fact = np.array([each.kind == "fact" for each in topics.terms], bool)

    def read(self, shard: Shard) -> ShardTopics:
        parsed, passages = self._parse(shard.ids), shard.passages
        hits = self._index.longest(self._form_of.take(shard.ids))
        passage = np.arange(len(passages.size), dtype=np.int32).repeat(passages.size)[hits.start]
        size = len(self._topic) or 1
        keys = passages.document[passage].astype(np.int64) * size + self._topic[hits.term]
        keys, key = np.unique(keys, return_inverse=True)
        tags = np.frombuffer(parsed.tags.encode(), np.uint8)
        mentions = Mentions(hits, tags, self._lexicon.pack.heads_first)
        hit, start, end, polarity = self._opinions(parsed, mentions)
        names, words = self._numbered(shard.ids, start, end)
        targeted = np.bincount(key[hit], minlength=len(keys)) > 0

        listed = (passages.are("pro") * 1 - passages.are("con")) * (passages.size <= SHORT_ITEM)
        bare = np.flatnonzero((listed[passage] != 0) & ~targeted[key])
        hit, words = np.append(hit, bare), np.append(words, 0 * bare)
        start, end = np.append(start, hits.start[bare]), np.append(end, hits.end[bare])
        polarity, key = np.append(polarity, listed[passage[bare]]), key[hit]

        side = np.sign(np.bincount(key, polarity, len(keys)).round(4)).astype(np.int8)
        kept = np.flatnonzero(polarity * side[key] > 0)
        kept = kept[np.unique((key * len(names) + words)[kept], return_index=True)[1]]
        spans = (start[kept], end[kept]), (hits.start[hit[kept]], hits.end[hit[kept]])
        ends, lengths = shard.offsets, (self._codes[:, -1] >> EMPHASIS_BITS).astype(np.int32)
        offsets = [x for a, b in spans for x in (ends[a] - lengths[shard.ids[a]], ends[b - 1])]
        document, topic = np.array(np.divmod(keys, size), np.int32)
        named, key = Named(document, topic, side, targeted), key[kept]
        said = Said(document[key], topic[key], side[key], words[kept], np.stack(offsets, 1))
        uses = np.bincount(hits.term, minlength=len(self._topic))
        return ShardTopics(named, said, names, uses, len(shard.ids))

    @cached_property
    def _codes(self) -> Ints:
        """A row for each token id, which is all zeros until the token is first met."""
        return np.zeros((len(self._surfaces), FIELDS), "<u4")

    def _parse(self, ids: Ints) -> ParsedText:
        """All the passages as one text, without offsets."""
        matcher, occurs = self._lexicon.matcher, np.zeros(len(self._codes), bool)
        occurs[ids] = True
        new = np.flatnonzero(occurs & (self._codes[:, -1] == 0))
        surfaces = map(self._surfaces.__getitem__, new.tolist())
        forms = map(self._forms.__getitem__, self._form_of[new].tolist())
        codes = "".join(each[-FIELDS:] for each in map(matcher.reader.token_code, surfaces, forms))
        self._codes[new] = np.frombuffer(codes.encode(*_UTF32), "<u4").reshape(-1, FIELDS)
        return matcher.decode("", str(self._codes.take(ids, 0).data, *_UTF32), [0] * len(ids))

    def _opinions(self, parsed: ParsedText, mentions: Mentions) -> tuple[Ints, Ints, Ints, Floats]:
        """For each opinion about a topic: the mention, the opinion's tokens, and its polarity."""
        located = self._lexicon.finder.find(parsed, parsed.tags, self._lexicon.matcher.find(parsed))
        # An opinion with no target stands as its own, which counts for a fact such as "delay".
        about = [each[2] or (each[:2],) for each in located]
        first, last = np.fromiter(chain.from_iterable(chain(*about)), np.int32).reshape(-1, 2).T
        sizes = np.fromiter(map(len, about), int)
        start, end, polarity = (
            np.fromiter(map(itemgetter(field), located), kind).repeat(sizes)
            for field, kind in ((0, np.int32), (1, np.int32), (3, float))
        )
        row, hit = mentions.heads(first, last)
        apart = (start[row] != first[row]) | self._is_fact[mentions.hits.term[hit]]
        row = row[apart]
        return hit[apart], start[row], end[row], polarity[row]

    def _numbered(self, ids: Ints, start: Ints, end: Ints) -> tuple[list[str], Ints]:
        """The distinct words of these opinions, and the number of each one's."""
        numbers, tokens = {"": 0}, ids.astype("i").tobytes()

        def number(span: bytes) -> int:
            words = fold("".join(map(self._surfaces.__getitem__, memoryview(span).cast("i"))))
            return numbers.setdefault(words, len(numbers))

        spans = map(tokens.__getitem__, map(slice, (4 * start).tolist(), (4 * end).tolist()))
        found = np.fromiter(map(Memo(number).__getitem__, spans), np.int32)
        return list(numbers), found
