"""Learning the side that an adjective takes from its topic (after Takamura et al. 2006).

A use counts as favourable or not by its review's rating, or its list of pros or cons, together with
the other opinions in its sentence. So it needs no ratings, though they help.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import log, sqrt, tanh

import numpy as np

from lexmine.core.arrays import Flags, Ints, among, running
from lexmine.core.classes import Class
from lexmine.core.negation import IS_BOOSTED, IS_CONCEDED, IS_DAMPENED, IS_STRESSED, NEGATED
from lexmine.core.records import HIGH, LOW
from lexmine.db.topics import Pair
from lexmine.lexicon.lexicon import Lexicon
from lexmine.lexicon.targets import targets
from lexmine.lexicon.topics.candidates import TopicCandidates
from lexmine.lexicon.topics.mentions import Mentions
from lexmine.miner.corpus import Shard
from lexmine.miner.index import Hits
from lexmine.miner.text import Grammar, Text, text_of
from lexmine.miner.vocabulary import Vocabulary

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


def learn(
    shards: Sequence[Shard], vocabulary: Vocabulary, lexicon: Lexicon, topics: TopicCandidates
) -> list[Pair]:
    """The pairs that lean clearly, from halfway between their topic's uses and all topics'."""
    forms, entries, grammar = vocabulary.forms, lexicon.entries, Grammar(vocabulary)
    texts = [text_of(shard, vocabulary, grammar) for shard in shards]
    frequency = np.sum([np.bincount(text.forms, minlength=len(forms)) for text in texts], 0)
    finder = _UseFinder(frequency > 0, vocabulary, lexicon, topics)
    gradable, participles = _pair_words(texts, frequency, finder.tag_of, vocabulary, lexicon)
    of_topics = np.zeros((topics.size, 2))
    counts: dict[tuple[int, int], list[int]] = {}
    for text in texts:
        of_text, uses = finder.find(text, gradable | participles)
        of_topics += of_text
        for (word, topic, side), times in Counter(uses).items():
            for key in [(word, topic), (word, -1)][: 1 + gradable[word]]:
                counts.setdefault(key, [0, 0])[side < 0] += times

    overall = _odds(*of_topics.sum(axis=0))
    names = {n: each.term for n, each in zip(topics.topic[::-1], topics.terms[::-1], strict=True)}
    pairs = []
    for (word, topic), (positive, negative) in counts.items():
        if positive + negative < FEWEST:
            continue
        entry = entries.get(forms[word])
        usual = overall if topic < 0 else (overall + _odds(*of_topics[topic])) / 2
        sure = SUREST if not gradable[word] else SURER if entry or topic < 0 else SURE
        lean = _lean(positive, negative, usual, sure, LEAST_ALONE if topic < 0 else LEAST)
        if lean and not (entry and (topic < 0 or entry.weight * lean > 0)):
            pairs.append(Pair(forms[word], names.get(topic, ""), lean, positive, negative))
    return sorted(pairs)


def _pair_words(
    texts: Sequence[Text], uses: Ints, tag_of: Ints, vocabulary: Vocabulary, lexicon: Lexicon
) -> tuple[Flags, Flags]:
    """Of the forms with no clear side: the adjectives that have degrees, and the participles."""
    entries, pack, size = lexicon.entries, lexicon.pack, len(tag_of)

    def uses_after(before: Flags) -> Ints:
        after = (text.forms[1:][before.take(text.forms[:-1])] for text in texts)
        return np.bincount(np.concatenate(list(after)), minlength=size)

    def is_in(listed: Iterable[str]) -> Flags:
        found = np.zeros(size, bool)
        found[[vocabulary.number[form] for form in listed if form in vocabulary.number]] = True
        return found

    graded = uses_after(vocabulary.classes == Class.DEGREE.value) * among(tag_of, "Jj")
    passive = uses_after(among(tag_of, "C")) * among(tag_of, "V")
    clear = is_in(term for term, entry in entries.items() if abs(entry.polarity) >= CLEAR)
    clear |= is_in(pack.comparatives)  # "there are better options" blames something else
    gradable = graded >= np.maximum(GRADED * uses, FEWEST_GRADED)
    gradable |= is_in(pack.syntax.get("adjective", ()))
    participles = (passive > PASSIVE * uses) & ~is_in(pack.syntax.get("verb", ()))
    return gradable & ~clear, participles & ~is_in(entries)


class _UseFinder:
    """Finds the uses of adjectives with topics, and the side of each one's context."""

    def __init__(
        self, occurs: Flags, vocabulary: Vocabulary, lexicon: Lexicon, topics: TopicCandidates
    ) -> None:
        numbers = np.flatnonzero(occurs)
        tags = map(lexicon.matcher.tags.of, map(vocabulary.forms.__getitem__, numbers.tolist()))
        self.tag_of = np.zeros(len(occurs), np.uint8)
        self.tag_of[numbers] = np.frombuffer("".join(tags).encode(), np.uint8)
        terms = lexicon.matcher.terms
        self._entries = vocabulary.index(terms)
        self._weights = np.array([term.score for term in terms.values()])
        self._topics, self._index = topics, vocabulary.index(topics.forms)
        compounds = set(topics.compounds)
        self._is_compound = np.array([each.term in compounds for each in topics.terms], bool)
        self._heads_first = lexicon.pack.heads_first

    def find(self, text: Text, words: Flags) -> tuple[Ints, Iterator[tuple[int, int, int]]]:
        """Each topic's favourable and unfavourable mentions, and the form, topic and side of
        each of the `words` that is plainly said of a topic."""
        tags = self.tag_of.take(text.forms)
        mentions = Mentions(hits := self._index.longest(text.forms), tags, self._heads_first)
        topic, places = self._topics.topic[hits.term], np.flatnonzero(words.take(text.forms))
        sides, own = self._sides(text, tags, hits.start, places)
        totals = [np.bincount(topic[sides == s], minlength=self._topics.size) for s in (1, -1)]
        places, own = places[own != 0], own[own != 0]
        use, hit = self._said_of(places, mentions)
        effects = text.shifted(Hits(use, places[use], places[use] + 1)).effect
        plain = (effects | _HARMLESS) == _HARMLESS
        columns = text.forms[places[use]], topic[hit], own[use]
        return np.stack(totals, 1), zip(*(each[plain].tolist() for each in columns), strict=True)

    def _sides(self, text: Text, tags: Ints, *places: Ints) -> Iterator[Ints]:
        """Whether the context of each of these tokens is favourable, unfavourable or neither."""
        hits, passages = self._entries.longest(text.forms), text.passages
        found = self._weights[hits.term] * np.where(text.negated(hits), NEGATED, 1)
        scores = np.zeros(len(tags), np.float32)
        scores[hits.start] = found
        clause = running(among(tags, ".t"))
        sums = np.bincount(clause[hits.start], found, clause[-1] + 1)
        listed = passages.are("pro") * 1 - passages.are("con")
        rated = np.where(listed, listed, (passages.share >= HIGH) * 1 - (passages.share <= LOW))
        for at in places:
            others = np.sign((sums[clause[at]] - scores[at]).round(4))
            yield np.sign(others + rated[text.passage[at]]).astype(np.int8)

    def _said_of(self, places: Ints, mentions: Mentions) -> tuple[Ints, Ints]:
        """Pairs of an adjective's number among the `places`, and a mention's."""
        compounds = mentions.hits[self._is_compound[mentions.hits.term]]
        marked = mentions.tags.copy()
        for depth in range((compounds.end - compounds.start).max(initial=0)):
            marked[np.minimum(compounds.start + depth, compounds.end - 1)] = ord("K")
        tags = marked.tobytes().decode()
        backwards = tags[::-1]
        rows = [
            (number, *target)
            for number, at in enumerate(places.tolist())
            if tags[at] != "K"
            for target in targets(tags, backwards, at, at + 1, "pair")
        ]
        use, first, last = np.array(rows, int).reshape(-1, 3).T
        target, hit = mentions.heads(first, last)
        return use[target], hit


def _odds(positive: float, negative: float) -> float:
    return log((positive + 0.5) / (negative + 0.5))


def _lean(positive: int, negative: int, usual: float, sure: float, least: float) -> float:
    """A polarity from the log odds beyond the `usual` ones, or 0 if they may be chance."""
    size, expected = positive + negative, (1 + tanh(usual / 2)) / 2
    z = (positive - size * expected) / sqrt(size * expected * (1 - expected))
    lean = _odds(positive + 2 * expected - 0.5, negative + 1.5 - 2 * expected) - usual
    clear = abs(z) >= sure and abs(lean) >= least
    return round(0.6 * tanh(lean / 2), 3) if clear else 0.0
