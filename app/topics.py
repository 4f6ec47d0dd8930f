"""Reading what people praise and blame."""

from collections.abc import Iterable
from typing import Any, get_args

from lexmine.core.errors import BusyError, ConfigError, EmptyError, LexmineError
from lexmine.core.progress import log
from lexmine.core.tokens import fold
from lexmine.db import topics as stored
from lexmine.db.topics import Grouping, Selected, Topic, TopicExample, TopicGroup
from lexmine.stages.topics import count
from lexmine.workspace import Workspace

_NEEDS = {
    "product": "a product. `lexmine add --product COLUMN` names its column",
    "month": "a date whose month is clear. `lexmine add --date COLUMN` names its column, and "
    "dates such as 2027-01-31 are always clear",
}


def topics(ws: Workspace, *names: str, rare: bool = False) -> list[Topic]:
    update(ws)
    if unmined := stored.unmined(ws.db):
        log.warning("Reviews added since the last `score` are not counted: %s.", f"{unmined:,}")
    return _named(ws, *names) if names else stored.topics(ws.db, rare=rare)


def topics_by(ws: Workspace, by: Grouping, *names: str) -> list[TopicGroup]:
    if by not in get_args(Grouping):
        raise ConfigError(f"Topics are compared by 'product' or 'month', not by {by!r}.")
    return groups(ws, by, topics(ws, *names))


def groups(ws: Workspace, by: Grouping, chosen: Iterable[Topic]) -> list[TopicGroup]:
    grouped, reviews = stored.sizes(ws.db, by)
    if not grouped:
        raise EmptyError(f"No review has {_NEEDS[by]}.")
    if grouped < reviews:
        log.info("%s of %s reviews have a %s.", f"{grouped:,}", f"{reviews:,}", by)
    return [group for each in chosen for group in stored.groups(ws.db, by, each.topic)]


def examples(ws: Workspace, name: str, **filters: Any) -> list[TopicExample]:
    update(ws)
    topic = name if stored.is_topic(ws.db, name) else _named(ws, name)[0].topic
    return stored.examples(ws.db, Selected(topic, **filters))


def update(ws: Workspace) -> None:
    """Count the topics if need be. Where that cannot be done, the last counts must do."""
    cause = f"Run `lexmine score {ws.path}`, and ask again."
    try:
        count(ws)
    except BusyError:
        cause = f"Another run or program is writing to {ws.path}. Ask again when it has ended."
    except LexmineError as error:
        cause = str(error)
    if (state := stored.state(ws.db)) == "missing":
        raise EmptyError(f"{ws.path} has no topics yet. {cause}")
    if state == "outdated":
        log.warning("These counts are older than the lexicon. %s", cause)


def _named(ws: Workspace, *names: str) -> list[Topic]:
    found = stored.topics(ws.db, rare=True)
    by_form = {form: each for each in found for form in each.forms.split("|")}
    if unknown := [name for name in names if fold(name) not in by_form]:
        raise ConfigError(
            f"'{unknown[0]}' is no topic. `lexmine topics {ws.path} --all` lists them."
        )
    return list(dict.fromkeys(by_form[fold(name)] for name in names))
