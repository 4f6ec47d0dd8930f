"""Frequent runs of words, and how firmly each holds together."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints, run_starts

MOST = 1 << 19
"""Runs kept of each length, so that two of their numbers and a position fit in 63 bits."""
_POSITION_BITS = 25


@dataclass(frozen=True)
class Runs:
    """The frequent runs of one length. Run i is `forms[i]`, and first occurs at `place[i]`."""

    forms: Ints
    count: Ints
    place: Ints
    capitals: Ints
    """How often its last word has a capital."""
    head: Ints
    """The run one shorter that it begins with."""
    tail: Ints
    """The run one shorter that it ends with."""


def frequent_runs(
    forms: Ints, capital: Flags, usable: Flags, least: int, longest: int
) -> list[Runs]:
    """Runs of usable forms seen at least so often, for each length from one up.

    A run is frequent only if its head and its tail are, so each level counts pairs of the last.
    """
    counts = np.bincount(forms, minlength=len(usable)) * usable
    words = np.flatnonzero(counts >= _threshold(counts, least))
    number = np.full(len(usable), -1, np.int32)
    number[words] = np.arange(len(words))
    levels = [Runs(words[:, None], counts[words], *[words[:0]] * 4)]
    run_at: Ints = number[forms[: 1 << _POSITION_BITS]]
    while len(levels) < longest:
        run_at, level = _longer(run_at, levels[-1], capital[len(levels) :], least)
        levels.append(level)
    return levels


def cohesion(levels: list[Runs], length: int) -> Floats:
    """For each run, its PMI across the split at which it is weakest."""
    runs, total = levels[length - 1], levels[0].count.sum()
    heads, tails = [runs.head], [runs.tail]
    for level in levels[length - 2 : 0 : -1]:
        heads.append(level.head[heads[-1]])
        tails.append(level.tail[tails[-1]])
    by_chance = [
        levels[cut - 1].count[heads[-cut]] / total * levels[length - cut - 1].count[tails[cut - 1]]
        for cut in range(1, length)
    ]
    pmi: Floats = np.log(runs.count / np.max(by_chance, axis=0))
    return pmi


def enclosed(levels: list[Runs], whole: list[Flags]) -> list[Floats]:
    """For each run, the share of its uses that one longer, `whole` run accounts for."""
    most = [np.zeros(len(level.count)) for level in levels]
    for i in range(len(levels) - 1, 0, -1):
        passed = np.where(whole[i], levels[i].count, most[i])
        np.maximum.at(most[i - 1], levels[i].head, passed)
        np.maximum.at(most[i - 1], levels[i].tail, passed)
    return [top / level.count for top, level in zip(most, levels, strict=True)]


def _threshold(counts: Ints, least: int) -> int:
    """The least count that leaves no more than MOST."""
    return least if len(counts) < MOST else max(least, np.partition(counts, -MOST)[-MOST] + 1)


def _longer(run_at: Ints, shorter: Runs, capital: Flags, least: int) -> tuple[Ints, Runs]:
    """Count neighbouring pairs by sorting them, each packed into one integer with its position."""
    part_at = np.where((run_at[:-1] >= 0) & (run_at[1:] >= 0), run_at[:-1].astype(np.uint8) & 7, 8)

    def counted(part: int) -> tuple[Ints, Ints, Ints]:
        place = np.flatnonzero(part_at == part)
        packed = (
            run_at.take(place).astype(np.int64) * MOST + run_at[1:].take(place)
        ) << _POSITION_BITS
        packed |= place
        packed.sort()
        firsts = run_starts(packed >> _POSITION_BITS)
        count = np.diff(firsts, append=len(packed))
        kept = count >= _threshold(count, least)
        places = (packed[kept.repeat(count)] & (1 << _POSITION_BITS) - 1).astype(np.int32)
        return packed[firsts[kept]] >> _POSITION_BITS, count[kept], places

    with ThreadPoolExecutor(2) as threads:  # an eighth at a time, to spare memory
        pairs, count, place = map(np.concatenate, zip(*threads.map(counted, range(8)), strict=True))
    kept = count >= _threshold(count, least)
    pairs, place, count = pairs[kept], place[kept.repeat(count)], count[kept]

    longer_at = np.full(max(len(run_at) - 1, 0), -1, np.int32)
    longer_at[place] = np.arange(len(count), dtype=np.int32).repeat(count)
    head, tail = np.divmod(pairs, MOST)
    forms = np.hstack([shorter.forms[head], shorter.forms[tail, -1:]])
    capitals = np.bincount(longer_at[place[capital[place]]], minlength=len(count))
    return longer_at, Runs(forms, count, place[np.cumsum(count) - count], capitals, head, tail)
