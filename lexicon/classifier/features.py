"""The features of texts, for training and for classifying alike.

They are the presence of negation-marked words and stems, of word pairs and of character n-grams
(Pang, Lee & Vaithyanathan 2002), and a few sums over the lexicon's matches. N-grams are hashed from
their spelling, so a model holds no words and needs no vocabulary.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

import numpy as np
from scipy import sparse

from lexmine.configs.emoticons import load_emoticons
from lexmine.configs.model import MODEL
from lexmine.configs.pack import Pack
from lexmine.core.arrays import Floats, Ints, ranges, run_starts, running
from lexmine.core.forks import forked_map
from lexmine.miner.corpus import Passages
from lexmine.miner.index import Hits
from lexmine.miner.pair_table import GOLDEN
from lexmine.miner.text import Grammar, Shifted, Text
from lexmine.miner.token_ids import Numbering, blobs, token_ids
from lexmine.miner.vocabulary import Vocabulary

SETTINGS = MODEL.classifier
BUCKETS: int = 1 << SETTINGS.bits
CHARACTERS = BUCKETS
"""The first column of character n-grams. Those of words come before it."""
COLUMNS = 2 * BUCKETS
TOKENISED = 12_000_000
"""Characters that are tokenised at once."""
SLICE = 100_000
"""Tokens that are worked on at once: few enough to stay in the processor's cache."""


@dataclass(frozen=True)
class Tokenised:
    """Texts as token ids, four bytes each. Every text ends with a line break."""

    vocabulary: Vocabulary
    texts: Sequence[bytes]


def tokenised(texts: Sequence[str], pack: Pack) -> Tokenised:
    numbering, ids = Numbering(), []
    for first, last in _spans(np.array([*map(len, texts)]), TOKENISED):
        ids += blobs(*token_ids(texts[first:last], pack.tokeniser, numbering))
    return Tokenised(Vocabulary([*map(pack.tokeniser.token, numbering)], pack), ids)


