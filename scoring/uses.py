"""How the rated texts use the lexicon's terms, counted as `apply` would count them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Ints
from lexmine.core.workers import Workers
from lexmine.miner.index import TermIndex
from lexmine.miner.text import Text
from lexmine.scoring.matches import rated_units


@dataclass(frozen=True)
class Uses:
    """A row for each rated review, and for each review's pros and its cons."""

    designs: list[sparse.csr_array]
    """For each lexicon, what each term counts for in each row: a negated use counts against."""
    side: Ints
    is_item: Flags


def rated_uses(
    texts: Iterable[Text], lexicons: Sequence[TermIndex], positive: Flags, workers: Workers
) -> Uses:
    """Each lexicon holds only some of the terms, and so finds other matches."""
    parts, held = list[Uses](), 0
    for part in workers.map(partial(_uses, lexicons, positive), texts, threads=True):
        parts.append(part)
        if (held := held + part.designs[0].nnz) > MODEL.limits.uses:
            break
    by_lexicon = zip(*(part.designs for part in parts), strict=True)
    return Uses(
        [sparse.vstack(each, format="csr") for each in by_lexicon],
        np.concatenate([part.side for part in parts]),
        np.concatenate([part.is_item for part in parts]),
    )


def _uses(lexicons: Sequence[TermIndex], positive: Flags, text: Text) -> Uses:
    unit, side, is_item = rated_units(text.passages)
    text, designs = text.only(side[unit] != 0), []
    for index in lexicons:
        hits = text.matches(index)
        factors = text.factors(hits, positive[hits.term])
        places = unit[text.passage[hits.start]], hits.term
        designs.append(sparse.csr_array((factors, places), (len(side), len(positive)))[side != 0])
    return Uses(designs, side[side != 0], is_item[side != 0])
