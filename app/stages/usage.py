"""The last step of `score`: what `apply` needs to know of the corpus to find targets."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from lexmine.core.workers import without_collector
from lexmine.db import lexicon, settings, topics
from lexmine.db.connection import transaction
from lexmine.db.topics import Usage
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.miner.corpus import Corpus

PAIR_SHARDS = 4
"""Pairs are learned from so many million tokens at most."""


@without_collector()
def update_usage(ws: Workspace, corpus: "Corpus | None") -> None:
    """Unless the scores are those of last time. `corpus` saves reading it again."""
    state = settings.get(ws.db, "scored")
    if settings.get(ws.db, "usage") == state:
        return
    from lexmine.lexicon.lexicon import Lexicon
    from lexmine.lexicon.topics import pairs
    from lexmine.lexicon.topics.candidates import candidates
    from lexmine.miner.corpus import Corpus

    corpus = corpus or Corpus(ws.db, ws.pack)
    possible = candidates(topics.scored_terms(ws.db), ws.pack)
    usage = Usage(possible.tags, possible.compounds)
    scorer = Lexicon(lexicon.entries(ws.db), lang=ws.pack, usage=usage)
    sample = corpus.first(PAIR_SHARDS)
    scorer.use_pairs(learned := pairs.learn(sample, corpus.vocabulary, scorer, possible))
    usage = replace(usage, pairs=learned, inflections=scorer.variants.inflections())
    with transaction(ws.db):
        topics.put_usage(ws.db, usage)
        settings.put(ws.db, "usage", state)
