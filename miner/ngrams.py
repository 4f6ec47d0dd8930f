"""Frequent runs of words, and how firmly each holds together."""

from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints, run_starts
from lexmine.miner.pair_table import PairTable, pair_hashes

MOST = 1 << 19
"""Runs kept of each length."""
BLOCK = 1 << 17
"""Tokens that are worked on at once, so that the arrays stay in the processor's cache."""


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
    forms: Ints, capital: Flags, counts: Ints, least: int, longest: int
) -> list[Runs]:
    """Runs seen at least so often, for each length from one up. `counts` has those of the forms,
    or 0 for a form that no run may hold.

    A run is frequent only if its head and its tail are, so each level counts pairs of the last.
    """
    words = np.flatnonzero(counts >= _threshold(counts, least))
    number = np.full(len(counts), -1, np.int32)
    number[words] = np.arange(len(words))
    levels = [Runs(words[:, None], counts[words], *[words[:0]] * 4)]
    run_at: Ints = number[forms]
    with ThreadPoolExecutor(2) as threads:
        while len(levels) < longest:
            run_at, level = _longer(run_at, levels[-1], capital[len(levels) :], least, threads)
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


def _longer(
    run_at: Ints, shorter: Runs, capital: Flags, least: int, threads: Executor
) -> tuple[Ints, Runs]:
    """Count neighbouring pairs by sorting them, then look up where the frequent ones stand."""
    both = (run_at[:-1] | run_at[1:]) >= 0
    blocks = range(0, len(both), BLOCK)
    filled = np.cumsum([0, *(np.count_nonzero(both[start : start + BLOCK]) for start in blocks)])

    def pairs(start: int) -> tuple[Ints, Ints]:
        at = np.flatnonzero(both[start : start + BLOCK])
        return pair_hashes(run_at[start:].take(at), run_at[start + 1 :].take(at)), at

    def collect(start: int, slot: int) -> None:
        found, _ = pairs(start)
        hashes[slot : slot + len(found)] = found

    def look_up(start: int) -> tuple[Ints, Ints]:
        found, at = pairs(start)
        run, known = table.find(found)
        longer_at[place := at.take(known) + start] = run
        return run, place

    hashes = np.empty(filled[-1], np.uint64)
    list(threads.map(collect, blocks, filled))
    hashes.sort()
    firsts = run_starts(hashes)
    count = np.diff(firsts, append=len(hashes))
    kept = np.flatnonzero(count >= _threshold(count, least))
    hashes, count = hashes[firsts[kept]], count[kept]

    table, longer_at = PairTable(hashes), np.full(len(both), -1, np.int32)
    first = np.full(len(count), len(both))
    for run, place in threads.map(look_up, blocks):
        np.minimum.at(first, run, place)
    head, tail = run_at[first], run_at[first + 1]
    forms = np.hstack([shorter.forms[head], shorter.forms[tail, -1:]])
    capitals = np.bincount(longer_at[capital & (longer_at >= 0)], minlength=len(count))
    return longer_at, Runs(forms, count, first, capitals, head, tail)
