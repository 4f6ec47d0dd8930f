"""Topics with their counts and examples, and what a project knows for finding targets."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from lexmine.core.masking import mask
from lexmine.db.connection import Database
from lexmine.db.examples import in_sentence

Grouping = Literal["product", "month"]
State = Literal["missing", "outdated", "current"]
TABLES = ("topic_forms", "topic_counts", "topic_opinions", "topic_state")
CHOICES, EXAMPLE_LENGTH = 3, 60
"""Of so many sentences, the one nearest to this length is a topic's example."""
_LAST_MINED = "(SELECT json_extract(value, '$[1]') FROM settings WHERE name = 'tokenised')"


class Pair(NamedTuple):
    """An adjective, and the topic that gives it a side. The topic "" stands for any other."""

    word: str
    topic: str
    polarity: float
    positive: int = 0
    negative: int = 0


class Usage(Struct, frozen=True):
    """What a corpus shows of its words, and no export holds."""

    tags: dict[str, str] = {}
    """The letters of `lexicon.tags`, by form."""
    compounds: list[str] = []
    """Topics with a word that alone is no noun: "hard drive"."""
    inflections: dict[str, str] = {}
    pairs: list[Pair] = []


class ScoredTerm(NamedTuple):
    """`topic` is the probability that the term is one. `judged` says whether a verdict set it."""

    term: str
    lemma: str
    pos: str
    count: int  # type: ignore[assignment]
    kind: str
    topic: float
    judged: bool


@dataclass(frozen=True, slots=True)
class Topic:
    """A row of the view `topics`, less its last column."""

    topic: str
    forms: str
    mentions: int
    positive: int
    negative: int
    share: float | None
    share_min: float | None
    share_max: float | None
    praise: str
    blame: str
    praise_example: str
    blame_example: str


@dataclass(frozen=True, slots=True)
class TopicGroup:
    """Likewise of `topics_by_product` or `topics_by_month`. `name` is the product or month."""

    topic: str
    forms: str
    name: str
    reviews: int
    mentions: int
    positive: int
    negative: int
    share: float | None
    share_min: float | None
    share_max: float | None
    judged: str
    mentioned: str


@dataclass(frozen=True, slots=True)
class Selected:
    """Which opinions about a topic are wanted. A side of 0 is both."""

    topic: str
    side: int = 0
    words: str | None = None
    product: str | None = None
    month: str | None = None
    limit: int = 20
    offset: int = 0


@dataclass(frozen=True, slots=True)
class TopicExample:
    """A masked sentence in three parts. `match` runs over the opinion and its target."""

    topic: str
    side: int
    product: str | None
    month: str | None
    before: str
    match: str
    after: str


def scored_terms(db: Database) -> list[ScoredTerm]:
    """The words that are no opinions, and the phrases that may be topics, commonest first."""
    rows = db.execute(
        "WITH feature AS (SELECT '$[' || position || ']' AS path FROM features "
        "WHERE name = 'model:topic') "
        "SELECT term, l.lemma, l.pos, l.count, l.kind, "
        "ifnull(json_extract(evidence, (SELECT path FROM feature)), 0), "
        "origin IN ('verdict', 'model') "
        "FROM lexicon l JOIN scores USING (term) "
        "WHERE l.words = 1 AND l.kind = '' OR l.kind IN ('topic', 'fact') "
        "ORDER BY l.count DESC, term"
    )
    return list(map(ScoredTerm._make, rows))


def products_and_dates(db: Database) -> list[tuple[int, str | None, str | None, str]]:
    """Each mined document's id, product, date and origin."""
    return db.execute(
        "SELECT id, product, date, iif(date IS NULL, '', (SELECT min(origin) FROM holdings "
        "JOIN sources s ON s.id = source_id WHERE document_id = d.id)) FROM documents d "
        f"WHERE id <= {_LAST_MINED} ORDER BY id"
    ).fetchall()


def unmined(db: Database) -> int:
    """How many documents have come since the last mining."""
    return int(db.execute(f"SELECT count(*) FROM documents WHERE id > {_LAST_MINED}").fetchone()[0])


Row = tuple[object, ...]
Rows = Iterable[Row]


def _replace(db: Database, table: str, rows: Rows) -> None:
    db.execute(f"DELETE FROM {table}")
    width = len(db.execute(f"SELECT * FROM {table}").description)
    db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * width)})", rows)


def put_usage(db: Database, known: Usage) -> None:
    words = msgspec.json.encode(msgspec.structs.replace(known, pairs=[])).decode()
    _replace(db, "usage", [(words,)])
    _replace(db, "pairs", known.pairs)


