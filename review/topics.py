"""What the topics page asks of the project."""

from dataclasses import dataclass

from lexmine.db import topics
from lexmine.db.connection import Database

WORDS = 12
"""Of each side."""


@dataclass(frozen=True, slots=True)
class TopicName:
    topic: str


def listed(db: Database, _: object) -> object:
    state, found = topics.state(db), topics.topics(db, rare=True)
    rows = [(each.topic, each.forms, each.mentions, each.positive, each.negative) for each in found]
    return {"state": state, "topics": rows}


def details(db: Database, asked: TopicName) -> object:
    return {
        "praise": topics.words(db, asked.topic, 1, WORDS),
        "blame": topics.words(db, asked.topic, -1, WORDS),
        "products": topics.groups(db, "product", asked.topic),
        "months": topics.groups(db, "month", asked.topic),
    }
