"""Recording what was read from a page, so that nothing an earlier fetch gave is lost."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lexmine.core.records import ELLIPSES, Document, Item
from lexmine.db import documents, frontier
from lexmine.db.connection import Database, transaction
from lexmine.db.documents import Held
from lexmine.db.identity import resembles

Barrier = Literal["login", "javascript"]

DEFAULT_SCALE = 5
MIN_SIZE = 600
"""Characters of text that are more than a wall's or an error page's."""

_NOT_LETTERS = re.compile(r"[\W\d_]+")


class Extent(NamedTuple):
    """How much a page shows: reviews, characters, and whether its HTML is closed."""

    reviews: int
    size: int
    closed: bool

    def falls_short_of(self, usual: "Extent") -> bool:
        """As a wall, an error page or a body cut short does. Two reviews may become one."""
        fewer = 2 * self.reviews <= usual.reviews and usual.reviews > self.reviews + bool(
            self.reviews
        )
        smaller = usual.size >= max(MIN_SIZE, 4 * self.size)
        return fewer or smaller or usual.closed > self.closed


@dataclass(frozen=True, slots=True)
class PageContent:
    """What a reader made of the body with this digest. A run counts it under `outcome`."""

    reader: str
    digest: bytes
    outcome: str
    lang: str | None = None
    documents: tuple[Document, ...] = ()
    problem: str | None = None
    """Why it could not be read."""
    foreign: int = 0
    """Reviews that were set aside for their language."""
    closed: bool = False
    barrier: Barrier | None = None
    site: str | None = None
    scale: float | None = None
    scale_assumed: bool = False
    selected: bool = False
    """Whether the user's selectors found its reviews."""

    @property
    def reviews(self) -> int:
        return sum(d.kind == "review" or bool(d.pros or d.cons) for d in self.documents)

    @property
    def extent(self) -> Extent:
        return Extent(self.reviews, sum(len(each.text) for each in self.documents), self.closed)


def record(db: Database, source: int, content: PageContent, *, keep: bool) -> Held:
    """Hold a page's documents.

    A new body only adds and corrects. A new reading of the same body corrects the last one. A page
    that shows far less than usual has `lapsed`, and its usual extent stays on record.
    """
    with transaction(db):
        url, digest, versions, was_lapsed, scale, *extent = db.execute(
            "SELECT location, read_digest, versions, lapsed, assumed_scale, reviews, size, closed "
            "FROM pages JOIN sources ON id = source_id WHERE id = ?",
            (source,),
        ).fetchone()
        reread, usual, now = digest == content.digest, Extent(*extent), content.extent
        short, found = now.falls_short_of(usual), list(content.documents)
        lapsed = short and (was_lapsed or not reread)
        if lapsed:
            found = _sound(found, cut=usual.closed > now.closed)
        if content.scale_assumed:
            scale = scale or DEFAULT_SCALE
            found = [d if d.best in (None, scale) else replace(d, best=scale) for d in found]
        if not versions:
            held = documents.hold(db, source, found)
        elif not reread:
            held = _hold_fetched(db, source, url, found)
        elif content.problem:
            held = Held(0, 0, 0)
        elif short and versions > 1:  # the reader is in doubt, and earlier fetches are at stake
            held = documents.hold(db, source, found)
        else:
            held = _hold_reread(db, source, found, selected=content.selected)
        if was_lapsed and held.new and _is_substantial(found, usual):
            lapsed = False  # new things still come, so the site has changed its pages
        db.execute(
            "UPDATE pages SET reader = ?, read_digest = ?, versions = ?, lang = ?, lapsed = ?, "
            "problem = ?, barrier = ?, site = coalesce(?, site), scale = coalesce(?, scale), "
            "assumed_scale = ?, reviews = ?, size = ?, closed = ? WHERE source_id = ?",
            (
                *(content.reader, content.digest, versions + (not reread), content.lang, lapsed),
                *(content.problem, content.barrier, content.site, content.scale, scale),
                *(usual if lapsed else now),
                source,
            ),
        )
        if not keep:
            db.execute("DELETE FROM bodies WHERE source_id = ?", (source,))
        return held


def settle_scales(db: Database) -> None:
    """Put bare ratings on their site's scale, whichever page was read first.

    That is the scale which most of its pages show, if they are a fifth of those with ratings: one
    stray 10 does not make a scale. Marks up to 5 alone are not from a scale above 20.
    """
    if not db.execute("SELECT 1 FROM pages WHERE assumed_scale").fetchone():
        return
    with transaction(db):
        for source, old, new in db.execute(
            """
            WITH votes AS (
                SELECT site, scale, count(*) AS n, sum(count(*)) OVER (PARTITION BY site) AS rated
                FROM pages WHERE scale BETWEEN ?1 AND 20 OR scale IS NULL AND assumed_scale
                GROUP BY site, scale
            ), winners AS (
                SELECT site, scale, max(n) FROM votes WHERE scale AND 5 * n >= rated GROUP BY site
            )
            SELECT source_id, assumed_scale, coalesce(winners.scale, ?1) AS new
            FROM pages LEFT JOIN winners USING (site) WHERE assumed_scale != new
            """,
            (DEFAULT_SCALE,),
        ).fetchall():
            bare = db.execute(
                "SELECT document_id FROM holdings "
                "WHERE source_id = ? AND own_best = ? AND own_rating <= ?",
                (source, old, DEFAULT_SCALE),
            )
            documents.rescale(db, [number for (number,) in bare], new)
            db.execute("UPDATE pages SET assumed_scale = ? WHERE source_id = ?", (new, source))


