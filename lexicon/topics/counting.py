"""How many reviews name, praise and blame each topic: in all, by product and by month."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import TypeVar

import numpy as np

from lexmine.core.arrays import Flags, Ints, run_starts
from lexmine.core.masking import mask
from lexmine.db.topics import Row
from lexmine.lexicon.topics.candidates import TopicCandidates
from lexmine.lexicon.topics.reading import Named, Said, ShardTopics
from lexmine.lexicon.topics.statistics import differences, interval

WORDS_SHOWN = 5
BATCH = 20_000
"""Opinions that are turned into rows at a time."""

Table = TypeVar("Table", Named, Said)


class Counts:
    """Each review counts once for a topic, on the side of the sum of its opinions about it."""

    def __init__(self, shards: Iterable[ShardTopics], topics: TopicCandidates) -> None:
        numbers = {"": 0}
        uses, totals = np.zeros(len(topics.terms), int), np.zeros((3, topics.size), int)
        named, said = [], []
        for shard in shards:
            uses += shard.uses
            _, topic, side, targeted = shard.named
            for total, each in zip(totals, (topic, topic[targeted], topic[side != 0]), strict=True):
                total += np.bincount(each, minlength=topics.size)
            number = np.array([numbers.setdefault(w, len(numbers)) for w in shard.words], np.int32)
            named.append(shard.named)
            said.append(shard.said._replace(words=number[shard.said.words]))
        listed = topics.listed(*totals)
        self._named, self._said = _joined(named, listed), _joined(said, listed)
        self._words = np.array(list(numbers), object)
        self._forms: dict[int, list[str]] = {}
        for term in np.argsort(-uses, kind="stable")[: np.count_nonzero(uses)].tolist():
            if listed[own := int(topics.topic[term])]:
                self._forms.setdefault(own, []).append(topics.terms[term].term)
        self._names = np.array([self._forms.get(n, [""])[0] for n in range(topics.size)], object)

    def opinion_rows(self, months: Mapping[int, str]) -> Iterator[Row]:
        """Those of `topic_opinions`, nearly in the order of its key."""
        rank = self._names.argsort().argsort()
        order = np.lexsort((self._said.document, self._said.side, rank[self._said.topic]))
        for batch in np.split(order, range(BATCH, len(order), BATCH)):
            document, topic, side, words, offsets = (column[batch] for column in self._said)
            columns = (self._names[topic], side, document, self._words[words], *offsets.T)
            dated = map(months.get, document.tolist())
            yield from zip(*(each.tolist() for each in columns), dated, strict=True)

    def form_rows(self) -> Iterator[Row]:
        """Those of `topic_forms`, as yet without examples."""
        praise, blame = self._commonest_words(1), self._commonest_words(-1)
        for number, forms in self._forms.items():
            sides = (mask("|".join(words.get(number, ()))) for words in (praise, blame))
            yield forms[0], "|".join(forms), *sides, "", ""

    def _commonest_words(self, side: int) -> dict[int, list[str]]:
        """For each topic. Words that are equally common stand in alphabetical order."""
        said, order = self._said, self._words.argsort()
        chosen = (said.side == side) & (said.words > 0)
        keys = (
            said.topic[chosen].astype(np.int64) * len(order) + order.argsort()[said.words[chosen]]
        )
        keys, counts = np.unique(keys, return_counts=True)
        topic, rank = np.divmod(keys[np.lexsort((-counts, keys // len(order)))], len(order))
        firsts = run_starts(topic)
        each_topic = np.split(self._words[order[rank]], firsts)[1:]
        return {
            number: words[:WORDS_SHOWN].tolist()
            for number, words in zip(topic[firsts].tolist(), each_topic, strict=True)
        }

    def count_rows(self, grouping: str, names: Mapping[int, str]) -> Iterator[Row]:
        """Those of `topic_counts`, for the groups to which `names` assigns documents."""
        if not names:
            return
        groups = np.array(sorted(set(names.values())), object)
        numbers = dict(zip(groups.tolist(), count()))
        number = np.fromiter(map(numbers.__getitem__, names.values()), int)
        reviews, (document, topic, side, _) = np.bincount(number), self._named
        group_of = np.full(max(max(names), document.max(initial=0)) + 1, -1)
        group_of[list(names)] = number
        counted = group_of[document] >= 0
        keys = topic[counted].astype(np.int64) * len(groups) + group_of[document[counted]]
        cells, mentions = np.unique(keys, return_counts=True)
        topic, group = np.divmod(cells, len(groups))
        positive, negative = (
            np.bincount(cells.searchsorted(keys[side[counted] == each]), minlength=len(cells))
            for each in (1, -1)
        )

        def total(counts: Ints) -> Ints:
            return np.bincount(topic, counts).astype(int)[topic]

        judged, size = positive + negative, reviews[group]
        better = differences(positive, judged, total(positive), total(judged))
        more = differences(mentions, size, total(mentions), np.full_like(size, len(names)))
        columns = (
            *(self._names[topic], groups[group]),
            *(size, mentions, positive, negative),
            *np.round(interval(positive, judged), 3),
            np.array(["", "better", "worse"])[better],
            np.array(["", "more", "less"])[more],
        )
        for row in zip(*(each.tolist() for each in columns), strict=True):
            yield grouping, *row


def _joined(parts: list[Table], listed: Flags) -> Table:
    """The parts' rows about the listed topics."""
    kept = ([column[listed[part.topic]] for column in part] for part in parts)
    return type(parts[0])(*map(np.concatenate, zip(*kept, strict=True)))
