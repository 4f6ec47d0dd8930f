"""The terms that may be topics, grouped by their variants, and the test that a topic passes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Flags, Floats, Ints
from lexmine.core.masking import mask
from lexmine.core.tokens import Forms
from lexmine.db.topics import ScoredTerm
from lexmine.lexicon.tags import OF_NEUTRAL, Tags
from lexmine.miner.lemmas import group_key

LIKELY = 0.35
"""The probability from which a word is tagged as a noun, and as one that can be a topic."""
FEWEST_TAGGED = 5
"""Uses of a word, below which the model's part of speech is not trusted."""
FEWEST_JUDGED = 2
"""Reviews, below which a topic is not listed."""
BAR, RATE_WEIGHT = 0.6, 0.15
"""What a topic's merit must reach, and the weight in it of how often the topic is a target."""
MOSTLY = 0.7
"""A noun that is a target in this share of its reviews is a topic, whatever the model says."""
PRIOR_MENTIONS = 10
"""Pseudo-counts that draw a rare topic's rate toward the usual one."""

_INNER_VOWELS = re.compile(r"(?<=\w{4})[aeiou]+(?=[^aeiou])")
"""Spellings that differ only in these are one topic: "ambience" and "ambiance"."""
_COMPOUND = re.compile("[NMJjVE#]+")


def _corpus_tags(terms: Sequence[ScoredTerm]) -> dict[str, str]:
    """The tags of the words that are no entries."""
    return {
        each.term: "N" if each.topic >= LIKELY else OF_NEUTRAL[each.pos].replace("N", "M")
        for each in terms
        if each.kind in ("topic", "") and each.pos in OF_NEUTRAL and " " not in each.term
        if each.count >= FEWEST_TAGGED
    }


@dataclass(frozen=True)
class TopicCandidates:
    """`topic` has the number of each term's topic. The terms stand commonest first."""

    terms: list[ScoredTerm]
    forms: list[Forms]
    topic: Ints
    compounds: list[str]
    tags: dict[str, str]
    """What the corpus shows of its words, by which the terms were chosen."""

    @property
    def size(self) -> int:
        return int(self.topic.max(initial=-1)) + 1

    def probabilities(self) -> Floats:
        """For each topic, the mean over its terms' uses."""
        counts = np.array([each.count for each in self.terms]) + 1e-9
        own = np.array([1.0 if each.kind == "fact" else each.topic for each in self.terms])
        return np.bincount(self.topic, own * counts) / np.bincount(self.topic, counts)

    def listed(self, mentions: Ints, targeted: Ints, judged: Ints) -> Flags:
        """Which topics people really judge, given the reviews that name, target and judge each.

        The model's probability is raised or lowered by the logarithm of how much more often the
        topic is a target than topics are on the whole. A verdict decides alone.
        """
        probabilities = self.probabilities()
        usual = (targeted @ probabilities + 1) / (mentions @ probabilities + 1)
        rate = (targeted + PRIOR_MENTIONS * usual) / (mentions + PRIOR_MENTIONS)
        merit = probabilities + RATE_WEIGHT * np.log(rate / usual)
        listed: Flags = ((merit >= BAR) | (rate >= MOSTLY)) & (judged >= FEWEST_JUDGED)
        listed[self.topic[[each.judged and each.kind == "topic" for each in self.terms]]] = True
        return listed & (mentions > 0)


def candidates(terms: Sequence[ScoredTerm], pack: Pack) -> TopicCandidates:
    """Nouns and compounds that may be topics, and the nouns that are polar facts: "delay"."""
    tags = Tags(pack, known := _corpus_tags(terms), {})
    chosen, spelled, compounds, numbers = [], [], [], []
    topics: dict[str, int] = {}
    keys: dict[str, str] = {}
    for each in filter(_is_possible, terms):
        forms = pack.tokeniser.forms(each.term)
        shape = "".join(map(tags.of, forms))
        if not (each.judged or _is_named(shape, each, pack)) or mask(each.term) != each.term:
            continue
        key = keys.get(each.lemma) or "".join(group_key(form, pack) for form in forms)
        keys[each.term] = _INNER_VOWELS.sub("a", key.replace("-", ""))
        chosen.append(each)
        spelled.append(forms)
        numbers.append(topics.setdefault(keys[each.term], len(topics)))
        if len(forms) > 1 and shape.strip("N") and each.kind == "topic":
            compounds.append(each.term)
    return TopicCandidates(chosen, spelled, np.array(numbers, np.int32), compounds, known)


def _is_possible(term: ScoredTerm) -> bool:
    if term.kind == "fact":
        return term.pos == "noun" and " " not in term.term
    return term.kind == "topic" or (term.pos == "noun" and not (term.kind or term.judged))


def _is_named(shape: str, term: ScoredTerm, pack: Pack) -> bool:
    """Whether the term is a noun or a compound: "ordered chicken" and "for dessert" are neither."""
    if len(shape) == 1:
        return shape in "NM" or (shape in "Vj" and term.kind == "topic")
    head = shape[0] if pack.heads_first else shape[-1]
    whole = bool(_COMPOUND.fullmatch(shape)) and head in "NM"
    return whole and (term.pos == "noun" or not shape.strip("NM"))