def _sound(found: list[Document], *, cut: bool) -> list[Document]:
    """Of a lapsed page: no short text, which is a wall's, and no review that a cut may have hit."""
    reviews = [each for each in found if each.kind == "review"]
    texts = [each for each in found if each.kind != "review" and len(_body(each)) >= MIN_SIZE]
    return (reviews[:-1] if cut else reviews) + texts


def _is_substantial(found: list[Document], usual: Extent) -> bool:
    """Whether a page gives more than a wall does: a few whole reviews, or text if it had none."""
    whole = sum(not each.text.endswith(ELLIPSES) for each in found)
    return whole > 2 if usual.reviews else whole > 0


def _hold_fetched(db: Database, source: int, url: str, found: list[Document]) -> Held:
    """Hold a later body's documents. Lines that have left the page's text become one document."""
    before, earlier = _shown(db, source), _earlier_text(db, source, found)
    held = documents.hold(db, source, found)
    if before.keys() != _shown(db, source).keys():
        frontier.make_next_pages_due(db, url)
    documents.drop_missing(db, source, "text")
    if earlier:
        documents.hold(db, source, [*found, earlier])
        db.execute(
            "UPDATE holdings SET missing = 1 FROM documents "
            "WHERE source_id = ? AND id = document_id AND kind = 'text' AND body = ?",
            (source, _body(earlier)),
        )
    return held


def _hold_reread(db: Database, source: int, found: list[Document], *, selected: bool) -> Held:
    """Hold a new reading of the same body.

    A review that is now read otherwise leaves every page that has shown it. One that is merely
    missed stays, unless the user's selectors leave it out, or most of the page's are missed.
    """
    before = _shown(db, source)
    texts = db.execute(
        "SELECT id FROM holdings JOIN documents ON id = document_id "
        "WHERE source_id = ? AND NOT missing AND kind = 'text'",
        (source,),
    ).fetchall()
    held = documents.hold(db, source, found)
    after = _shown(db, source)
    added = [text for number, text in after.items() if number not in before]
    gone = before.keys() - after.keys()
    reworded = {n for n in gone if any(resembles(before[n], text) for text in added)}
    missed = gone - reworded
    mistaken = missed if selected or 2 * len(missed) > len(before) else set()
    sql = "DELETE FROM holdings WHERE document_id = ? AND missing"
    db.executemany(sql, [(number,) for number in reworded])
    db.executemany(f"{sql} AND source_id = ?", [(n, source) for n in chain(mistaken, *texts)])
    return held


def _shown(db: Database, source: int) -> dict[int, str]:
    """The text of each review that the page's last reading gave."""
    sql = (
        "SELECT id, body FROM holdings JOIN documents ON id = document_id "
        "WHERE source_id = ? AND NOT missing AND (kind = 'review' OR cues != '')"
    )
    return dict(db.execute(sql, (source,)))


def _earlier_text(db: Database, source: int, found: Sequence[Document]) -> Document | None:
    """The lines, pros and cons that the page's text has had and no longer has, numbers aside."""
    seen = {_letters(line) for each in found for line in _body(each).split("\n")} | {""}

    def unseen(lines: Iterable[Item]) -> Iterable[Item]:
        for line in lines:
            if (key := _letters(line.text)) not in seen:
                seen.add(key)
                yield line

    parts = list[Item](), list[Item](), list[Item]()
    for cues, text, *sides in db.execute(
        "SELECT cues, text, pros, cons FROM holdings JOIN documents ON id = document_id "
        "WHERE source_id = ? AND kind = 'text' ORDER BY missing DESC",
        (source,),
    ):
        names = iter(cues.split())
        parts[0].extend(unseen(Item(line, "") for line in text.split("\n")))
        for part, side in zip(parts[1:], sides, strict=True):
            part.extend(unseen(Item(line, next(names)) for line in side.split("\n") if line))
    text = "\n".join(line.text for line in parts[0])
    return Document(text, tuple(parts[1]), tuple(parts[2]), kind="text") if any(parts) else None


def _body(document: Document) -> str:
    """As the column `documents.body` has it."""
    sides = ("\n".join(item.text for item in items) for items in (document.pros, document.cons))
    return "\n".join([document.text, *sides])


def _letters(line: str) -> str:
    return _NOT_LETTERS.sub("", line)
