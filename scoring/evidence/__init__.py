"""The kinds of evidence. To add one, write its module and name it here."""

from lexmine.core.errors import ConfigError
from lexmine.scoring.evidence import (
    boundaries,
    coherence,
    conjunctions,
    domains,
    kin,
    markers,
    nearby,
    neighbours,
    parts,
    patterns,
    ratings,
    seeds,
    shape,
    spelling,
    thesaurus,
    wording,
)
from lexmine.scoring.features import Evidence, Target

EVIDENCE: dict[str, Evidence] = {
    "shape": shape.EVIDENCE,
    "domains": domains.EVIDENCE,
    "wording": wording.EVIDENCE,
    "markers": markers.EVIDENCE,
    "seeds": seeds.EVIDENCE,
    "ratings": ratings.EVIDENCE,
    "coherence": coherence.EVIDENCE,
    "nearby": nearby.EVIDENCE,
    "boundaries": boundaries.EVIDENCE,
    "neighbours": neighbours.EVIDENCE,
    "spelling": spelling.EVIDENCE,
    "conjunctions": conjunctions.EVIDENCE,
    "kin": kin.EVIDENCE,
    "patterns": patterns.EVIDENCE,
    "thesaurus": thesaurus.EVIDENCE,
    "parts": parts.EVIDENCE,
}


def chosen(names: tuple[str, ...] | None) -> dict[str, Evidence]:
    """The kinds that a job names, or all, with those that no job can do without."""
    if unknown := sorted(set(names or ()) - EVIDENCE.keys()):
        raise ConfigError(
            f"Unknown `score.evidence` '{unknown[0]}'. There are: {', '.join(EVIDENCE)}."
        )
    return {
        name: kind
        for name, kind in EVIDENCE.items()
        if names is None or name in names or not kind.optional
    }


def target_of(feature: str) -> Target | None:
    """What a feature is evidence of. None if it is a model's output."""
    return next(filter(None, (kind.target(feature) for kind in EVIDENCE.values())), None)
