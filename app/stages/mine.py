"""Mining: from new pages and documents to counted candidates."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING

import msgspec

from lexmine.core.errors import EmptyError
from lexmine.core.records import Candidate
from lexmine.core.workers import Workers, without_collector
from lexmine.db import candidates, lexicon, passages, scores, settings, translations
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.scoring.labels import project_labels, stock_words
from lexmine.stages.pages import read_pages
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.miner.corpus import Corpus

METHOD = 4
"""Raise this when a change to the code should make every project mine and score again."""


@dataclass(frozen=True)
class Mined:
    """A digest of what the candidates were made from, and the corpus if mining has loaded it."""

    state: str
    corpus: "Corpus | None" = None


def mine(ws: Workspace) -> Run:
    with ws.recorded("mine") as run, ws.workers() as workers:
        update_candidates(ws, workers)
    return run


def update_candidates(ws: Workspace, workers: Workers) -> Mined:
    """Mine, unless nothing that the candidates depend on has changed."""
    with ws.running("mine") as run:
        read_pages(ws, run)
        extent = passages.extent(ws.db)
        if not extent[0]:
            _clear(ws, run)
            raise EmptyError(
                f"{ws.path} holds no reviews, so there is no lexicon. Name a file, a folder "
                f"or a site: lexmine run {ws.path} reviews.csv"
            )
        words, cues = ws.pack.contents()
        rules = digest(words.lang, words.spaced, words.elisions, words.tokeniser.dictionary, cues)
        labelled = (label.term for label in project_labels(ws.db, ws.pack).values())
        listed = [*labelled, *translations.terms(ws.db), *stock_words(ws.pack)]
        judged = sorted(entry.term for entry in lexicon.judged(ws.db))

        def state() -> str:
            added = candidates.unproposed(ws.db, judged)
            return digest(rules, extent, words, ws.job.mine, sorted(set(listed)), added)

        if settings.get(ws.db, "mined") == (before := state()):
            return Mined(before)
        corpus, found, mentions = _find(ws, workers, rules, listed, judged)
        if not corpus.sample:
            _clear(ws, run)
            raise EmptyError(
                f'The reviews in {ws.path} hold only labels or items such as "N/A", so there is '
                "no lexicon."
            )
        with transaction(ws.db):
            candidates.replace(ws.db, found, mentions)
            settings.put(ws.db, "mined", after := state())
        run.counts["candidates"] = len(found)
        return Mined(after, corpus)


def digest(*parts: object) -> str:
    """A short key for the inputs of a stage, and for the method."""
    return blake2b(msgspec.json.encode([METHOD, *parts]), digest_size=12).hexdigest()


@without_collector()
def _find(
    ws: Workspace, workers: Workers, rules: str, listed: list[str], judged: list[str]
) -> tuple["Corpus", list[Candidate], list[candidates.Mention]]:
    from lexmine.miner import language, stage
    from lexmine.miner.corpus import Corpus
    from lexmine.miner.tokenising import tokenise

    language.check(passages.some_texts(ws.db, 50), ws.pack)
    corpus = Corpus(ws.db, ws.pack, tokenise(ws.db, ws.pack, rules, workers))
    if not corpus.sample:
        return corpus, [], []
    return corpus, *stage.mine(ws.db, corpus, ws.job.mine, listed, judged, workers)


def _clear(ws: Workspace, run: Run) -> None:
    with transaction(ws.db):
        candidates.replace(ws.db, (), ())
        scores.keep(ws.db, scores.Basis())
        scores.publish(ws.db, (), (), run.id)
        for stage in ("mined", "scored"):
            settings.put(ws.db, stage, None)
