"""How a language model is asked to label terms."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from lexmine.configs.search import is_plain_url
from lexmine.configs.toml import read_toml, typed
from lexmine.core.errors import ConfigError
from lexmine.core.masking import public_location
from lexmine.core.records import Decision, Kind

KEY = "LEXMINE_LLM_KEY"
"""A variable of our own, so that a key for one service is never sent to another by accident."""


class LLM(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The job's `[llm]` table. docs/review.md describes each setting."""

    model: str = ""
    url: str = ""
    max_terms: Annotated[int, Meta(ge=1, le=100_000)] = 300
    batch: Annotated[int, Meta(ge=1, le=100)] = 15
    min_accuracy: Annotated[float, Meta(ge=0, le=1)] = 0.8
    timeout: Annotated[float, Meta(gt=0, le=3600)] = 300
    delay: Annotated[float, Meta(ge=0, le=3600)] = 1

    def __post_init__(self) -> None:
        if self.url and not (is_plain_url(self.url) and public_location(self.url) == self.url):
            raise ConfigError(
                "The language model's URL must be like http://localhost:11434/v1, with no "
                f"password, query or key: the job is stored in the database. Put a key in {KEY}."
            )


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """One label that a model may give, and what it stands for in the lexicon."""

    meaning: str
    decision: Decision
    kind: Kind = ""
    polarity: float = 0.0

    @property
    def side(self) -> int:
        return (self.polarity > 0) - (self.polarity < 0)


class Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    instructions: str
    labels: dict[str, Choice]

    def text(self, lang: str) -> str:
        labels = "\n".join(f'- "{name}": {each.meaning}' for name, each in self.labels.items())
        return self.instructions.format(lang=lang, labels=labels)


@cache
def load_prompt() -> Prompt:
    path = Path(__file__).with_name("prompt.toml")
    return typed(read_toml(path), Prompt, path)
