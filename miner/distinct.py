"""Cutting texts at spaces with array operations, so that a repeated chunk is a string only once."""

from collections.abc import Sequence

import numpy as np

from lexmine.core.arrays import Ints, ranges
from lexmine.miner.pair_table import GOLDEN

_LONGEST = 64
"""Bytes in a chunk that is compared with others."""
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)


def distinct_chunks(texts: Sequence[str]) -> tuple[list[str], Ints, Ints]:
    """What `text.split(" ")` gives for all the texts, as a list in which few chunks recur, the
    place in that list of each chunk in turn, and how many chunks there are up to each text's end.
    """
    encoded = [text.encode(errors="surrogatepass") for text in texts]
    data = b" ".join([*encoded, bytes(8)])
    ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord(" "))
    starts = np.append(-1, ends)[:-1] + 1
    twin = _twins(data, starts, ends - starts)
    kept = np.flatnonzero(twin == np.arange(len(twin), dtype=np.int32))
    number = np.empty(len(twin), np.int32)
    number[kept] = np.arange(len(kept))
    sizes = ends[kept] - starts[kept] + 1
    written = np.frombuffer(data, np.uint8).take(ranges(starts[kept], sizes))
    text_ends = np.cumsum(np.fromiter(map(len, encoded), int) + 1)
    chunks = written.tobytes().decode(errors="surrogatepass").split(" ")[:-1]
    return chunks, number.take(twin), ends.searchsorted(text_ends)


def _twins(data: bytes, starts: Ints, lengths: Ints) -> Ints:
    """For each chunk, the last one with the same hash if it is equal, or else the chunk itself."""
    eight = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))  # the bytes from each offset
    head = eight[starts] & _MASKS.take(lengths, mode="clip")
    hashes = head * GOLDEN
    long = np.flatnonzero(lengths > 8)
    hashes[long] = (hashes[long] ^ eight[starts[long] + lengths[long] - 8] >> 3) * GOLDEN
    bits = len(starts).bit_length()
    slots = (hashes >> np.uint64(64 - bits)).view(np.intp)
    last = np.zeros(1 << bits, np.int32)
    last[slots] = np.arange(len(starts), dtype=np.int32)
    twin: Ints = last.take(slots)
    differs = (head.take(twin) != head) | (lengths.take(twin) != lengths) | (lengths > _LONGEST)
    for done in range(8, _LONGEST, 8):
        long = long[(lengths[long] > done) & ~differs[long]]
        shift = np.minimum(done, lengths[long] - 8)
        differs[long] = eight[starts[long] + shift] != eight[starts[twin[long]] + shift]
    twin[differs] = np.flatnonzero(differs)
    return twin
