"""A shallow chunker, after Vernier, Monceaux & Daille 2010: what follows a marker or opens an item.

Chunks are shapes of word classes, so spaCy's matcher need see each distinct run of classes once.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.arrays import Ints
from lexmine.core.errors import ConfigError
from lexmine.miner.text import Text
from lexmine.miner.vocabulary import Class

WINDOW = 6
"""The most tokens in a chunk."""


def openings(text: Text) -> Ints:
    """Where a chunk may begin: after each marker, and at each clause of a pro or con."""
    in_item = text.passages.are("pro", "con")[text.passage]
    after_break = np.roll(
        (text.classes <= Class.PUNCTUATION) | (text.classes == Class.CONJUNCTION), 1
    )
    return np.union1d(text.markers.end, np.flatnonzero(in_item & after_break))


def chunks(classes: Ints, starts: Ints, pack: Pack) -> Iterator[tuple[int, Ints]]:
    """For each length, the places at which a chunk of that length begins, less its determiner."""
    window = classes.take(starts[:, None] + np.arange(WINDOW), mode="clip")
    window[np.maximum.accumulate(window <= Class.PUNCTUATION, axis=1)] = Class.STOP
    codes = window @ len(Class) ** np.arange(WINDOW)
    _, first, shape = np.unique(codes, return_index=True, return_inverse=True)
    spans: dict[tuple[int, int], list[int]] = defaultdict(list)
    for number, end in _matches(window[first], pack):
        spans[int(window[first[number], 0] == Class.DETERMINER), end].append(number)
    for (skipped, end), numbers in sorted(spans.items()):
        if end > skipped:
            yield end - skipped, starts[np.isin(shape, numbers)] + skipped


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
