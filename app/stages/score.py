"""Scoring: from candidates to the published lexicon."""

from itertools import chain
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING

from lexmine.configs.annotations import domains
from lexmine.core.workers import Workers, without_collector
from lexmine.db import hits, imports, lexicon, passages, scores, settings
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.scoring.labels import project_labels
from lexmine.stages.categorise import update_categories
from lexmine.stages.mine import Mined, digest, update_candidates
from lexmine.stages.usage import update_usage
from lexmine.workspace import Workspace

if TYPE_CHECKING:
    from lexmine.miner.corpus import Corpus
    from lexmine.scoring.extraction import Resources


def score(ws: Workspace) -> Run:
    with ws.recorded("score") as run:
        update_lexicon(ws, run)
    return run


def update_lexicon(ws: Workspace, run: Run) -> "Corpus | None":
    """Mine and score as far as need be. Gives the corpus, if that has loaded it."""
    with ws.workers() as workers:
        mined = update_candidates(ws, workers)
        with ws.running("score"):
            corpus = _update_scores(ws, workers, mined, run)
        with ws.running("categories"):
            update_categories(ws, workers, corpus)
        with ws.running("usage"):
            update_usage(ws, corpus)
    run.counts["words"], run.counts["phrases"] = lexicon.size(ws.db)
    if corpus:
        corpus.release()
    return corpus


@without_collector()
def _update_scores(ws: Workspace, workers: Workers, mined: Mined, run: Run) -> "Corpus | None":
    """Score, unless nothing that the scores depend on has changed."""
    imports.expand_wildcards(ws.db)
    job, labels, verdicts = ws.job, project_labels(ws.db, ws.pack), lexicon.judged(ws.db)
    counts = hits.known(ws.db, job.search.counts) if job.search.counts else {}
    changed = [path.stat().st_mtime_ns for path in map(Path, job.score.thesauri) if path.exists()]
    basis = digest(mined.state, job.score, [*labels.values()], sorted(counts.items()), changed)
    state = digest(basis, verdicts)
    if settings.get(ws.db, "scored") == state:
        return mined.corpus
    from lexmine.miner.corpus import Corpus
    from lexmine.scoring import stage
    from lexmine.scoring.description import Described
    from lexmine.scoring.encoders.encoder import Encoder
    from lexmine.scoring.terms import Excluded
    from lexmine.scoring.uses import RatedTexts

    corpus, resources = mined.corpus or Corpus(ws.db, ws.pack), resources_of(ws, counts)
    excluded, encoder = Excluded(job.mine.exclude, ws.pack), Encoder.named(ws.db, job.score.encoder)
    unchanged = settings.get(ws.db, "described") == basis
    kept = unchanged and Described.stored(ws.db, encoder, labels, ws.pack)
    described = kept or Described.of(ws.db, corpus, encoder, labels, resources, workers)
    new_basis = None if kept else described.basis(excluded)
    uses = scores.model(ws.db, "uses") if kept else None
    rated = RatedTexts(corpus, described.terms, resources.skip_snippets, workers, uses)
    rows, features = stage.score(described, verdicts, excluded, rated)
    with transaction(ws.db):
        if new_basis:
            scores.keep(ws.db, new_basis)
        if rated.found:
            scores.put_model(ws.db, "uses", rated.found.save())
        run.counts["new terms"] += scores.publish(ws.db, rows, features, run.id)
        settings.put(ws.db, "encoder", job.score.encoder)
        settings.put(ws.db, "described", basis)
        settings.put(ws.db, "scored", state)
    run.counts["scored"] = len(rows)
    run.counts["weighted"] = sum(not isnan(row.weight_min) for row in rows)
    return corpus


def resources_of(ws: Workspace, hit_counts: dict[str, int]) -> "Resources":
    from lexmine.lexicon.dictionaries import links
    from lexmine.scoring import evidence
    from lexmine.scoring.extraction import Resources

    kinds = passages.kinds(ws.db)
    return Resources(
        evidence.chosen(ws.job.score.evidence),
        domains(ws.pack.lang),
        hit_counts,
        chain.from_iterable(links(Path(name)) for name in ws.job.score.thesauri),
        skip_snippets="snippet" in kinds and len(kinds) > 1,
    )
