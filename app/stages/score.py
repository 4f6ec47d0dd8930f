"""Scoring: from candidates to the published lexicon."""

from itertools import chain
from math import isnan
from pathlib import Path

from lexmine.core.workers import Workers, without_collector
from lexmine.db import hits, imports, lexicon, scores, settings
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.scoring.labels import embedding_labels, project_labels, stock_words
from lexmine.stages.mine import Mined, digest, update_candidates
from lexmine.workspace import Workspace


def score(ws: Workspace) -> Run:
    with ws.recorded("score") as run, ws.workers() as workers:
        mined = update_candidates(ws, workers)
        with ws.running("score"):
            _update_scores(ws, workers, mined, run)
        run.counts["words"], run.counts["phrases"] = lexicon.size(ws.db)
    return run


@without_collector()
def _update_scores(ws: Workspace, workers: Workers, mined: Mined, run: Run) -> None:
    """Score, unless nothing that the scores depend on has changed."""
    imports.expand_wildcards(ws.db)
    job, labels = ws.job, project_labels(ws.db, ws.pack)
    counts = hits.known(ws.db, job.search.counts) if job.search.counts else {}
    thesauri = [Path(name) for name in job.score.thesauri]
    changed = [path.stat().st_mtime_ns for path in thesauri if path.exists()]
    state = digest(mined.state, job.score, list(labels.values()), sorted(counts.items()), changed)
    if settings.get(ws.db, "scored") == state:
        return
    from lexmine.lexicon.dictionaries import links
    from lexmine.miner.corpus import Corpus
    from lexmine.scoring import stage

    linked = chain.from_iterable(map(links, thesauri))
    resources = stage.Resources(
        labels, embedding_labels(labels), stock_words(ws.pack), job.mine.exclude, counts, linked
    )
    corpus = mined.corpus or Corpus(ws.db, ws.pack)
    scoring = stage.score(ws.db, corpus, job.score, resources, workers)
    with transaction(ws.db):
        run.counts["new terms"] += scores.publish(ws.db, scoring, run.id)
        settings.put(ws.db, "encoder", job.score.encoder)
        settings.put(ws.db, "scored", state)
    run.counts["scored"] = len(scoring.rows)
    run.counts["weighted"] = sum(not isnan(row.weight_min) for row in scoring.rows)
