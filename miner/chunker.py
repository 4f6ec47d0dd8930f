"""A shallow chunker, after Vernier, Monceaux & Daille 2010: what follows a marker or opens an item.

Chunks are shapes of word classes, so the patterns need see each distinct run of classes once.
"""

import re
from functools import cache

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Ints
from lexmine.core.errors import ConfigError
from lexmine.miner.corpus import Corpus, Passages
from lexmine.miner.vocabulary import Class

WINDOW = 6
"""The most tokens in a chunk."""

_LETTERS = {word_class.name: chr(ord("a") + word_class) for word_class in Class}
_PLACES = len(Class) ** np.arange(WINDOW)


def chunks(corpus: Corpus) -> tuple[Ints, Ints]:
    """The places in the sample where chunks begin, and for each, bit n if one has n tokens.

    A chunk's determiner is not part of it.
    """
    vocabulary = corpus.vocabulary
    markers = vocabulary.index(vocabulary.pack.markers)
    starts, windows, size = [], [], 0
    for shard in corpus.sample:
        classes = vocabulary.classes.take(forms := vocabulary.form_of.take(shard.ids))
        found = _openings(classes, shard.passages, markers.find(forms).end)
        windows.append(classes.take(found + np.arange(WINDOW)[:, None], mode="clip"))
        starts.append(found + size)
        size += len(shard.ids)
    window = np.hstack(windows)
    window[np.logical_or.accumulate(window <= Class.PUNCTUATION.value)] = Class.STOP
    codes, shape = np.unique(_PLACES @ window, return_inverse=True)

    pattern = _pattern(vocabulary.pack)
    is_chunk = cache(lambda letters: bool(pattern.fullmatch(letters)))
    shapes = (codes[:, None] // _PLACES % len(Class) + ord("a")).astype(np.uint8)
    ends = [
        sum(is_chunk(letters[:end]) << end for end in range(1, WINDOW + 1))
        for letters in map(bytes, shapes)
    ]
    skipped = window[0] == Class.DETERMINER.value
    places, place = np.unique(np.concatenate(starts) + skipped, return_inverse=True)
    lengths = np.zeros(len(places), np.uint8)
    np.bitwise_or.at(lengths, place, np.array(ends, np.uint8)[shape] >> skipped)
    return places, lengths


def _openings(classes: Ints, passages: Passages, marker_ends: Ints) -> Ints:
    """Where a chunk may begin: after each marker, and at each clause of a pro or con."""
    breaks = (classes <= Class.PUNCTUATION.value) | (classes == Class.CONJUNCTION.value)
    opens = np.roll(breaks, 1) & passages.are("pro", "con").repeat(passages.size)
    opens[marker_ends] = True
    return np.flatnonzero(opens)


def _pattern(pack: Pack) -> re.Pattern[bytes]:
    """The pack's shapes of chunks, over one letter for each word class."""
    kinds = (pack.chunks or {"noun": ("word", "word word")}).values()
    shapes = ("".join(map(_step, shape.split())) for shapes in kinds for shape in shapes)
    return re.compile("|".join(shapes).encode())


def _step(step: str) -> str:
    name = step.removesuffix("?").upper()
    if name not in _LETTERS:
        raise ConfigError(f"The pack's [chunks] name an unknown word class: '{step}'.")
    return _LETTERS[name] + "?" * step.endswith("?")
