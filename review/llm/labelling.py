"""Testing a language model on known terms, and then spending its budget on the uncertain ones."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lexmine.configs.llm import LLM, load_prompt
from lexmine.core.errors import ConfigError, EmptyError, SourceError
from lexmine.core.masking import mask
from lexmine.core.progress import progress
from lexmine.crawler.search.circuit_breaker import CircuitBreaker
from lexmine.db import model_labels
from lexmine.db.connection import Database
from lexmine.db.model_labels import ModelAnswer
from lexmine.db.runs import Run
from lexmine.review.llm.chat import Chat
from lexmine.review.llm.questions import ask

TEST_GROUP = 8
"""Test terms of each of four groups."""


@dataclass(frozen=True)
class Labeller:
    db: Database
    chat: Chat
    settings: LLM
    lang: str

    def label(self, run: Run) -> None:
        """Labels are stored as they come, so a run that is cut short is resumed by the next."""
        if not (terms := self._within_budget()):
            return
        right, breaker = self._test(), CircuitBreaker(run)
        with progress(f"Asking {self.settings.model}", len(terms), "terms") as advance:
            for batch in self._batches(terms):
                with breaker.query():
                    run.counts["model labels"] += self._label(batch, right)
                advance(len(batch))

    def _within_budget(self) -> list[str]:
        left = self.settings.max_terms - model_labels.spent(self.db, self.settings.model)
        terms = []
        for term, asked_before in model_labels.waiting(self.db, self.settings.model):
            if asked_before or (left > 0 and mask(term) == term):
                terms.append(term)
                left -= not asked_before
        return terms

    def _test(self) -> list[ModelAnswer]:
        """The test answers that are right, if enough are. A model sits the test once."""
        model = self.settings.model
        if not (answers := model_labels.tested(self.db, model)):
            known = model_labels.known_terms(self.db, TEST_GROUP)
            if set(known.values()) != {-1, 0, 1}:
                raise EmptyError("Too few terms are known to test a language model. Add reviews.")
            labels: dict[str, str] = {}
            with progress(f"Testing {model} on {len(known)} known terms"):
                for batch in self._batches(list(known)):
                    labels |= ask(self.db, self.chat, self.lang, batch)
            answers = [ModelAnswer(term, labels.get(term), side) for term, side in known.items()]
            model_labels.store(self.db, model, answers)
        right = list(filter(_is_right, answers))
        if len(right) / len(answers) < self.settings.min_accuracy:
            miss = next(answer for answer in answers if not _is_right(answer))
            raise ConfigError(
                f"{model} labels nothing: it got {len(right)} of {len(answers)} known terms right, "
                f"and needs {self.settings.min_accuracy:.0%}. For '{miss.term}' it said "
                f"'{miss.label or ''}'; the table model_answers has the rest. Name a stronger "
                "model, or clear this result with `lexmine label --remove`."
            )
        return right

    def _label(self, terms: Sequence[str], right: list[ModelAnswer]) -> int:
        """A known word of each side goes with the terms, and shows if a review swayed the model."""
        shuffled = random.Random(terms[0]).sample(right, len(right))
        shuffled.sort(key=lambda answer: " " not in answer.term)
        controls = {answer.expected: answer for answer in shuffled}.values()
        labels = ask(self.db, self.chat, self.lang, [*terms, *(each.term for each in controls)])
        trusted = all(_is_right(replace(each, label=labels.get(each.term))) for each in controls)
        answers = [ModelAnswer(term, labels.get(term) if trusted else None) for term in terms]
        model_labels.store(self.db, self.settings.model, answers)
        if not trusted:
            raise SourceError(
                f"A reply of {self.settings.model} was set aside, as it got a known term wrong."
            )
        return sum(answer.label is not None for answer in answers)

    def _batches(self, terms: Sequence[str]) -> Iterator[Sequence[str]]:
        """Each takes terms from all over the list, so that it holds a mixture."""
        count = -(-len(terms) // self.settings.batch)
        return (terms[start::count] for start in range(count))


def _is_right(answer: ModelAnswer) -> bool:
    choice = load_prompt().labels.get(answer.label or "")
    return choice is not None and choice.side == answer.expected
