"""The published methods, on a project's own corpus, seeds and labels."""

import numpy as np
from scipy import sparse
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.svm import SVC
from sklearn.utils.extmath import randomized_svd

from lexmine import Project
from lexmine.miner.corpus import Corpus
from lexmine.miner.vocabulary import Class


def seed_pmi(project: Project) -> dict[str, float]:
    """Turney & Littman 2003, as the project counted it: with smoothing and negation."""
    return dict(project.db.execute("SELECT term, value FROM evidence WHERE feature = 'seeds'"))


def marker_svm(project: Project) -> dict[str, bool]:
    """Vernier, Monceaux & Daille 2010: an SVM on the PMI with eight markers."""
    names = [f"marker:{marker}" for marker in project.pack.markers[:8]]
    sql = "SELECT term, value FROM evidence WHERE feature = ?"
    columns = [dict(project.db.execute(sql, (name,))) for name in names]
    entries = project.entries(everything=True)
    features = np.array([[column[entry.term] for column in columns] for entry in entries])
    taught = [i for i, e in enumerate(entries) if e.origin == "label" and e.decision != "ambiguous"]
    truth = [entries[i].decision == "subjective" for i in taught]
    model = make_pipeline(StandardScaler(), SVC()).fit(features[taught], truth)
    return dict(zip((entry.term for entry in entries), model.predict(features), strict=True))


def sentprop(project: Project, least: int = 20) -> dict[str, float]:
    """Hamilton et al. 2016: a random walk from each side's seeds over 25 nearest neighbours."""
    corpus = Corpus(project.db, project.pack)
    vocabulary = corpus.vocabulary
    shards = [vocabulary.form_of[shard.ids] for shard in corpus]
    counts = np.bincount(np.concatenate(shards), minlength=len(vocabulary.forms))
    words = np.flatnonzero((counts >= least) & (vocabulary.classes == Class.WORD))
    number = np.full(len(counts), -1, np.int32)
    number[words] = np.arange(len(words))
    pairs = sparse.csr_array((len(words),) * 2)
    for forms in shards:
        ids = number[forms][number[forms] >= 0]
        near = np.hstack([[ids[:-gap], ids[gap:]] for gap in range(1, 5)])
        pairs += sparse.csr_array((np.ones(near.shape[1]), near), pairs.shape)
    pairs = (pairs + pairs.T).tocoo()
    often = pairs.sum(axis=1)
    chance = often[pairs.row] * often[pairs.col] ** 0.75 / (often**0.75).sum()
    pairs.data = np.log(pairs.data / chance).clip(min=0).astype(np.float32)
    vectors = normalize(randomized_svd(pairs.tocsr(), 300, n_iter=4, random_state=0)[0])

    nearest = np.vstack(
        [np.argpartition(-part @ vectors.T, 26)[:, :26] for part in np.array_split(vectors, 50)]
    )
    rows, columns = np.arange(len(words)).repeat(26), nearest.ravel()
    cosines = np.einsum("ij,ij->i", vectors[rows], vectors[columns]).clip(-1, 1)
    graph = sparse.csr_array((np.arccos(-cosines) / np.pi * (rows != columns), (rows, columns)))
    graph = graph.maximum(graph.T)
    scale = sparse.diags_array(graph.sum(axis=1) ** -0.5)
    graph = scale @ graph @ scale

    names = [vocabulary.forms[word] for word in words]
    sides = (project.pack.positive_seeds, project.pack.negative_seeds)
    seeds = normalize(np.array([np.isin(names, side) for side in sides], float), norm="l1").T
    reached = seeds
    for _ in range(100):
        reached = 0.9 * (graph @ reached) + 0.1 * seeds
    return dict(zip(names, reached[:, 0] / reached.sum(axis=1).clip(1e-30) - 0.5, strict=True))
