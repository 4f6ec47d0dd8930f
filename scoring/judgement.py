"""Weighing all the evidence, round by round, into a belief about each term."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lexmine.core.arrays import Flags, Floats
from lexmine.core.records import Label
from lexmine.core.tokens import Forms
from lexmine.scoring import meaning, phrases
from lexmine.scoring.blend import blend, guess
from lexmine.scoring.lessons import Lessons, lessons
from lexmine.scoring.study import Evidence, Feature, Study
from lexmine.scoring.survey import Survey
from lexmine.scoring.terms import ROLES, Belief, Terms

SHORTLIST = 6000
"""The most phrases that are encoded and scored, chosen on the corpus's evidence alone."""
TEACHERS = 4000
"""The most labels that teach the encoder's SVMs, whose cost is cubic."""


class Reading:
    """The encoder's view of those terms that it has been shown."""

    def __init__(
        self,
        terms: Terms,
        teachers: Sequence[tuple[Forms, Label]],
        encode: Callable[[list[str]], Floats],
    ) -> None:
        self._terms, self._encode = terms, encode
        forms, labels = zip(*teachers[:TEACHERS], strict=True)
        vectors = encode([label.term for label in labels])
        self.model, held_out = meaning.learn(labels, np.array([len(f) > 1 for f in forms]), vectors)
        self._held_out = dict(zip(labels, held_out, strict=True))
        self.predictions = np.zeros((len(terms), held_out.shape[1]), np.float32)

    def show(self, chosen: Flags) -> Floats:
        numbers = np.flatnonzero(chosen).tolist()
        vectors = self._encode([self._terms.names[i] for i in numbers])
        self.predictions[chosen] = self.model.predict(vectors) if numbers else 0
        for i in numbers:
            if (label := self._terms.label[i]) in self._held_out:
                self.predictions[i] = self._held_out[label]
        return vectors

    @property
    def belief(self) -> Belief:
        return meaning.belief(self.predictions, self._terms.is_phrase)


@dataclass(frozen=True)
class Judgement:
    study: Study
    features: list[Feature]
    scored: Flags
    """The words, and the shortlisted phrases."""
    entry: Floats
    """For a phrase, how like an entry of a lexicon it is."""
    pos: list[str]


def judge(
    study: Study, survey: Survey, evidence: Mapping[str, Evidence], reading: Reading | None
) -> Judgement:
    terms = study.terms
    features = phrases.shape(terms)

    def weigh(wanted: str) -> None:
        for name, kind in evidence.items():
            if kind.round == wanted:
                features.extend(kind.weigh(survey.counts.pop(name), study))

    def believe() -> Study:
        return replace(
            study, belief=blend(terms, features, study.lessons, reading.belief if reading else None)
        )

    weigh("counted")
    if reading is None:
        study = replace(study, lessons=lessons(terms, guess(terms, features)))
    weigh("taught")
    study = believe()
    scored = _shortlist(terms, features, study)
    if reading:
        features += _read_phrases(reading, scored & terms.is_phrase, study.lessons)
        study = believe()
    weigh("spread")
    study = believe()
    entry = phrases.entry_margins(terms, features, study.lessons, study.belief)

    roles = np.zeros((len(terms), len(ROLES)))
    for feature in features:
        if feature.tells == "role":
            roles[:, ROLES.index(feature.name)] += feature.values
    features = [feature for feature in features if feature.tells != "role"]
    if reading:
        roles += reading.predictions[:, meaning.ROLES]
        features.append(Feature("encoder:subjectivity", "subjectivity", reading.belief.log_odds))
        features.append(Feature("encoder:polarity", "polarity", reading.belief.polarity))
    pos = np.where(roles.any(axis=1), np.array(ROLES)[roles.argmax(axis=1)], "").tolist()
    return Judgement(study, [*features, Feature("entry", "entry", entry)], scored, entry, pos)


def _shortlist(terms: Terms, features: list[Feature], study: Study) -> Flags:
    belief = study.belief
    merit = phrases.entry_margins(terms, features, study.lessons, belief)
    polar = np.sign(belief.polarity) * (belief.subjectivity > 0.85)
    merit -= 0.5 * phrases.redundant(
        terms, polar, terms.words @ polar * (1 - 2 * terms.holds_negator)
    )
    listed = np.array([candidate.found_by == "list" for candidate in terms.candidates], bool)
    chosen: Flags = ~terms.is_phrase | terms.is_labelled | listed
    chosen[study.lessons.entries[0]] = True
    chosen[np.argsort(np.where(chosen, np.inf, -merit), kind="stable")[:SHORTLIST]] = True
    return chosen


def _read_phrases(reading: Reading, chosen: Flags, taught: Lessons) -> list[Feature]:
    vectors, likeness = reading.show(chosen), np.zeros(len(chosen))
    examples, targets = taught.entries
    if len(examples):
        likeness[chosen] = meaning.likeness(vectors, np.cumsum(chosen)[examples] - 1, targets)
    return [Feature("encoder:entry", "entry", likeness)]
