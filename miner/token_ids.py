"""Texts as arrays of token ids. Each distinct chunk is split into tokens only once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, pairwise

import numpy as np

from lexmine.core.arrays import Ints, ranges, running
from lexmine.core.tokens import Token, Tokeniser
from lexmine.miner.distinct import distinct_chunks

END = Token("\n", "\n")
"""Closes every text, so that nothing is counted across two."""


class Numbering(defaultdict[str, int]):
    """Numbers each new key in turn."""

    def __init__(self, keys: Iterable[str] = ()) -> None:
        super().__init__(None, zip(keys, count()))
        self.default_factory = count(len(self)).__next__

    def of(self, keys: Iterable[str]) -> Ints:
        return np.fromiter(map(self.__getitem__, keys), "<i4")


def token_ids(
    texts: Sequence[str], tokeniser: Tokeniser, numbering: Numbering
) -> tuple[Ints, Ints]:
    """The numbers of all the texts' token keys, and where each text ends among them."""
    chunks, chunk_at, ends = _chunks(texts, tokeniser)
    end, keys = numbering[tokeniser.key(*END)], list(map(tokeniser.keys, chunks))
    sizes = np.fromiter(map(len, keys), np.int32)
    firsts, sizes = running(sizes).take(chunk_at), sizes.take(chunk_at)
    ids = numbering.of(chain.from_iterable(keys)).take(ranges(firsts, sizes))
    ends = running(sizes)[ends]
    return np.insert(ids, ends, end), ends + np.arange(1, len(ends) + 1)


def blobs(ids: Ints, ends: Ints) -> list[bytes]:
    """Each text's ids, four bytes each."""
    data = ids.tobytes()
    return [data[start:end] for start, end in pairwise([0, *(4 * ends).tolist()])]


def _chunks(texts: Sequence[str], tokeniser: Tokeniser) -> tuple[list[str], Ints, Ints]:
    """As `distinct_chunks`, for any language."""
    if tokeniser.spaced:
        return distinct_chunks(texts)
    chunks, numbering = list(map(tokeniser.chunks, texts)), Numbering()
    chunk_at = numbering.of(chain.from_iterable(chunks))
    return list(numbering), chunk_at, np.cumsum(list(map(len, chunks)), dtype=int)
