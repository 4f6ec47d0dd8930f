"""How many reviews name, praise and blame each topic: in all, by product and by month."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.masking import mask
from lexmine.core.memo import Memo
from lexmine.core.tokens import fold
from lexmine.lexicon.topics.reading import ReadShard, ShardReader
from lexmine.lexicon.topics.statistics import differences, interval
from lexmine.lexicon.words import EMPHASIS_BITS

SHORT_ITEM = 12
"""A pro or con of so many tokens praises or blames what it names, unless it says otherwise."""
WORDS_SHOWN = 5

Row = tuple[object, ...]


class _Opinions(NamedTuple):
    """One value for each opinion about a topic. `key` joins the document and the topic."""

    key: Ints
    polarity: Floats
    words: Ints
    offsets: Ints
    """Those of the opinion and of the topic, as four columns."""


class Counts:
    """Each review counts once for a topic, on the side of the sum of its opinions about it."""

    def __init__(self, shards: Iterable[ReadShard], reader: ShardReader) -> None:
        self._topics, self._size = reader.topics, reader.topics.size
        self._words = {"": 0}
        self._uses = np.zeros(len(reader.topics.terms), int)
        named, found = [], []
        for read in shards:
            self._uses += np.bincount(read.mentions.term, minlength=len(self._uses))
            keys = self._keys(read)
            named.append(np.unique(keys))
            found.append(self._opinions(read, keys))
        keys = np.sort(np.concatenate(named))
        opinions = _Opinions(*map(np.concatenate, zip(*found, strict=True)))
        at = keys.searchsorted(opinions.key)
        self._document, self._topic = np.divmod(keys, max(self._size, 1))
        self._side = np.sign(np.bincount(at, opinions.polarity, len(keys)).round(4))
        targeted = np.bincount(at, opinions.words > 0, len(keys)) > 0
        totals = (
            np.bincount(self._topic, each, self._size) for each in (None, targeted, self._side != 0)
        )
        self._listed = self._topics.listed(*totals)
        agree = (opinions.polarity * self._side[at] > 0) & self._listed[self._topic[at]]
        self._kept = _Opinions._make(column[agree] for column in opinions)
        self._forms: dict[int, list[str]] = {}
        for term in np.argsort(-self._uses, kind="stable")[: np.count_nonzero(self._uses)]:
            self._forms.setdefault(int(self._topics.topic[term]), []).append(
                self._topics.terms[term].term
            )

    def _keys(self, read: ReadShard) -> Ints:
        documents = read.shard.passages.document[read.passage[read.mentions.start]]
        return documents.astype(np.int64) * self._size + self._topics.topic[read.mentions.term]

    def _opinions(self, read: ReadShard, keys: Ints) -> _Opinions:
        parsed, mentions, passages = read.parsed, read.mentions, read.shard.passages
        located = read.reader.lexicon.finder.find(parsed, parsed.tags, read.hits)
        rows = [
            (start, end, *target, polarity)
            for start, end, about, polarity in located
            for target in about or [(start, end)]  # a fact such as "delay" is its own topic
        ]
        table = np.array(rows).reshape(-1, 5)
        start, end, first, last = table[:, :4].astype(int).T
        row, mention = read.heads(first, last)
        is_fact = np.array([each.kind == "fact" for each in self._topics.terms], bool)
        apart = (start[row] != first[row]) | is_fact[mentions.term[mention]]
        row, mention = row[apart], mention[apart]
        start, end, polarity = start[row], end[row], table[row, 4]
        words = self._numbered(read, start, end)

        side = (passages.are("pro") * 1 - passages.are("con")) * (passages.size <= SHORT_ITEM)
        side = side[read.passage[mentions.start]]
        bare = np.flatnonzero((side != 0) & ~np.isin(keys, keys[mention]))
        mention = np.append(mention, bare)
        tokens = np.append(start, mentions.start[bare]), np.append(end, mentions.end[bare])
        ends = read.shard.offsets
        starts = ends - (read.reader.codes[read.shard.ids, -1] >> EMPHASIS_BITS).astype(ends.dtype)
        spans = tokens, (mentions.start[mention], mentions.end[mention])
        offsets = np.column_stack([each for a, b in spans for each in (starts[a], ends[b - 1])])
        return _Opinions(
            keys[mention], np.append(polarity, side[bare]), np.append(words, 0 * bare), offsets
        )

    def _numbered(self, read: ReadShard, start: Ints, end: Ints) -> Ints:
        """The number of the words of each opinion."""
        surfaces, ids = read.reader.vocabulary.surfaces, read.shard.ids.astype("<i4").tobytes()

        def number(tokens: bytes) -> int:
            words = fold("".join(surfaces[each] for each in np.frombuffer(tokens, "<i4")))
            return self._words.setdefault(words, len(self._words))

        spans = map(slice, (4 * start).tolist(), (4 * end).tolist())
        return np.fromiter(map(Memo(number).__getitem__, map(ids.__getitem__, spans)), int)

    def opinion_rows(self, months: Mapping[int, str]) -> list[Row]:
        """Those of `topic_opinions`. Words that a review repeats count once."""
        kept, words = self._kept, list(self._words)
        document, topic = np.divmod(kept.key, max(self._size, 1))
        side = np.sign(kept.polarity).astype(int)
        table = np.column_stack([topic, side, document, kept.words])
        _, first = np.unique(kept.key * len(words) + kept.words, return_index=True)
        first = first[np.lexsort(table[first].T[::-1])]
        return [
            (self._forms[topic][0], side, document, words[said], *offsets, months.get(document))
            for topic, side, document, said, *offsets in np.hstack([table, kept.offsets])[
                first
            ].tolist()
        ]

    def form_rows(self, opinion_rows: list[Row]) -> Iterator[Row]:
        """Those of `topic_forms`, as yet without examples."""
        said: dict[Row, list[str]] = {}
        counts = Counter((row[0], row[1], str(row[3])) for row in opinion_rows if row[3])
        for topic, side, words in sorted(counts, key=lambda key: (-counts[key], key[2])):
            said.setdefault((topic, side), []).append(words)
        for number in np.flatnonzero(self._listed).tolist():
            forms = self._forms[number]
            sides = ("|".join(said.get((forms[0], side), [])[:WORDS_SHOWN]) for side in (1, -1))
            yield forms[0], "|".join(forms), *map(mask, sides), "", ""

    def count_rows(self, grouping: str, names: Mapping[int, str]) -> Iterator[Row]:
        """Those of `topic_counts`, for the groups to which `names` assigns documents."""
        if not names:
            return
        groups, number, reviews = np.unique(
            np.array(list(names.values()), object), return_inverse=True, return_counts=True
        )
        group_of = np.full(max(*names, self._document.max(initial=0)) + 1, -1)
        group_of[list(names)] = number
        counted: Flags = self._listed[self._topic] & (group_of[self._document] >= 0)
        keys = self._topic[counted] * len(groups) + group_of[self._document[counted]]
        cells, cell, mentions = np.unique(keys, return_inverse=True, return_counts=True)
        topic, group = np.divmod(cells, len(groups))
        positive, negative = (
            np.bincount(cell[self._side[counted] == side], minlength=len(cells)) for side in (1, -1)
        )

        def total(counts: Ints) -> Ints:
            return np.bincount(topic, counts).astype(int)[topic]

        judged, size = positive + negative, reviews[group]
        better = differences(positive, judged, total(positive), total(judged))
        more = differences(mentions, size, total(mentions), np.full_like(size, len(names)))
        columns = (
            groups[group],
            *(size, mentions, positive, negative),
            *np.round(interval(positive, judged), 3),
            np.array(["", "better", "worse"])[better],
            np.array(["", "more", "less"])[more],
        )
        for number, *row in zip(topic.tolist(), *(each.tolist() for each in columns), strict=True):
            yield grouping, self._forms[number][0], *row
