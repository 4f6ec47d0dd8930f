"""What a term, or another form of it, was labelled in the language's other domains.

Each feature is a mean over those labels, shrunk toward 0 when they are few. "Leak" is bad news in
most domains and "staff" a topic, but the model decides how far that holds here.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lexmine.configs.annotations import Annotation, annotations
from lexmine.core.tokens import Forms, Tokeniser
from lexmine.miner.variants import variant_keys
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features
from lexmine.scoring.terms import Columns, Terms

TARGETS = ("entry", "fact", "topic", "redundant", "subjective", "polarity")


@lru_cache(maxsize=8)
def labelled_terms(tokeniser: Tokeniser, domain: str) -> list[tuple[Forms, list[float]]]:
    """Each label of a domain: the term's forms, and a value for each of `TARGETS`."""
    return [
        (forms, _targets(annotation))
        for forms, annotation in annotations(domain, tokeniser).items()
    ]


def annotated(terms: Terms, domains: Sequence[str]) -> Columns:
    """The mean of each target, and `labels`, the labels' total weight.

    A domain weighs by the share of its phrases that are candidates here too, the likest 1. The
    label of another form of a term counts for half.
    """
    found = {candidate.forms for candidate in terms.candidates if candidate.count}
    labelled, shares = [], []
    for domain in domains:
        rows = labelled_terms(terms.pack.tokeniser, domain)
        share = np.mean([forms in found for forms, _ in rows if len(forms) > 1]) + 1e-3
        labelled += rows
        shares += [share] * len(rows)
    keys = variant_keys([forms for forms, _ in labelled], terms.pack)
    likest = max(shares, default=1)
    variants = defaultdict(list)
    for i, key in enumerate(terms.keys):
        variants[key].append(i)
    pairs = [
        (i, share / likest * (1.0 if terms.candidates[i].forms == forms else 0.5), *targets)
        for (forms, targets), key, share in zip(labelled, keys, shares, strict=True)
        for i in variants.get(key, ())
    ]
    term, weight, *values = np.array(pairs, float).reshape(-1, 2 + len(TARGETS)).T
    total, *sums = (np.bincount(term.astype(int), weight * v, len(terms)) for v in (1, *values))
    means = {name: each / total.clip(min=1e-6) for name, each in zip(TARGETS, sums, strict=True)}
    return means | {"labels": total.astype(float)}


def features(counts: Counts, context: FeatureContext) -> Features:
    labels = context.annotated["labels"]
    trust = labels / (labels + 1)
    for name in TARGETS:
        yield f"domains:{name}", context.annotated[name] * trust
    yield "domains:none", (1 - context.annotated["entry"] - context.annotated["topic"]) * trust


def _targets(annotation: Annotation) -> list[float]:
    tag, polarity = annotation
    is_entry, is_subjective = tag in ("opinion", "fact"), tag in ("opinion", "subjective")
    return [is_entry, tag == "fact", tag == "topic", tag == "redundant", is_subjective, polarity]


EVIDENCE = Evidence(needs="terms", gives={"domains:*": "kind"}, features=features)
