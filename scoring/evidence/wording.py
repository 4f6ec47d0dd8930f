"""Phrases that are worded alike are of a kind: "lack of X" is blame, and "great X" adds nothing.

A ridge regression on words, word pairs and frames is fitted to the phrases of the other domains. A
frame keeps a phrase's function words, and at most one of its other words.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from lexmine.configs.model import MODEL
from lexmine.configs.pack import Pack
from lexmine.core.tokens import Forms
from lexmine.scoring.evidence.domains import TARGETS, labelled_terms
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features


def features(counts: Counts, context: FeatureContext) -> Features:
    terms = context.terms
    every = (labelled_terms(terms.pack.tokeniser, domain) for domain in context.domains)
    labelled = [row for row in chain.from_iterable(every) if len(row[0]) > 1]
    if not labelled or not terms.is_phrase.any():
        return
    known, targets = [forms for forms, _ in labelled], np.array([row for _, row in labelled])
    phrases = [c.forms if len(c.forms) > 1 else () for c in terms.candidates]
    rows = _indicators([*known, *phrases], terms.pack)
    used = np.unique(rows[: len(known)].indices)
    x, asked = rows[: len(known)][:, used], rows[len(known) :][:, used]
    gram = LinearOperator((len(used),) * 2, lambda w: x.T @ (x @ w) + MODEL.learners.wording * w)
    for name in ("entry", "redundant", "polarity"):
        y = targets[:, TARGETS.index(name)]
        weights, _ = cg(gram, x.T @ (y - y.mean()), rtol=0.01)
        yield f"wording:{name}", np.where(terms.is_phrase, asked @ weights, np.nan)


def _indicators(phrases: Sequence[Forms], pack: Pack) -> sparse.csr_array:
    number: dict[object, int] = {}
    rows = [[number.setdefault(p, len(number)) for p in _pieces(f, pack)] for f in phrases]
    columns = [column for row in rows for column in row]
    return sparse.csr_array((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))


def _pieces(forms: Forms, pack: Pack) -> Iterator[object]:
    if not forms:
        return
    frame = tuple(form if form in pack.classes else None for form in forms)
    yield from (*forms, *pairwise(("^", *forms, "$")), (frame,))
    yield from ((frame, i, form) for i, form in enumerate(forms) if frame[i] is None)


EVIDENCE = Evidence(needs="terms", gives={"wording:*": "kind"}, features=features)
