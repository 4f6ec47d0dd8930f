"""Asking the lexicon about terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexmine.categories import with_categories
from lexmine.configs.model import MODEL
from lexmine.core.errors import EmptyError, InputError
from lexmine.core.records import Entry, Example
from lexmine.core.tokens import fold
from lexmine.db import candidates, categories, examples, lexicon, scores, settings
from lexmine.db.exports import FileEntry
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
    categories: list[str]


def explain(ws: Workspace, term: str) -> Explanation:
    term = fold(term)
    entry, candidate = lexicon.entry(ws.db, term), candidates.candidate(ws.db, term)
    found = examples.examples(ws.db, term)
    names = [name for name, member in categories.by_term(ws.db, [term])[term].items() if member]
    if entry:
        reason, evidence = lexicon.rejection(ws.db, term), lexicon.evidence(ws.db, term)
        reason = reason or _why_no_entry(entry, evidence)
        return Explanation(term, entry.count, entry, reason, evidence, found, names)
    if candidate is None:
        raise InputError(
            f"'{term}' is no candidate: it is rare or absent, a function word or a loose run "
            "of words, or the project is not mined yet. `lexmine rate` scores any term."
        )
    reason = candidate.rejected
    if reason is None and candidate.forms[1:] and scores.exist(ws.db):
        words = (lexicon.entry(ws.db, form) for form in candidate.forms)
        polar = any(word and word.kind == "opinion" for word in words)
        reason = "says no more than one of its words" if polar else "too little sign of a side"
    return Explanation(term, candidate.count, None, reason, {}, found, names)


def _why_no_entry(entry: Entry, evidence: dict[str, float]) -> str | None:
    """For a term that is not in the default export, and has no stored reason."""
    if entry.kind in ("opinion", "fact"):
        return None
    if entry.kind == "topic":
        return "a topic: it names what is praised or blamed"
    if entry.origin != "mined" or "model:entry" not in evidence:
        return "its label or verdict gives it no side"
    if abs(entry.polarity) < MODEL.decisions.polar and evidence["model:entry"] >= 0.5:
        return "no clear side"
    return f"only {evidence['model:entry']:.0%} likely to tell good or bad by itself"


def rate(ws: Workspace, terms: Iterable[str]) -> list[FileEntry]:
    from lexmine.scoring.encoders.encoder import Encoder

    if not scores.exist(ws.db):
        raise EmptyError(f"{ws.path} has no scores yet. Run: lexmine run {ws.path}")
    encoder = Encoder.named(ws.db, settings.get(ws.db, "encoder"), keep=False)
    asked = [fold(term) for term in ([terms] if isinstance(terms, str) else terms)]
    found = {term: entry for term in set(asked) if (entry := lexicon.entry(ws.db, term))}
    if rest := sorted(set(asked) - found.keys()):
        from lexmine.scoring import unseen

        found |= {entry.term: entry for entry in unseen.rate(ws.db, ws.pack, encoder, rest)}
    return with_categories(ws, encoder, [found[term] for term in asked])
