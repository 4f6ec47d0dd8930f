"""Learning the side that an adjective takes from its topic (after Takamura et al. 2006).

A use counts as favourable or not by its review's rating, or its list of pros or cons, together with
the other opinions in its sentence. So it needs no ratings, though they help.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import log, sqrt, tanh

import numpy as np

from lexmine.core.arrays import Flags, Ints, running
from lexmine.core.classes import Class
from lexmine.core.negation import IS_BOOSTED, IS_CONCEDED, IS_DAMPENED, IS_STRESSED, effect
from lexmine.core.records import HIGH, LOW
from lexmine.db.topics import Pair
from lexmine.lexicon.targets import targets
from lexmine.lexicon.topics.reading import ReadShard, ShardReader

CLEAR = 0.45
"""An entry with a polarity of this size means the same of any topic."""
GRADED, FEWEST_GRADED = 0.05, 3
"""The share and number of its uses that follow a degree word, if an adjective is gradable."""
PASSIVE = 0.15
"""The share of its uses that follow a copula, if a verb form is a participle: "cancelled"."""
FEWEST = 4
SURE, SURER, SUREST = 2.5, 3.0, 4.0
"""The z-score for a pair; if it reverses an entry or holds for any topic; for a participle."""
LEAST, LEAST_ALONE = 0.8, 1.1
"""The log odds by which a pair must lean, and a word for any topic."""

_HARMLESS = IS_BOOSTED | IS_DAMPENED | IS_CONCEDED | IS_STRESSED


def learn(shards: Sequence[ReadShard], reader: ShardReader) -> list[Pair]:
    """The pairs that lean clearly, from halfway between their topic's uses and all topics'."""
    forms, topics, entries = reader.vocabulary.forms, reader.topics, reader.lexicon.entries
    gradable, participles = _pair_words(shards, reader)
    of_topics = np.zeros((topics.size, 2))
    counts: dict[tuple[int, int], list[int]] = {}
    for read in shards:
        contexts = _Contexts(read)
        sides = contexts.sides(read.mentions.start)
        np.add.at(of_topics, (topics.topic[read.mentions.term], (sides < 0) * 1), sides != 0)
        places = np.flatnonzero((gradable | participles)[read.forms])
        for word, topic, side in _uses(read, places, contexts):
            for key in [(word, topic), (word, -1)][: 1 + gradable[word]]:
                counts.setdefault(key, [0, 0])[side < 0] += 1

    overall = _odds(*of_topics.sum(axis=0))
    names = {n: each.term for n, each in zip(topics.topic[::-1], topics.terms[::-1], strict=True)}
    pairs = []
    for (word, topic), (positive, negative) in counts.items():
        entry = entries.get(forms[word])
        usual = overall if topic < 0 else (overall + _odds(*of_topics[topic])) / 2
        sure = SUREST if not gradable[word] else SURER if entry or topic < 0 else SURE
        lean = _lean(positive, negative, usual, sure, LEAST_ALONE if topic < 0 else LEAST)
        if lean and not (entry and (topic < 0 or entry.weight * lean > 0)):
            pairs.append(Pair(forms[word], names.get(topic, ""), lean, positive, negative))
    return sorted(pairs)


def _pair_words(shards: Sequence[ReadShard], reader: ShardReader) -> tuple[Flags, Flags]:
    """Of the forms with no clear side: the adjectives that have degrees, and the participles."""
    forms, entries, pack = reader.vocabulary.forms, reader.lexicon.entries, reader.lexicon.pack
    uses, graded, passive = np.zeros((3, len(forms)))
    for read in shards:
        places = np.flatnonzero(read.tagged("JjV"))
        words, is_verb = read.forms[places], read.tagged("V")[places]
        after_degree = reader.vocabulary.classes[read.forms[places - 1]] == Class.DEGREE
        uses += np.bincount(words, minlength=len(forms))
        graded += np.bincount(words, after_degree & ~is_verb, len(forms))
        passive += np.bincount(words, read.tagged("C")[places - 1] & is_verb, len(forms))

    def among(listed: Iterable[str]) -> Flags:
        return np.fromiter(map(set(listed).__contains__, forms), bool)

    clear = among(term for term, entry in entries.items() if abs(entry.polarity) >= CLEAR)
    clear |= among(pack.comparatives)  # "there are better options" blames something else
    gradable = graded >= np.maximum(GRADED * uses, FEWEST_GRADED)
    gradable |= among(pack.syntax.get("adjective", ()))
    participles = (passive > PASSIVE * uses) & ~among(pack.syntax.get("verb", ()))
    return gradable & ~clear, participles & ~among(entries)


class _Contexts:
    """Whether the context of each token of a shard is favourable."""

    def __init__(self, read: ReadShard) -> None:
        self._read, passages = read, read.shard.passages
        self._scores = np.zeros(len(read.forms))
        self._scores[[hit[0] for hit in read.hits]] = [hit[-1].contribution for hit in read.hits]
        self._clause = running(read.tagged(".t"))[:-1]
        self._sums = np.bincount(self._clause, self._scores)
        listed = passages.are("pro") * 1 - passages.are("con")
        self._rated = np.where(
            listed, listed, (passages.share >= HIGH) * 1 - (passages.share <= LOW)
        )

    def sides(self, places: Ints) -> Ints:
        others = np.sign((self._sums[self._clause[places]] - self._scores[places]).round(4))
        sides: Ints = np.sign(others + self._rated[self._read.passage[places]]).astype(int)
        return sides


def _uses(read: ReadShard, places: Ints, contexts: _Contexts) -> Iterator[tuple[int, int, int]]:
    """The form, topic and side of the adjectives that are plainly said of a topic."""
    parsed = read.parsed
    if parsed.scopes:
        bits = effect(np.frombuffer(parsed.scopes, np.uint8), places, places + 1)
        plain: Flags = (bits | _HARMLESS) == _HARMLESS
        places = places[plain]
    places = places[contexts.sides(places) != 0]
    tags = read.reader.lexicon.finder.with_compounds(parsed.tags, parsed.keys)
    backwards = tags[::-1]
    rows = [
        (at, *target)
        for at in places.tolist()
        if tags[at] != "K"
        for target in targets(tags, backwards, at, at + 1, "pair")
    ]
    places, first, last = np.array(rows, int).reshape(-1, 3).T
    target, mention = read.heads(first, last)
    topics = read.reader.topics.topic[read.mentions.term[mention]]
    columns = read.forms[places[target]], topics, contexts.sides(places[target])
    return zip(*(column.tolist() for column in columns), strict=True)


def _odds(positive: float, negative: float) -> float:
    return log((positive + 0.5) / (negative + 0.5))


def _lean(positive: int, negative: int, usual: float, sure: float, least: float) -> float:
    """A polarity from the log odds beyond the `usual` ones, or 0 if they may be chance."""
    size, expected = positive + negative, (1 + tanh(usual / 2)) / 2
    z = (positive - size * expected) / sqrt(size * expected * (1 - expected))
    lean = _odds(positive + 2 * expected - 0.5, negative + 1.5 - 2 * expected) - usual
    clear = size >= FEWEST and abs(z) >= sure and abs(lean) >= least
    return round(0.6 * tanh(lean / 2), 3) if clear else 0.0
