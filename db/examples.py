"""The sentences in which a term was found."""

from collections.abc import Iterator
from typing import Literal

from lexmine.core.masking import mask, public_location
from lexmine.core.records import HIGH, LOW, Example
from lexmine.core.sentences import sentence_ends
from lexmine.db.connection import Database

ExampleSide = Literal["pro", "con", "high", "low"]

REACH = 140
"""The most characters shown on either side of the term."""
SEARCHED = REACH + 40
"""Characters in which a sentence's end is sought, so that no cut word in view looks like one."""
MARGIN = 400
"""Characters masked on either side, so that no cut leaves half a phone number in view."""


def examples(db: Database, term: str) -> list[Example]:
    """Distinct sentences that use the term, masked and cut to a readable length."""
    return list(with_sides(db, term))


def with_sides(db: Database, term: str) -> dict[Example, ExampleSide | None]:
    """Each example, and whether it stands in a pro, a con, or a review rated high or low."""
    distinct = {(e.before, e.after): (e, side) for e, side in _mentions(db, term)}
    return dict(distinct.values())


def _mentions(db: Database, term: str) -> Iterator[tuple[Example, ExampleSide | None]]:
    rows = db.execute(
        "SELECT body, start, end, coalesce(source, ''), CASE"
        " WHEN start > length(text) + length(pros) + 1 THEN 'con'"
        " WHEN start > length(text) THEN 'pro'"
        " WHEN share >= ? THEN 'high' WHEN share <= ? THEN 'low' END "
        "FROM examples JOIN documents ON id = document_id WHERE term = ?",
        (HIGH, LOW, term),
    )
    for body, start, end, source, side in rows:
        yield Example(*in_sentence(body, start, end), public_location(source)), side


def in_sentence(body: str, start: int, end: int) -> tuple[str, str, str]:
    """`body[start:end]`, between the rest of its sentence. All three are masked."""
    skipped = max(0, start - MARGIN)
    text, start, end = mask(body[skipped : end + MARGIN]), start - skipped, end - skipped
    return _before(text[:start][-SEARCHED:]), text[start:end], _after(text[end:][:SEARCHED])


def _before(text: str) -> str:
    text = text[max(sentence_ends(text), default=0) :].lstrip()
    if len(text) <= REACH:
        return text
    return "…" + text[max(-REACH, text.find(" ", -REACH, 20 - REACH) + 1 - len(text)) :]


def _after(text: str) -> str:
    text = text[: min(sentence_ends(text), default=None)].rstrip()
    if len(text) <= REACH:
        return text
    space = text.rfind(" ", REACH - 20, REACH)
    return text[: REACH if space < 0 else space] + "…"
