"""A shallow chunker, after Vernier, Monceaux & Daille 2010: what follows a marker or opens an item.

Chunks are shapes of word classes, so the patterns need see each distinct run of classes once.
"""

import re
from functools import cache

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Ints, run_starts
from lexmine.core.errors import ConfigError
from lexmine.miner.corpus import Corpus, Passages
from lexmine.miner.vocabulary import Class

WINDOW = 6
"""The most tokens in a chunk."""

_LETTERS = {word_class.name: chr(ord("a") + word_class) for word_class in Class}
_LENGTHS = range(1, WINDOW + 1)
_PLACES = len(Class) ** np.arange(WINDOW)


def chunks(corpus: Corpus) -> dict[int, Ints]:
    """For each length, the sample's chunks as rows of forms. A determiner is not part of one."""
    vocabulary, steps = corpus.vocabulary, np.arange(WINDOW)
    markers, pattern = vocabulary.index(vocabulary.pack.markers), _pattern(vocabulary.pack)

    @cache
    def ends(shape: int) -> int:
        """Bit n is set if the first n classes of a shape, which are its digits, make a chunk."""
        letters = bytes(ord("a") + shape // place % len(Class) for place in _PLACES.tolist())
        return sum(1 << end for end in _LENGTHS if pattern.fullmatch(letters, 0, end))

    found: dict[int, list[Ints]] = {length: [] for length in _LENGTHS}
    for shard in corpus.sample:
        classes = vocabulary.classes.take(forms := vocabulary.form_of.take(shard.ids))
        starts = _openings(classes, shard.passages, markers.find(forms).end)
        window = classes.take(starts + steps[:, None], mode="clip")
        window[np.logical_or.accumulate(window <= Class.PUNCTUATION.value)] = Class.STOP
        shapes, shape = np.unique(_PLACES @ window, return_inverse=True)
        skipped = window[0] == Class.DETERMINER.value
        lengths = np.fromiter(map(ends, shapes.tolist()), int)[shape] >> skipped
        for length, rows in found.items():
            places = (starts + skipped)[lengths & 1 << length > 0]
            rows.append(forms.take(places[run_starts(places), None] + steps[:length], mode="clip"))
    return {length: np.vstack(rows) for length, rows in found.items()}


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
