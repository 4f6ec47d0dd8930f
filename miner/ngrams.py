"""Frequent runs of words, and how firmly each holds together."""

from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from lexmine.core.arrays import Flags, Floats, Ints, present, run_starts
from lexmine.miner.pair_table import PairTable, pair_hashes, pairs_of

MOST = 1 << 19
"""Runs kept of each length."""


@dataclass(frozen=True)
class Runs:
    """The frequent runs of one length. Run i is `forms[i]`."""

    forms: Ints
    count: Ints
    ids: Ints
    """Its token ids where it first stands."""
    capitals: Ints
    """How often its last word has a capital."""
    head: Ints
    """The run one shorter that it begins with."""
    tail: Ints
    """The run one shorter that it ends with."""


_Pairs = tuple[Ints, Ints]
"""The hashes of a shard's overlapping pairs of runs, and where each pair starts."""


def frequent_runs(
    shards: Sequence[Ints], form_of: Ints, capital: Flags, counts: Ints, least: int, longest: int
) -> list[Runs]:
    """Runs seen at least so often in shards of token ids, for each length from one up.

    `counts` has those of the forms, or 0 for a form that no run may hold. A run is frequent only
    if its head and its tail are, so each level counts pairs of the last.
    """
    words = np.flatnonzero(counts >= _threshold(counts, least))
    number = np.full(len(counts), -1, np.int32)
    number[words] = np.arange(len(words))
    word_of: Ints = number[form_of]
    levels = [Runs(words[:, None], counts[words], *[words[:0]] * 4)]

    def word_pairs(ids: Ints) -> _Pairs:
        return _paired(*present(word_of.take(ids)))

    with ThreadPoolExecutor(2) as threads:
        pairs = list(threads.map(word_pairs, shards))
        while len(levels) < longest:
            levels.append(_longer(levels[-1], shards, pairs, capital, least, threads))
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


def _paired(run: Ints, place: Ints) -> _Pairs:
    """Each run with the one that starts a token later. Places are in order."""
    at = np.flatnonzero(np.diff(place := place.astype(np.int32, copy=False)) == 1)
    return pair_hashes(run.take(at), run[1:].take(at)), place.take(at)


def _frequent(pairs: list[_Pairs], least: int) -> tuple[Ints, Ints]:
    """The sorted hashes of the frequent pairs, and their counts."""
    hashes = np.concatenate([hashes for hashes, _ in pairs])
    hashes.sort()
    firsts = run_starts(hashes)
    count = np.diff(firsts, append=len(hashes))
    kept = np.flatnonzero(count >= _threshold(count, least))
    return hashes[firsts[kept]], count[kept]


def _longer(
    shorter: Runs,
    shards: Sequence[Ints],
    pairs: list[_Pairs],
    capital: Flags,
    least: int,
    threads: Executor,
) -> Runs:
    """The frequent ones of these `pairs` of shorter runs, whose own pairs then take their place."""
    hashes, count = _frequent(pairs, least)
    head, tail = pairs_of(hashes)
    forms = np.hstack([shorter.forms[head], shorter.forms[tail, -1:]])
    table, steps = PairTable(hashes), np.arange(forms.shape[1])

    def look_up(shard: int) -> tuple[Ints, Ints]:
        ids, (hashes, place) = shards[shard], pairs[shard]
        run, found = table.find(hashes)
        place = place.take(found)
        pairs[shard] = _paired(run, place)
        first = np.full(len(count), len(ids), np.int32)
        np.minimum.at(first, run, place)
        return first, run[capital.take(ids[steps[-1] :].take(place))]

    written, capitals = np.full(forms.shape, -1), np.zeros(len(count), int)
    unseen = np.arange(len(count))
    for ids, (first, named) in zip(shards, threads.map(look_up, range(len(shards))), strict=True):
        here = first[unseen] < len(ids)
        written[unseen[here]] = ids[first[unseen[here], None] + steps]
        unseen = unseen[~here]
        np.add.at(capitals, named, 1)
    return Runs(forms, count, written, capitals, head, tail)
