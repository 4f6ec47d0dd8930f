"""Asking the lexicon about terms."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from lexmine.core.errors import EmptyError, InputError
from lexmine.core.records import Entry, Example
from lexmine.core.tokens import fold
from lexmine.db import candidates, examples, lexicon, scores
from lexmine.knowing import Knowing


@dataclass(frozen=True, slots=True)
class Explanation:
    """All that the project holds on a term. `entry` is None if it has not been scored."""

    term: str
    count: int
    entry: Entry | None
    rejected: str | None
    evidence: dict[str, float]
    examples: list[Example]


class Consulting(Knowing):
    def entries(self, *, everything: bool = False) -> list[Entry]:
        """The default export, or every scored term, commonest first."""
        return list(lexicon.entries(self.db, everything=everything))

    def explain(self, term: str) -> Explanation:
        """A term's scores, the evidence for them, and examples."""
        term = fold(term)
        entry, candidate = lexicon.entry(self.db, term), candidates.candidate(self.db, term)
        found = examples.examples(self.db, term)
        if entry:
            reason, evidence = lexicon.rejection(self.db, term), lexicon.evidence(self.db, term)
            return Explanation(term, entry.count, entry, reason, evidence, found)
        if candidate is None:
            raise InputError(
                f"'{term}' is no candidate: it is rare or absent, a function word or a loose run "
                "of words, or the project is not mined yet. `lexmine rate` scores any term."
            )
        passed_over = candidate.forms[1:] and scores.exist(self.db)
        reason = candidate.rejected or ("too little sign of opinion" if passed_over else None)
        return Explanation(term, candidate.count, None, reason, {}, found)

    def rate(self, terms: Iterable[str]) -> list[Entry]:
        """One entry for each term, in order, whether or not the corpus holds it."""
        if not scores.exist(self.db):
            raise EmptyError(f"{self.path} has no scores yet. Run: lexmine run {self.path}")
        asked = [fold(term) for term in ([terms] if isinstance(terms, str) else terms)]
        found = {term: entry for term in set(asked) if (entry := lexicon.entry(self.db, term))}
        if rest := sorted(set(asked) - found.keys()):
            from lexmine.scoring.rating import rate

            labels = self._labels()
            for entry in rate(self.db, self.pack, rest):
                if label := labels.get(self.pack.tokeniser.forms(entry.term)):
                    entry = replace(
                        entry,
                        subjectivity={"subjective": 1.0, "objective": 0.0}.get(label.decision, 0.5),
                        decision=label.decision,
                        polarity=label.polarity,
                        weight=label.polarity,
                        origin=label.origin,
                    )
                found[entry.term] = entry
        return [found[term] for term in asked]