def publish(db: Database, forms: Rows, counts: Rows, opinions: Rows, state: Row) -> None:
    """Rows are in the order of their tables' columns."""
    for table, rows in zip(TABLES, (forms, counts, opinions, [state]), strict=True):
        _replace(db, table, rows)
    for side, column in ((1, "praise"), (-1, "blame")):
        for topic, said in db.execute(f"SELECT topic, {column} FROM topic_forms").fetchall():
            found = examples(db, Selected(topic, side, said.partition("|")[0], limit=CHOICES))
            sentences = [
                " ".join((each.before + each.match + each.after).split()) for each in found
            ]
            best = min(sentences, key=lambda each: abs(len(each) - EXAMPLE_LENGTH), default="")
            db.execute(
                f"UPDATE topic_forms SET {column}_example = ? WHERE topic = ?", (best, topic)
            )


def inputs(db: Database) -> str:
    return str(db.execute("SELECT inputs FROM topic_inputs").fetchone()[0])


def state(db: Database) -> State:
    sql = "SELECT outdated FROM topics_counted"
    return (
        "missing"
        if not (row := db.execute(sql).fetchone())
        else "outdated"
        if row[0]
        else "current"
    )


def sizes(db: Database, by: Grouping) -> tuple[int, int]:
    """How many of the counted reviews have a product or month, and how many were counted."""
    grouped, reviews = db.execute(f"SELECT with_{by}, reviews FROM topic_state").fetchone()
    return grouped, reviews


def are_wanted(db: Database) -> bool:
    """Whether topics have ever been counted."""
    return bool(db.execute("SELECT 1 FROM topic_state").fetchone())


def are_due(db: Database) -> bool:
    """Whether they are missing or out of date, and the project is ready for a count."""
    return state(db) != "current" and bool(db.execute("SELECT 1 FROM usage, passages").fetchone())


def are_being_counted(db: Database) -> bool:
    """Whether the run that holds the lock does nothing else."""
    sql = "SELECT 1 FROM runs WHERE outcome IS NULL AND command = 'topics'"
    return bool(db.execute(sql).fetchone())


def is_read_only(db: Database) -> bool:
    return bool(db.execute("PRAGMA query_only").fetchone()[0])


def clear(db: Database) -> None:
    """Drop the counts and the usage."""
    db.execute("UPDATE topic_state SET inputs = NULL")
    db.execute("DELETE FROM usage")
    db.execute("DELETE FROM pairs")


def is_topic(db: Database, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM topic_forms WHERE topic = ?", (name,)).fetchone())


def usage(db: Database) -> Usage | None:
    """None until the project has been scored."""
    if not (row := db.execute("SELECT value FROM usage").fetchone()):
        return None
    known = msgspec.json.decode(row[0], type=Usage)
    known.pairs.extend(map(Pair._make, db.execute("SELECT * FROM pairs")))
    return known


def topics(db: Database, *, rare: bool) -> list[Topic]:
    return [Topic(*row[:-1]) for row in db.execute(f"SELECT * FROM {'all_' * rare}topics")]


def groups(db: Database, by: Grouping, topic: str) -> list[TopicGroup]:
    """Months in their order, and products by how often they are judged."""
    order = {"month": "month", "product": "positive + negative DESC, mentions DESC, product"}[by]
    rows = db.execute(f"SELECT * FROM topics_by_{by} WHERE topic = ? ORDER BY {order}", (topic,))
    return [TopicGroup(*row[:-1]) for row in rows]


def words(db: Database, topic: str, side: int, most: int) -> list[tuple[str, int]]:
    sql = (
        "SELECT words, reviews FROM topic_words WHERE topic = ? AND side = ? "
        "ORDER BY reviews DESC, words LIMIT ?"
    )
    return [(mask(each), count) for each, count in db.execute(sql, (topic, side, most))]


def examples(db: Database, wanted: Selected) -> list[TopicExample]:
    """One sentence from each review, in an order that depends on the reviews' content alone."""
    rows = db.execute(
        "SELECT body, first, last, side, product, month FROM ("
        " SELECT id, digest, min(start, target_start) AS first, max(end, target_end) AS last,"
        " side, month, min(start) FROM topic_opinions JOIN documents ON id = document_id"
        " WHERE topic = ?1 AND side IN (iif(?2, ?2, 1), iif(?2, ?2, -1))"
        " AND words = ifnull(?3, words)"
        " AND (?4 IS NULL OR product = ?4) AND (?5 IS NULL OR month = ?5)"
        " GROUP BY side, document_id ORDER BY digest LIMIT ?6 OFFSET ?7"
        ") AS chosen JOIN documents USING (id) ORDER BY chosen.digest",
        [getattr(wanted, name) for name in wanted.__slots__],
    )
    return [
        TopicExample(wanted.topic, side, product, month, *in_sentence(body, start, end))
        for body, start, end, side, product, month in rows
    ]
