"""A shallow chunker, after Vernier, Monceaux & Daille 2010: what follows a marker or opens an item.

Chunks are shapes of word classes, so spaCy's matcher need see each distinct run of classes once.
"""

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Ints
from lexmine.core.errors import ConfigError
from lexmine.miner.corpus import Corpus
from lexmine.miner.text import Grammar, Text, text_of
from lexmine.miner.vocabulary import Class

WINDOW = 6
"""The most tokens in a chunk."""


def chunk_lengths(corpus: Corpus, grammar: Grammar) -> Ints:
    """For each token of the sample, bit n is set if a chunk of n tokens begins there.

    A chunk's determiner is not part of it.
    """
    starts, windows, size = [], [], 0
    for shard in corpus.sample:
        text = text_of(shard, corpus.vocabulary, grammar)
        found = _openings(text)
        windows.append(text.classes.take(found[:, None] + np.arange(WINDOW), mode="clip"))
        starts.append(found + size)
        size += len(shard.ids)
    start, window = np.concatenate(starts), np.vstack(windows)
    window[np.maximum.accumulate(window <= Class.PUNCTUATION, axis=1)] = Class.STOP
    codes = window @ len(Class) ** np.arange(WINDOW)
    _, first, shape = np.unique(codes, return_index=True, return_inverse=True)

    skipped = (window[first, 0] == Class.DETERMINER).astype(int)
    bits = np.zeros(len(first), np.uint8)
    for number, end in _matches(window[first], corpus.vocabulary.pack):
        bits[number] |= 1 << end - skipped[number]
    lengths = np.zeros(size, np.uint8)
    np.bitwise_or.at(lengths, start + skipped[shape], bits[shape])
    return lengths


def _openings(text: Text) -> Ints:
    """Where a chunk may begin: after each marker, and at each clause of a pro or con."""
    breaks = (text.classes <= Class.PUNCTUATION) | (text.classes == Class.CONJUNCTION)
    opens = np.roll(breaks, 1) & text.passages.are("pro", "con").repeat(text.passages.size)
    opens[text.markers.end] = True
    return np.flatnonzero(opens)


def _matches(shapes: Ints, pack: Pack) -> set[tuple[int, int]]:
    """Each shape's number, with the end of every chunk that it begins with."""
    from spacy.matcher import Matcher
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

    vocab = Vocab()
    matcher = Matcher(vocab)
    for name, patterns in (pack.chunks or {"noun": ("word", "word word")}).items():
        matcher.add(name, [[{"ORTH": "^"}, *map(_step, pattern.split())] for pattern in patterns])
    names = np.array([word_class.name for word_class in Class])[shapes]
    words = np.hstack([np.full((len(shapes), 1), "^"), names]).ravel().tolist()
    found = matcher(Doc(vocab, words=words)) if words else []
    return {(start // (WINDOW + 1), end - start - 1) for _, start, end in found}


def _step(step: str) -> dict[str, str]:
    name = step.removesuffix("?").upper()
    if name not in Class.__members__:
        raise ConfigError(f"The pack's [chunks] name an unknown word class: '{step}'.")
    return {"ORTH": name, "OP": "?"} if step.endswith("?") else {"ORTH": name}
