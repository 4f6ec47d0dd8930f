"""The `mine` stage, from tokens to counted candidates."""

from collections.abc import Iterable

from msgspec.structs import replace

from lexmine.configs.job import Mine
from lexmine.core.progress import progress
from lexmine.core.records import Candidate
from lexmine.core.tokens import Forms
from lexmine.core.workers import Workers
from lexmine.db.candidates import Mention
from lexmine.db.connection import Database
from lexmine.miner.candidates import Proposals
from lexmine.miner.corpus import Corpus
from lexmine.miner.counting import count
from lexmine.miner.lemmas import lemmas
from lexmine.miner.tagging import tag


def mine(
    db: Database, corpus: Corpus, settings: Mine, listed: Iterable[str], workers: Workers
) -> tuple[list[Candidate], list[Mention]]:
    """The candidates and their examples. A `listed` term is one if the corpus holds it at all."""
    vocabulary, pack = corpus.vocabulary, corpus.vocabulary.pack
    with progress("Finding candidates"):
        proposals = Proposals(corpus, settings)
        found = {c.forms: c for c in (*proposals.words(), *proposals.phrases())}
        del proposals
    spelt: dict[Forms, str] = {}
    for term in listed:
        spelt.setdefault(pack.tokeniser.forms(term), term)
    for forms, term in spelt.items():
        if forms and min(vocabulary.numbers(forms)) >= 0:
            known = found.get(forms) or Candidate(term, forms, "list")
            found[forms] = replace(known, term=term, found_by="list", rejected=None)

    candidates = sorted({c.term: c for c in found.values()}.values(), key=lambda c: c.term)
    counts, mentions = count(corpus, candidates, workers)
    counted = [replace(c, count=n) for c, n in zip(candidates, counts.tolist(), strict=True) if n]
    tags = tag(db, settings.pipeline, mentions) if settings.pipeline else {}
    for i, group in enumerate(lemmas(counted, pack)):
        lemma, pos = tags.get(counted[i].term, (group, ""))
        counted[i] = replace(counted[i], lemma=lemma, pos=pos)
    return counted, mentions
