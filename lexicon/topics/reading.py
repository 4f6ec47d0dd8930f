"""A stored corpus as a lexicon reads it, with no text tokenised again."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexmine.core.arrays import Flags, Ints, running
from lexmine.lexicon.lexicon import Lexicon
from lexmine.lexicon.matching import Hit, ParsedText
from lexmine.lexicon.topics.candidates import TopicCandidates
from lexmine.lexicon.words import FIELDS
from lexmine.miner.corpus import Shard
from lexmine.miner.index import Hits
from lexmine.miner.vocabulary import Vocabulary


class ShardReader:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary, topics: TopicCandidates) -> None:
        self.lexicon, self.vocabulary, self.topics = lexicon, vocabulary, topics
        self.index = vocabulary.index(each.term for each in topics.terms)
        for form in vocabulary.forms:  # any word may turn out to stand in a pair
            if form and lexicon.matcher.tags.of(form) in "JjV":
                lexicon.variants.spell((form,))
        for each in topics.terms:
            lexicon.variants.spell(lexicon.pack.tokeniser.forms(each.term))
        code = lexicon.matcher.reader.token_code
        tokens = map(vocabulary.token, range(len(vocabulary.surfaces)))
        self.codes = _numbers("".join(code(*token)[-FIELDS:] for token in tokens)).reshape(
            -1, FIELDS
        )


@dataclass(frozen=True)
class ReadShard:
    """All the passages of a shard, read as one text. Offsets are those in each document."""

    shard: Shard
    reader: ShardReader

    @cached_property
    def parsed(self) -> ParsedText:
        code = self.reader.codes[self.shard.ids].tobytes().decode("utf-32-le", "surrogatepass")
        return self.reader.lexicon.matcher.decode("", code, self.shard.offsets.tolist())

    @cached_property
    def hits(self) -> list[Hit]:
        return self.reader.lexicon.matcher.find(self.parsed)

    @cached_property
    def forms(self) -> Ints:
        return self.reader.vocabulary.form_of[self.shard.ids]

    @cached_property
    def passage(self) -> Ints:
        sizes = self.shard.passages.size
        return np.arange(len(sizes), dtype=np.int32).repeat(sizes)

    @cached_property
    def mentions(self) -> Hits:
        """Where the candidates for topics stand, in order."""
        return self.reader.index.longest(self.forms)

    def tagged(self, tags: str) -> Flags:
        """Which tokens have one of these tags."""
        return np.isin(
            np.frombuffer(self.parsed.tags.encode(), np.uint8), list(tags.encode()), kind="table"
        )

    def heads(self, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """The topics of these targets, as pairs of a target's number and a mention's.

        "Wine list" is about a list, and "the quality of the wine" about both of its nouns.
        """
        mentions = self.mentions
        low = mentions.end.searchsorted(first, "right")
        sizes = mentions.start.searchsorted(last) - low
        target = np.arange(len(first)).repeat(sizes)
        mention = np.arange(len(target)) + (low - running(sizes)[:-1]).repeat(sizes)
        if self.reader.lexicon.pack.heads_first:
            beside = mentions.start[mention] - 1
        else:
            beside = mentions.end[mention]
        inside = (first[target] <= beside) & (beside < last[target])
        is_head = ~(inside & self.tagged("NM").take(beside, mode="clip"))
        return target[is_head], mention[is_head]


def _numbers(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
