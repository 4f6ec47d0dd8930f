"""How the rated texts use the lexicon's terms, counted as `apply` would count them.

A project keeps the occurrences of every term that is or may soon be an entry, so that weights can
be fitted again after a verdict without reading the corpus.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags, Ints, running
from lexmine.core.workers import Workers
from lexmine.miner.corpus import Corpus
from lexmine.miner.index import TermIndex
from lexmine.miner.text import Shifted, Text
from lexmine.scoring.counts import texts
from lexmine.scoring.matches import rated_units
from lexmine.scoring.models.base import Model
from lexmine.scoring.terms import Terms


@dataclass(frozen=True)
class Uses(Model):
    """Occurrences in the rated passages, which are taken as one text. They may overlap."""

    held: Flags
    """The terms whose occurrences these are."""
    term: Ints
    start: Ints
    length: Ints
    effect: Ints
    reach: Ints
    passage_size: Ints
    passage_unit: Ints
    side: Ints
    """For each unit: a rated review's text, a review's pros, or its cons."""
    is_item: Flags

    @classmethod
    def joined(cls, shards: Iterable[Self]) -> Self:
        parts, tokens, units = list[Self](), 0, 0
        for each in shards:
            start, unit = each.start + tokens, each.passage_unit + units
            parts.append(replace(each, start=start, passage_unit=unit))
            tokens, units = tokens + int(each.passage_size.sum()), units + len(each.side)
        names = vars(parts[0]).keys() - {"held"}
        return replace(parts[0], **{n: np.concatenate([vars(p)[n] for p in parts]) for n in names})

    def design(self, lexicon: Flags, positive: Flags) -> sparse.csr_array:
        """What each of a lexicon's terms counts for in each unit. A negated use counts against."""
        hits = Shifted(self.term, self.start, self.start + self.length, self.effect, self.reach)
        hits = hits[lexicon.take(hits.term)].longest().counted()
        passage = running(self.passage_size).searchsorted(hits.start, "right") - 1
        cells = hits.factors(positive.take(hits.term)), (self.passage_unit[passage], hits.term)
        return sparse.csr_array(cells, (len(self.side), len(lexicon)))


@dataclass
class RatedTexts:
    """Finds `Uses`, unless those that the project has `kept` hold all the terms asked for."""

    corpus: Corpus
    terms: Terms
    skip_snippets: bool
    workers: Workers
    kept: bytes | None
    found: Uses | None = None

    def uses(self, wanted: Flags, *, spare: Flags) -> Uses:
        """If the corpus must be read, the `spare` terms are looked for too."""
        if self.kept and (uses := Uses.load(self.kept)).held[wanted].all():
            return uses
        held = wanted | spare
        pairs = zip(self.terms.candidates, held.tolist(), strict=True)
        index = self.corpus.vocabulary.index(c.forms if is_held else () for c, is_held in pairs)
        work = partial(_in_text, index, held)
        self.found = Uses.joined(self.workers.map(work, self._texts(), threads=True))
        return self.found

    def _texts(self) -> Iterator[Text]:
        tokens = 0
        for text in texts(self.corpus, self.skip_snippets):
            unit, side, _ = rated_units(text.passages)
            yield (text := text.only(side[unit] != 0))
            if (tokens := tokens + len(text.forms)) > MODEL.limits.rated:
                break


def _in_text(index: TermIndex, held: Flags, text: Text) -> Uses:
    unit, side, is_item = rated_units(text.passages)
    hits, rated = index.find(text.forms), side != 0
    hits = text.shifted(hits[np.argsort(hits.start, kind="stable")])
    length = (hits.end - hits.start).astype(np.int16)
    kept = rated[unit]
    passages = text.passages.size[kept].astype(np.int32), running(rated)[unit[kept]]
    found = hits.term, hits.start, length, hits.effect, hits.reach
    return Uses(held, *found, *passages, side[rated], is_item[rated])
