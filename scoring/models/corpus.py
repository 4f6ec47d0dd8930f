"""Subjectivity and polarity from a corpus's own evidence, fitted to the project's labels.

This is the SVM of Vernier, Monceaux & Daille 2010, with more features. Through its outputs the
shipped model gains from evidence that it was not fitted with: each marker of this language, a
thesaurus, or a kind that a user has added.
"""

import numpy as np
from scipy.special import expit

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats
from lexmine.scoring.evidence import target_of
from lexmine.scoring.features import Target
from lexmine.scoring.models.learners import FEWEST, calibration, margins, standardised
from lexmine.scoring.terms import Columns
from lexmine.scoring.training_sets import Task, TrainingSets


def guess(features: Columns) -> Columns:
    """With no labels at all: intensified terms are opinions, on the side to which they lean."""
    polarity = np.tanh(_table(features, "lean").mean(axis=1))
    intensified = _table(features, "subjectivity").max(axis=1)
    return {"subjectivity": expit(intensified + np.abs(polarity)), "polarity": polarity}


def cross_predict(features: Columns, sets: TrainingSets) -> Columns:
    """Log odds of subjectivity, and polarity. Neither is made from a term's own label."""
    polarity = _ridge(_table(features, "polarity"), sets.polarity)
    examples, targets = sets.subjectivity
    columns = np.column_stack([_table(features, "subjectivity"), np.abs(polarity)])
    margin = margins(columns, examples, targets > 0, MODEL.learners.ridge)
    slope, offset = calibration(margin[examples], targets > 0)
    return {"subjectivity": slope * margin + offset, "polarity": polarity}


def _table(features: Columns, target: Target) -> Floats:
    columns = [values for name, values in features.items() if target_of(name) == target]
    blank = np.zeros(len(next(iter(features.values()))))
    return np.nan_to_num(np.column_stack(columns or [blank]).astype(np.float32))


def _ridge(columns: Floats, task: Task) -> Floats:
    """Ridge regression, so strong that each feature counts by how well it does alone.

    Labels are clear cases. Weights fitted closely to them would suit mild terms less well.
    """
    examples, targets = task
    if len(examples) < FEWEST:
        return np.asarray(np.tanh(columns.mean(axis=1)) / 2)
    scaled = standardised(columns, examples, centre=False)
    known = scaled[examples]
    gram = known.T @ known + len(examples) * np.eye(columns.shape[1])
    predicted: Floats = scaled @ np.linalg.solve(gram, known.T @ targets)
    fit = predicted[examples]
    return predicted * float(fit @ targets) / max(float(fit @ fit), 1e-9)
