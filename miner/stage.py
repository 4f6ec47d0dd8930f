"""The `mine` stage, from tokens to counted candidates."""

from collections.abc import Sequence

from msgspec.structs import replace

from lexmine.configs.job import Mine
from lexmine.core.progress import progress
from lexmine.core.records import Candidate
from lexmine.core.workers import Workers
from lexmine.db.candidates import Mention
from lexmine.db.connection import Database
from lexmine.miner.candidates import Proposals
from lexmine.miner.corpus import Corpus
from lexmine.miner.counting import count
from lexmine.miner.lemmas import lemmas
from lexmine.miner.tagging import tag


def mine(
    db: Database,
    corpus: Corpus,
    settings: Mine,
    listed: Sequence[str],
    judged: Sequence[str],
    workers: Workers,
) -> tuple[list[Candidate], list[Mention]]:
    """The candidates and their examples. A `listed` or `judged` term is one if the corpus holds it.

    A verdict on a term that is a candidate anyway changes nothing here.
    """
    vocabulary, pack = corpus.vocabulary, corpus.vocabulary.pack
    with progress("Finding candidates"):
        proposals = Proposals(corpus, settings)
        found = {c.forms: c for c in (*proposals.words(), *proposals.phrases())}
        del proposals
    for found_by, terms in (("list", listed), ("verdict", judged)):
        for term in reversed(terms):  # the first spelling stands
            if (forms := pack.tokeniser.forms(term)) and min(vocabulary.numbers(forms)) >= 0:
                known = found.get(forms) or Candidate("", forms, found_by)
                if found_by == "list" or known.rejected or known.term != term:
                    found[forms] = replace(known, term=term, found_by=found_by, rejected=None)

    candidates = sorted({c.term: c for c in found.values()}.values(), key=lambda c: c.term)
    counts, mentions = count(corpus, candidates, workers)
    counted = [replace(c, count=n) for c, n in zip(candidates, counts.tolist(), strict=True) if n]
    tags = tag(db, settings.pipeline, mentions) if settings.pipeline else {}
    for i, group in enumerate(lemmas(counted, pack)):
        lemma, pos = tags.get(counted[i].term, (group, ""))
        counted[i] = replace(counted[i], lemma=lemma, pos=pos)
    return counted, mentions
