"""Fitting the shipped model to the labelled domains.

Each labelled term is shown twice: as it is, and with some of its features hidden. The model thus
also learns projects with no ratings, no capitals or no encoder, and terms that have no counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

import numpy as np

from lexmine.configs.annotations import Annotation, annotations
from lexmine.configs.model import MODEL
from lexmine.core.arrays import Flags
from lexmine.scoring.embedder import Embedded
from lexmine.scoring.evidence import EVIDENCE, shape, target_of
from lexmine.scoring.models.svm import SVM, Inputs
from lexmine.scoring.models.term_model import CLASSES, TermModel, phrase_features
from lexmine.scoring.terms import Columns, Terms

NOT_INPUTS = ("marker:*", "thesaurus:*", "ratings", "pros_cons")
"""These differ by language or project. They reach the model pooled, as `corpus:*` and `lean`."""
AGREEMENTS = (
    *(("lean:z", f"{view}:polarity") for view in ("encoder", "corpus", "domains")),
    ("nearby:polarity", "encoder:polarity"),
)
"""A polar fact means something bad, or good, and leans the same way."""
INDICATED = ("lean", "frequency", "encoder:polarity", "neighbours:entry")
"""One of each group of features that can be absent."""


@dataclass(frozen=True)
class Domain:
    """A labelled corpus, described without its own labels."""

    name: str
    terms: Terms
    features: Columns
    words: Embedded
    phrases: Embedded
    """Those that have a label."""

    def targets(self) -> Columns:
        """Each output's target, or NaN. The pack's labels teach subjectivity and polarity too."""
        rows = np.full((len(self.terms), len(CLASSES) + 1), np.nan, np.float32)
        subjective, polarity, _ = self.terms.targets
        rows[subjective != 0, -2] = subjective[subjective != 0] > 0
        rows[polarity != 0, -1] = polarity[polarity != 0]
        for i, annotation in annotated_terms(self.terms, self.name).items():
            rows[i] = _targets(annotation)
        return dict(zip((*CLASSES, "polarity"), rows.T, strict=True))


def annotated_terms(terms: Terms, domain: str) -> dict[int, Annotation]:
    given = annotations(domain, terms.pack.tokeniser)
    return {i: given[c.forms] for i, c in enumerate(terms.candidates) if c.forms in given}


def fit(domains: Sequence[Domain]) -> TermModel:
    words = TermModel(_fit_group("words", domains))
    described = []
    for domain in domains:
        outputs, _ = words.predict_group("words", domain.features, domain.words, {})
        parts = phrase_features(domain.terms, domain.features, domain.words, outputs)
        described.append(replace(domain, features=domain.features | parts))
    return TermModel({**words.parts, **_fit_group("phrases", described)})


def _targets(annotation: Annotation) -> list[float]:
    tag, polarity = annotation
    entry = tag in ("opinion", "fact")
    subjective = np.nan if tag == "none" and polarity else tag not in ("fact", "topic", "none")
    fact = tag == "fact" if entry else np.nan
    return [entry, fact, tag == "topic", tag == "redundant", subjective, polarity or np.nan]


def _fit_group(group: str, domains: Sequence[Domain]) -> dict[str, SVM]:
    parts, columns = [], []
    for domain in domains:
        embedded: Embedded = getattr(domain, group)
        given = np.column_stack(list(domain.targets().values()))[embedded.chosen]
        known = np.flatnonzero(np.isfinite(given).sum(axis=1))
        parts.append(embedded.inputs(domain.features)[known])
        columns.append(given[known])
    names = sorted(
        {name for part in parts for name in part.features if not _among(name, NOT_INPUTS)}
    )
    table = np.vstack([part.table(names) for part in parts])
    names = [name for name, column in zip(names, table.T, strict=True) if np.nanstd(column) > 0]
    whole = dict(zip(names, np.vstack([part.table(names) for part in parts] * 2).T, strict=True))
    targets = dict(zip((*CLASSES, "polarity"), np.vstack(columns * 2).T, strict=True))
    if group == "words":
        del targets["redundant"]
    signed = [
        n
        for n in names
        if target_of(n) in ("polarity", "lean") or n.endswith(("polarity", ":lean"))
    ]
    names += [f"|{name}|" for name in signed] + [f"?{n}" for n in INDICATED if n in names]
    names += [f"{a}*{b}" for a, b in AGREEMENTS if a in names and b in names]
    weights = np.where(targets["fact"] == 1, MODEL.svm.facts[group], 1.0)
    vectors = np.vstack([part.vectors for part in parts] * 2)
    return {
        group: SVM.fit(
            Inputs(_hidden(whole, False), vectors), names, targets, ["subjective"], weights
        ),
        f"{group}_without_vectors": SVM.fit(
            Inputs(_hidden(whole, True), vectors[:, :0]), names, targets, ["subjective"], weights
        ),
    }


def _hidden(features: Columns, without_vectors: bool) -> Columns:
    """The features, with groups of them hidden at random in the second half of the rows."""
    size, rng = len(features["capitals"]), np.random.default_rng(0)

    def some(share: float, second: bool = True) -> Flags:
        return (rng.random(size) < share) & (np.arange(size) >= second * size // 2)

    unrated, lower_case, uncounted, related = (some(MODEL.svm.hidden) for _ in range(4))
    unencoded = some(MODEL.svm.unencoded * without_vectors, second=False)
    counted = [kind for kind in EVIDENCE.values() if kind.needs not in ("terms", "words")]
    hidden = {}
    for name, values in features.items():
        rated = EVIDENCE["ratings"].target(name) or name.endswith("lean")
        needs_counts = rated or name in shape.MINED or any(kind.target(name) for kind in counted)
        gone = unrated & bool(rated) | uncounted & bool(needs_counts)
        gone |= uncounted & ~related & name.startswith("corpus:")
        gone |= unencoded & name.startswith("encoder:")
        hidden[name] = np.where(gone, np.nan, values * ~(lower_case & (name == "capitals")))
    return hidden


def _among(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
