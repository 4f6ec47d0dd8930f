"""How the rated texts use the lexicon's terms, counted as `apply` would count them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Ints
from lexmine.miner.index import TermIndex
from lexmine.miner.text import Text
from lexmine.scoring.matches import rated_units


@dataclass(frozen=True)
class Uses:
    """A row for each rated review, and for each review's pros and its cons."""

    designs: list[sparse.csr_array]
    """For each reader, what each term counts for in each row: a negated use counts against."""
    side: Ints
    is_item: Flags


def rated_uses(texts: Iterable[Text], readers: Sequence[TermIndex], positive: Flags) -> Uses:
    """Each reader knows only some of the terms, and so finds other matches."""
    parts, held, size = [], 0, len(positive)
    for text in texts:
        unit, side, is_item = rated_units(text.passages)
        designs = []
        for index in readers:
            hits = text.matches(index)
            factors = text.factors(hits, positive[hits.term])
            places = unit[text.passage[hits.start]], hits.term
            designs.append(sparse.csr_array((factors, places), (len(side), size))[side != 0])
        parts.append((designs, side[side != 0], is_item[side != 0]))
        if (held := held + designs[0].nnz) > MODEL.limits.uses:
            break
    by_shard, sides, items = zip(*parts, strict=True)
    designs = [sparse.vstack(each, format="csr") for each in zip(*by_shard, strict=True)]
    return Uses(designs, np.concatenate(sides), np.concatenate(items))