def _spans(sizes: Ints, total: int) -> Iterator[tuple[int, int]]:
    """Runs of texts whose sizes add up to about this total."""
    return pairwise([*run_starts(sizes.cumsum() // total), len(sizes)])


@dataclass(frozen=True)
class Features:
    """A row for each text. `scale` multiplies its n-grams, so that long texts do not dominate."""

    ngrams: sparse.csr_array
    scale: Floats
    lexicon: Floats
    """The first column is the balance of the text's matches, from -1 to 1."""
    characters: tuple[int, ...]
    """The lengths of the character n-grams."""


class Extractor:
    def __init__(
        self, polarities: Mapping[str, float], pack: Pack, workers: int | None = 1
    ) -> None:
        """Terms count by their polarities, as their weights were fitted to the same ratings."""
        scores = {**load_emoticons(), **polarities}
        self.pack, self._workers = pack, workers
        self._terms = [*map(pack.tokeniser.forms, scores)]
        self._scores = np.array([*scores.values()], np.float32)

    def __call__(self, tokens: Tokenised, characters: Sequence[int] | None = None) -> Features:
        """Without lengths for `characters`, it takes those that suit so many texts for training."""
        vocabulary, sizes = tokens.vocabulary, np.array([len(ids) // 4 for ids in tokens.texts])
        if characters is None:
            few = sizes.sum() <= SETTINGS.spelled
            characters = SETTINGS.spaced * int(few) if vocabulary.pack.spaced else SETTINGS.unspaced
        hasher, grammar = _Hasher(vocabulary, characters), Grammar(vocabulary)
        index = vocabulary.index(self._terms)

        def of_slice(span: tuple[int, int]) -> tuple[Ints, Ints, Floats]:
            first, last = span
            ids = np.frombuffer(b"".join(tokens.texts[first:last]), "<i4")
            kept = vocabulary.form_of[ids] > 0
            size = np.diff(running(kept)[running(sizes[first:last])])
            passages = Passages(size, *np.zeros((3, len(size)), int))
            text = Text(vocabulary.form_of[ids[kept]], passages, grammar)
            return *hasher(text, ids[kept]), self._sums(text, text.matches(index))

        parts = forked_map(of_slice, _spans(sizes, SLICE), self._workers)
        columns, counts, sums = map(np.concatenate, zip(*parts, strict=True))
        arrays = np.ones(len(columns), bool), columns, running(counts)
        ngrams = sparse.csr_array(arrays, (len(sizes), COLUMNS))
        return Features(ngrams, counts**-SETTINGS.length, sums, tuple(characters))

    def _sums(self, text: Text, hits: Shifted) -> Floats:
        """The balance, each side's sum, their mix, the trend, and whether nothing matches."""
        size, row, scores = text.passages.size, text.passage[hits.start], self._scores[hits.term]
        added = scores * hits.factors(scores > 0)
        lateness = 2 * (hits.start - running(size)[row]) / size[row] - 1
        parts = added.clip(min=0), -added.clip(max=0), added * lateness
        good, bad, trend = (np.bincount(row, part, len(size)) for part in parts)
        mixed, whole = np.minimum(good, bad) / (np.maximum(good, bad) + 1), good + bad + 1
        return np.column_stack(
            [(good - bad) / whole, np.log1p(good), np.log1p(bad), mixed, trend / whole, whole == 1]
        )


class _Hasher:
    """Gives texts' distinct n-grams as columns, one text after another, and how many each has."""

    def __init__(self, vocabulary: Vocabulary, characters: Sequence[int]) -> None:
        self._characters = characters
        self._word = _hashes(vocabulary.forms)
        self._stem = _hashes(f"{form[: SETTINGS.stem]}-" for form in vocabulary.forms)
        if characters:
            surfaces = [surface.lower() for surface in vocabulary.surfaces]
            letters = "".join(surfaces).encode("utf-32-le", "replace")
            self._letters = np.frombuffer(letters, "<u4") * GOLDEN
            self._length = np.fromiter(map(len, surfaces), np.int32)
            self._start = running(self._length)

    def __call__(self, text: Text, ids: Ints) -> tuple[Ints, Ints]:
        keys = np.concatenate([*self._of_words(text), *self._of_characters(text, ids)])
        keys.sort()
        rows, columns = np.divmod(keys[run_starts(keys)], COLUMNS)
        return columns.astype(np.int32), np.bincount(rows)

    def _of_words(self, text: Text) -> Iterator[Ints]:
        """A text's first and last words count again, as a title or a verdict may stand there.

        In pairs, the line break that ends the text before stands for a text's beginning.
        """
        at, words = np.arange(len(text.forms)), self._word[text.forms]
        negated, rows = text.negated(Hits(at, at, at + 1)), text.passage * np.int64(COLUMNS)
        pairs = _joined(np.roll(words, 1), words)
        for hashes in (words + negated, self._stem[text.forms] + negated, pairs):
            yield rows + _bucket(hashes)
        starts = running(text.passages.size)
        opening = at - starts[:-1][text.passage] < SETTINGS.opening
        closing = starts[1:][text.passage] - at <= SETTINGS.closing
        for mark, part in ((2, opening), (4, closing)):
            yield rows[part] + _bucket(words[part] + negated[part] + mark)

    def _of_characters(self, text: Text, ids: Ints) -> Iterator[Ints]:
        if not self._characters:
            return
        length = self._length[ids]
        hashes = letters = self._letters[ranges(self._start[ids], length)]
        rows = (text.passage * np.int64(COLUMNS) + CHARACTERS).repeat(length)
        for n in range(1, max(self._characters) + 1):
            if n in self._characters:
                yield (rows[n - 1 :] + _bucket(hashes))[rows[n - 1 :] == rows[: len(hashes)]]
            hashes = _joined(hashes[:-1], letters[n:])


def _hashes(forms: Iterable[str]) -> Ints:
    return np.array([crc32(form.encode(errors="replace")) for form in forms], np.uint64) * GOLDEN


def _joined(first: Ints, second: Ints) -> Ints:
    joined: Ints = (first ^ first >> 29) * GOLDEN + second
    return joined


def _bucket(hashes: Ints) -> Ints:
    buckets: Ints = (hashes * GOLDEN >> 64 - SETTINGS.bits).view(np.int64)
    return buckets
