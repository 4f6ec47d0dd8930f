"""Features that a least-squares SVM learns, within one corpus, from sparse vectors of its terms."""

import numpy as np
from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.scoring.features import FeatureContext, Features, Target
from lexmine.scoring.models.learners import linear_predictions
from lexmine.scoring.terms import POS_TAGS
from lexmine.scoring.training_sets import best


def unit_rows(rows: sparse.csr_array) -> sparse.csr_array:
    """Scale each row to length 1, in place."""
    squares = sparse.csr_array((rows.data**2, rows.indices, rows.indptr), rows.shape)
    rows.data /= np.sqrt(squares.sum(axis=1)).repeat(np.diff(rows.indptr))
    return rows


def gives(name: str) -> dict[str, Target]:
    tags: dict[str, Target] = {f"{name}:{tag}": "shape" for tag in POS_TAGS}
    return {f"{name}:subjectivity": "subjectivity", f"{name}:polarity": "polarity", **tags}


def features(name: str, rows: sparse.csr_array, context: FeatureContext) -> Features:
    """Subjectivity, polarity and part of speech, fitted to the project's training sets."""
    sets, tags = context.training_sets, context.terms.targets[2]
    tasks = [(examples, y[:, None]) for examples, y in (sets.subjectivity, sets.polarity)]
    tagged = np.union1d(sets.subjectivity[0], sets.polarity[0])
    tagged = tagged[tags[tagged].any(axis=1)]
    subjective, polarity, pos = linear_predictions(rows, [*tasks, (tagged, tags[tagged])])
    yield f"{name}:subjectivity", subjective[:, 0]
    yield f"{name}:polarity", polarity[:, 0]
    if len(tagged):
        yield from ((f"{name}:{tag}", values) for tag, values in zip(POS_TAGS, pos.T, strict=True))


def from_other_domains(name: str, rows: sparse.csr_array, context: FeatureContext) -> Features:
    """Entry and topic, fitted to the terms that have labels in other domains, if enough do."""
    terms, labels = context.terms, context.annotated
    targets = np.column_stack([labels["entry"], labels["topic"]])
    predicted = np.full(targets.shape, np.nan)
    for group in (~terms.is_phrase, terms.is_phrase):
        merit = labels["labels"] * np.log1p(terms.count)
        examples = np.sort(best(group & (labels["labels"] > 0), merit, MODEL.labels.other_domains))
        if len(examples) >= MODEL.labels.wanted:
            centred = targets[examples] - targets[examples].mean(axis=0)
            predicted[group] = linear_predictions(rows, [(examples, centred)])[0][group]
    yield f"{name}:entry", predicted[:, 0]
    yield f"{name}:topic", predicted[:, 1]
