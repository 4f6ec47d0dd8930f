"""Reading what people praise and blame."""

from typing import Any, get_args

from lexmine.core.errors import ConfigError, EmptyError
from lexmine.core.progress import log
from lexmine.core.tokens import fold
from lexmine.db import settings
from lexmine.db import topics as stored
from lexmine.db.topics import Grouping, Selected, Topic, TopicExample, TopicGroup
from lexmine.workspace import Workspace

_NEEDS = {
    "product": "a product. `lexmine add --product COLUMN` names its column",
    "month": "a date whose month is clear. `lexmine add --date COLUMN` names its column, and "
    "dates such as 2027-01-31 are always clear",
}


def topics(ws: Workspace, *names: str, rare: bool = False) -> list[Topic]:
    if not stored.are_counted(ws.db):
        raise EmptyError(f"{ws.path} has no topics yet. `lexmine score {ws.path}` counts them.")
    found = stored.topics(ws.db, rare=rare or bool(names))
    by_form = {form: each for each in found for form in each.forms.split("|")}
    if unknown := [name for name in names if fold(name) not in by_form]:
        raise ConfigError(
            f"'{unknown[0]}' is no topic. `lexmine topics {ws.path} --all` lists them."
        )
    return list(dict.fromkeys(by_form[fold(name)] for name in names)) or found


def topics_by(ws: Workspace, by: Grouping, *names: str) -> list[TopicGroup]:
    if by not in get_args(Grouping):
        raise ConfigError(f"Topics are compared by 'product' or 'month', not by {by!r}.")
    chosen = topics(ws, *names)
    sizes = settings.get(ws.db, "grouped")
    grouped, reviews = sizes[by], sizes[""]
    if not grouped:
        raise EmptyError(f"No review has {_NEEDS[by]}.")
    if grouped < reviews:
        log.info("%s of %s reviews have a %s.", f"{grouped:,}", f"{reviews:,}", by)
    return [group for each in chosen for group in stored.groups(ws.db, by, each.topic)]


def examples(ws: Workspace, name: str, **filters: Any) -> list[TopicExample]:
    topic = name if stored.is_topic(ws.db, name) else topics(ws, name)[0].topic
    return stored.examples(ws.db, Selected(topic, **filters))
