"""Attitudes (Martin & White 2005) and emotions, by kernel ridge regression on terms' vectors.

English labels teach every language. In English, a second regression on letter n-grams corrects
the first, for the rare relatives of known words. With no encoder, only the labelled terms get any.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

import numpy as np
from scipy import sparse

from lexmine.configs.categories import ATTITUDES, EMOTIONS, FITTED, LABELS_LANG, PREDICTED, labelled
from lexmine.configs.job import ENCODER
from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats
from lexmine.core.records import Entry
from lexmine.db import categories
from lexmine.db.categories import CategoryScore
from lexmine.db.connection import Database
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.models.base import Model
from lexmine.scoring.models.learners import centred, gaussian
from lexmine.scoring.supervised import unit_rows
from lexmine.scoring.terms import Columns

SETTINGS = MODEL.attitudes


@dataclass(frozen=True)
class AttitudeModel(Model):
    """A sum of Gaussians around some `landmarks` (Nyström's method), for each of `PREDICTED`."""

    centre: Floats
    landmarks: Floats
    coefficients: Floats
    ngram_weights: Floats

    @classmethod
    def fit(cls, vectors: Floats, labels: Mapping[str, Sequence[str]]) -> Self:
        from sklearn.cluster import KMeans
        from sklearn.linear_model import Ridge

        centre = vectors.mean(axis=0)
        examples = centred(vectors, centre)
        clusters = KMeans(SETTINGS.landmarks, init="random", n_init=1, random_state=0).fit(examples)
        landmarks = centred(clusters.cluster_centers_, centre * 0).astype(np.float16)
        points = landmarks.astype(np.float32)
        kernel, prior = gaussian(examples, points).astype(float), gaussian(points, points)
        normal = kernel.T @ kernel + SETTINGS.ridge * prior + 1e-4 * np.eye(len(points))
        targets = np.array([[name in label for name in PREDICTED] for label in labels.values()])
        solved = np.linalg.solve(normal, kernel.T)
        coefficients, leverage = solved @ targets, (kernel * solved.T).sum(axis=1, keepdims=True)
        held_out_errors = (targets - kernel @ coefficients) / (1 - leverage)
        ridge = Ridge(SETTINGS.ngram_ridge, fit_intercept=False, solver="sparse_cg")
        weights = ridge.fit(_ngrams([*labels]), held_out_errors).coef_.T
        return cls(centre, landmarks, coefficients.astype(np.float32), weights.astype(np.float16))

    def adapted(self, name: str, vectors: Floats, belongs: Sequence[bool]) -> Self:
        """The model with verdicts on one category as further landmarks, fitted to its errors."""
        examples = centred(vectors, self.centre)
        kernel = gaussian(examples, examples) + SETTINGS.verdict_ridge * np.eye(len(examples))
        added = np.zeros((len(examples), len(PREDICTED)), np.float32)
        errors = np.array(belongs) - self.predict(vectors)[name]
        added[:, PREDICTED.index(name)] = np.linalg.solve(kernel, errors)
        return replace(
            self,
            landmarks=np.vstack([self.landmarks, examples]),
            coefficients=np.vstack([self.coefficients, added]),
        )

    def predict(self, vectors: Floats, english: Sequence[str] = ()) -> Columns:
        """Roughly the chance of each category. If the terms are English, give them too."""
        landmarks = self.landmarks.astype(np.float32)
        parts = np.split(vectors, range(4000, len(vectors), 4000))
        scores = [gaussian(centred(x, self.centre), landmarks) @ self.coefficients for x in parts]
        spelled = _ngrams(english) @ self.ngram_weights.astype(np.float32) if english else 0
        return dict(zip(PREDICTED, (np.vstack(scores) + spelled).T, strict=True))


def _ngrams(terms: Sequence[str]) -> sparse.csr_array:
    """Each term's runs of four to six letters, hashed."""
    hashes = [
        [
            crc32(word[i : i + n]) % SETTINGS.ngrams
            for n in (4, 5, 6)
            for i in range(len(word) - n + 1)
        ]
        for word in (f" {term} ".encode() for term in terms)
    ]
    columns = np.array([column for row in hashes for column in row], np.int32)
    starts = np.cumsum([0, *map(len, hashes)], dtype=np.int32)
    shape = len(terms), SETTINGS.ngrams
    return unit_rows(sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), shape))


def fitted(encoder: Encoder) -> AttitudeModel:
    return AttitudeModel.fit(encoder([*labelled()]), labelled())


def predicted(
    db: Database, lang: str, encoder: Encoder | None, entries: Sequence[Entry]
) -> Iterator[CategoryScore]:
    """The attitude and emotions of some terms, and their near misses."""
    scores: Floats = np.zeros((len(entries), len(PREDICTED)))
    if entries and encoder:
        scores = _scores(db, encoder, lang, entries)
    is_entry = np.array([entry.kind in ("opinion", "fact") for entry in entries], bool)
    for i, entry in enumerate(entries):
        if lang == LABELS_LANG and (label := labelled().get(entry.term)) is not None:
            needs_one = is_entry[i] or entry.decision == "subjective"
            kept = len(ATTITUDES) if needs_one and set(label).isdisjoint(ATTITUDES) else 0
            scores[i, kept:] = [name in label for name in PREDICTED[kept:]]
    attitudes, emotions = np.hsplit(scores, [len(ATTITUDES)])
    sides = np.outer([entry.polarity for entry in entries], [*EMOTIONS.values()])
    emotions[sides <= -MODEL.decisions.polar] = 0  # the encoder finds joy in "unfunny"
    is_open = np.array([not e.kind and e.origin != "verdict" for e in entries], bool)
    is_open &= np.array([e.subjectivity for e in entries]) >= SETTINGS.neutral
    is_subjective = np.array([entry.decision != "objective" for entry in entries], bool)
    evaluates = is_entry | is_open & (is_subjective | (attitudes.sum(axis=1) >= SETTINGS.attitude))
    evaluates &= attitudes.any(axis=1)
    first = attitudes.argmax(axis=1)[:, None] == np.arange(len(ATTITUDES))
    bar = np.array([SETTINGS.phrase if " " in e.term else SETTINGS.word for e in entries])
    member = np.hstack([first & evaluates[:, None], emotions >= bar[:, None]])
    shown, rounded = member | (scores >= SETTINGS.near), scores.clip(0, 1).round(3)
    for i, j in np.argwhere(shown).tolist():
        values = PREDICTED[j], rounded.item(i, j), member.item(i, j)
        yield CategoryScore(entries[i].term, *values, "predicted", entries[i].count)


def _scores(db: Database, encoder: Encoder, lang: str, entries: Sequence[Entry]) -> Floats:
    model = AttitudeModel.load(FITTED.read_bytes()) if encoder.name == ENCODER else fitted(encoder)
    verdicts = categories.verdicts(db)
    for category in PREDICTED:
        given = [each for each in verdicts if each.category.lower() == category]
        if given := given[: MODEL.labels.verdicts]:
            vectors = encoder([each.term for each in given])
            model = model.adapted(category, vectors, [bool(each.belongs) for each in given])
    terms = [entry.term for entry in entries]
    scores = model.predict(encoder(terms), terms if lang == LABELS_LANG else ())
    return np.column_stack([*scores.values()]).astype(float)
