"""Mining and scoring. Each stage does nothing if what it works from has not changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import chain
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from lexmine.configs.pack import Pack
from lexmine.core.errors import EmptyError
from lexmine.core.workers import Workers, without_collector
from lexmine.db import candidates, hits, imports, lexicon, passages, scores, settings, translations
from lexmine.db.connection import Database, transaction
from lexmine.db.runs import Run
from lexmine.knowing import Knowing
from lexmine.reading import PageReading

if TYPE_CHECKING:
    from lexmine.miner.corpus import Corpus

METHOD = 1
"""Raise this when a change to the code should make every project mine and score again."""


@dataclass
class _Bench:
    """What mining leaves ready for the scoring that follows it."""

    db: Database
    pack: Pack
    workers: Workers

    @cached_property
    def corpus(self) -> "Corpus":
        from lexmine.miner.corpus import Corpus

        return Corpus(self.db, self.pack)


class Building(PageReading, Knowing):
    def mine(self) -> Run:
        """Turn new pages and documents into passages, and find and count the candidates."""
        with self._recorded("mine", create=False) as run, self._bench() as bench:
            self._mine(bench)
        return run

    def score(self) -> Run:
        """Weigh the evidence and publish the lexicon, mining first if need be."""
        with self._recorded("score", create=False) as run, self._bench() as bench:
            mined = self._mine(bench)
            with self._running("score"):
                self._score(bench, mined, run)
            run.counts["words"], run.counts["phrases"] = lexicon.size(self.db)
        return run

    @contextmanager
    def _bench(self) -> Iterator[_Bench]:
        with self._workers() as workers:
            yield _Bench(self.db, self.pack, workers)

    def _mine(self, bench: _Bench) -> str:
        """Bring the candidates up to date, and give a digest of what they were made from."""
        with self._running("mine") as run:
            self._read_pages(run)
            extent = passages.extent(self.db)
            if not extent[0]:
                self._clear(run)
                raise EmptyError(
                    f"{self.path} holds no reviews, so there is no lexicon. Name a file, a folder "
                    f"or a site: lexmine run {self.path} reviews.csv"
                )
            words, cues = self.pack.contents()
            rules = _digest(words.lang, words.spaced, words.elisions, cues)
            labelled = (label.term for label in self._labels().values())
            listed = [*labelled, *translations.terms(self.db), *self._stock]
            state = _digest(rules, extent, words, self.job.mine, sorted(set(listed)))
            if settings.get(self.db, "mined") != state:
                run.counts["candidates"] = self._find(bench, rules, listed, state)
        return state

    @without_collector()
    def _find(self, bench: _Bench, rules: str, listed: list[str], state: str) -> int:
        from lexmine.miner import language
        from lexmine.miner.stage import mine
        from lexmine.miner.tokenising import tokenise

        language.check(passages.some_texts(self.db, 50), self.pack)
        tokenise(self.db, self.pack, rules, bench.workers)
        found, mentions = mine(self.db, bench.corpus, self.job.mine, listed, bench.workers)
        with transaction(self.db):
            candidates.replace(self.db, found, mentions)
            settings.put(self.db, "mined", state)
        return len(found)

    @without_collector()
    def _score(self, bench: _Bench, mined: str, run: Run) -> None:
        imports.expand_wildcards(self.db)
        job, labels = self.job, self._labels()
        counts = hits.known(self.db, job.search.counts) if job.search.counts else {}
        thesauri = [Path(name) for name in job.score.thesauri]
        changed = [path.stat().st_mtime_ns for path in thesauri if path.exists()]
        state = _digest(mined, job.score, list(labels.values()), sorted(counts.items()), changed)
        if settings.get(self.db, "scored") == state:
            return
        from lexmine.lexicon.dictionaries import links
        from lexmine.scoring.stage import Knowledge, score

        linked = chain.from_iterable(map(links, thesauri))
        known = Knowledge(
            labels, self._teachers(labels), self._stock, job.mine.exclude, counts, linked
        )
        scoring = score(self.db, bench.corpus, job.score, known, bench.workers)
        with transaction(self.db):
            run.counts["new terms"] += scores.publish(self.db, scoring, run.id)
            settings.put(self.db, "encoder", job.score.encoder)
            settings.put(self.db, "scored", state)
        run.counts["scored"] = len(scoring.rows)
        run.counts["weighted"] = sum(not isnan(row.weight_min) for row in scoring.rows)

    def _clear(self, run: Run) -> None:
        with transaction(self.db):
            candidates.replace(self.db, (), ())
            scores.publish(self.db, scores.Scoring(), run.id)
            for stage in ("mined", "scored"):
                settings.put(self.db, stage, None)


def _digest(*parts: object) -> str:
    return blake2b(msgspec.json.encode([METHOD, *parts]), digest_size=12).hexdigest()
