"""Asking the lexicon about terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexmine.core.errors import EmptyError, InputError
from lexmine.core.records import Entry, Example
from lexmine.core.tokens import fold
from lexmine.db import candidates, examples, lexicon, scores
from lexmine.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Explanation:
    """All that the project holds on a term. `entry` is None if it has not been scored."""

    term: str
    count: int
    entry: Entry | None
    rejected: str | None
    evidence: dict[str, float]
    examples: list[Example]


def explain(ws: Workspace, term: str) -> Explanation:
    term = fold(term)
    entry, candidate = lexicon.entry(ws.db, term), candidates.candidate(ws.db, term)
    found = examples.examples(ws.db, term)
    if entry:
        reason, evidence = lexicon.rejection(ws.db, term), lexicon.evidence(ws.db, term)
        return Explanation(term, entry.count, entry, reason, evidence, found)
    if candidate is None:
        raise InputError(
            f"'{term}' is no candidate: it is rare or absent, a function word or a loose run "
            "of words, or the project is not mined yet. `lexmine rate` scores any term."
        )
    passed_over = candidate.forms[1:] and scores.exist(ws.db)
    reason = candidate.rejected or ("too little sign of opinion" if passed_over else None)
    return Explanation(term, candidate.count, None, reason, {}, found)


def rate(ws: Workspace, terms: Iterable[str]) -> list[Entry]:
    if not scores.exist(ws.db):
        raise EmptyError(f"{ws.path} has no scores yet. Run: lexmine run {ws.path}")
    asked = [fold(term) for term in ([terms] if isinstance(terms, str) else terms)]
    found = {term: entry for term in set(asked) if (entry := lexicon.entry(ws.db, term))}
    if rest := sorted(set(asked) - found.keys()):
        from lexmine.scoring import unseen

        found |= {entry.term: entry for entry in unseen.rate(ws.db, ws.pack, rest)}
    return [found[term] for term in asked]
