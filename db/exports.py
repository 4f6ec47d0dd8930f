"""The rows of an export, from today's lexicon or from a release."""

import json
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from lexmine.core.errors import ConfigError
from lexmine.core.records import Entry
from lexmine.db.categories import IN_ORDER
from lexmine.db.connection import Database
from lexmine.db.lexicon import COLUMNS

ExtraRows = Literal["stock", "categories"]
"""Rows that a format takes beside the confident ones: VADER's words, or all with a category."""

_CATEGORIES = f"""
WITH named AS MATERIALIZED (
    SELECT term, json_group_array(category) AS categories, max(count) AS count,
           max(origin = 'verdict') AS judged
    FROM (SELECT * FROM categories {IN_ORDER}) GROUP BY term
)
"""
_TODAY = f"""{_CATEGORIES}
SELECT l.term, l.lemma, l.pos, l.count, l.subjectivity, l.decision, l.polarity, l.weight, l.origin,
       l.high, l.low, l.weight_min, l.weight_max, coalesce(i.source, x.source, '') AS source,
       coalesce(n.categories, '[]') AS categories, 0 AS wildcard, l.words,
       l.confident, l.stock, (SELECT started FROM runs WHERE id = l.first_run) AS discovered,
       l.kind
FROM lexicon l
LEFT JOIN imports i ON i.term = l.term
LEFT JOIN import_extras x ON x.term = l.term AND NOT x.wildcard
LEFT JOIN named n ON n.term = l.term
"""
_COVERED = """
v.term >= x.term AND v.term < x.term || char(1114111)
AND instr(substr(v.term, length(x.term) + 1), ' ') = 0
"""
_OVERRULED = f"""
x.decision = 'subjective' AND EXISTS (
    SELECT 1 FROM verdicts v
    WHERE {_COVERED} AND NOT (v.decision IN ('subjective', 'fact') AND v.polarity * x.polarity > 0)
)
"""
"""A polar wildcard takes the origin `verdict` if it covers a word that was judged otherwise."""
_UNDENIED = f"""
SELECT json_group_array(value) FROM json_each(x.categories) WHERE NOT EXISTS (
    SELECT 1 FROM category_verdicts v WHERE {_COVERED} AND v.category = value AND NOT belongs
)
"""
"""A wildcard leaves each category out of which one of its words was put. Its other words stay."""
WITH_EXTRAS = f"""{_TODAY}
UNION ALL
SELECT term, term, pos, 0, decision IS 'subjective', coalesce(decision, 'objective'), polarity,
       polarity, iif({_OVERRULED}, 'verdict', 'import'), 0, 0, NULL, NULL,
       source, ({_UNDENIED}), 1, 1 + (instr(term, ' ') > 0), 0, 0, NULL,
       iif(decision IS 'subjective', 'opinion', '')
FROM import_extras x WHERE wildcard
UNION ALL
SELECT n.term, n.term, coalesce(pos, ''), n.count, 0, 'objective', 0.0, 0.0,
       iif(judged, 'verdict', iif(source IS NULL, 'mined', 'import')), 0, 0, NULL, NULL,
       coalesce(source, ''), n.categories, 0, 1 + (instr(n.term, ' ') > 0), 0, 0, NULL, ''
FROM named n LEFT JOIN import_extras x ON x.term = n.term AND NOT wildcard
WHERE n.term NOT IN (SELECT term FROM lexicon)
"""
"""Every row that some format can take, with the columns of `release_entries`."""
WANTED: dict[ExtraRows | None, str] = {
    None: "confident",
    "stock": "confident OR stock",
    "categories": "confident OR wildcard OR categories != '[]'",
}
EVIDENCE = "SELECT json_group_object(feature, value) FROM evidence WHERE term = {}"


@dataclass(frozen=True, slots=True)
class FileEntry(Entry):
    """An entry, with its categories and what an imported lexicon adds to it."""

    source: str = ""
    categories: tuple[str, ...] = ()
    wildcard: bool = False
    """The term stands for every word that begins so."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Selection:
    """Which terms to export. Without a time zone, `since` is in the machine's own."""

    everything: bool = False
    release: str | None = None
    reviewed: bool = False
    since: datetime | None = None
    min_count: int = 0
    min_confidence: float = 0.0
    only: Literal["words", "phrases"] | None = None
    kind: Literal["opinion", "fact"] | None = None

    def __post_init__(self) -> None:
        if self.kind not in (None, "opinion", "fact"):
            raise ConfigError(f"`kind` is 'opinion' or 'fact', not {self.kind!r}.")


def select(db: Database, selection: Selection, extra: ExtraRows | None = None) -> list[FileEntry]:
    """The chosen rows, commonest first."""
    rows = WITH_EXTRAS if extra == "categories" else _TODAY
    if selection.release is not None:
        if selection.everything:
            raise ConfigError("A release holds the lexicon, not every scored term. Drop --all.")
        rows = (
            f"SELECT * FROM release_entries WHERE release_id = {release_id(db, selection.release)}"
        )
    since = selection.since and f"{selection.since.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    tests = {
        WANTED[extra]: not selection.everything,
        "origin = 'verdict'": selection.reviewed,
        "discovered >= :since": since,
        "count >= :min_count": selection.min_count,
        "subjectivity >= :min_confidence": selection.min_confidence,
        "words = 1": selection.only == "words",
        "words > 1": selection.only == "phrases",
        "kind = :kind": selection.kind,
    }
    where = " AND ".join(f"({test})" for test, wanted in tests.items() if wanted) or "1"
    found = db.execute(
        f"SELECT {COLUMNS}, source, categories, wildcard FROM ({rows}) WHERE {where} "
        "ORDER BY count DESC, term, wildcard",
        asdict(selection) | {"since": since},
    )
    return [_listed(row) for row in found]


def categories(db: Database) -> dict[str, tuple[str, ...]]:
    """Each term's categories. A wildcard ends in `*`."""
    found: dict[str, tuple[str, ...]] = {}
    for term, name in db.execute(f"SELECT term, category FROM categories {IN_ORDER}"):
        found[term] = (*found.get(term, ()), name)
    wildcards = db.execute(f"SELECT term || '*', ({_UNDENIED}) FROM import_extras x WHERE wildcard")
    return found | {term: _categories(names) for term, names in wildcards if names != "[]"}


def evidence(db: Database, term: str, release: str | None) -> str:
    """A term's evidence as a JSON object."""
    if release is None:
        return str(db.execute(EVIDENCE.format("?"), (term,)).fetchone()[0])
    sql = "SELECT evidence FROM release_entries WHERE release_id = ? AND term = ? AND NOT wildcard"
    return str(db.execute(sql, (release_id(db, release), term)).fetchone()[0])


def notes(db: Database) -> dict[str, str]:
    return dict(db.execute("SELECT term, group_concat(note, ' | ') FROM notes GROUP BY term"))


def release_id(db: Database, name: str) -> int:
    known = dict(db.execute("SELECT name, id FROM releases ORDER BY id"))
    if name not in known:
        raise ConfigError(f"No release is named '{name}'. There are: {', '.join(known) or 'none'}.")
    return int(known[name])


def input_paths(db: Database) -> list[str]:
    """Every local file that has given the project reviews, labels, a lexicon or translations."""
    sql = """
    SELECT path FROM (
        SELECT location AS path FROM sources UNION SELECT origin FROM sources
        UNION SELECT path FROM import_files UNION SELECT file FROM classifier
        UNION SELECT lexicon FROM translations UNION SELECT dictionary FROM translations
    ) WHERE instr(path, '://') = 0
    """
    return [path for (path,) in db.execute(sql) if Path(path).is_absolute()]


def is_empty(db: Database) -> bool:
    sql = "SELECT 1 FROM lexicon UNION ALL SELECT 1 FROM import_extras LIMIT 1"
    return db.execute(sql).fetchone() is None


def _listed(row: tuple[Any, ...]) -> FileEntry:
    values: tuple[Any, ...] = (*row[:-2], _categories(row[-2]), bool(row[-1]))
    return FileEntry(*values)


@lru_cache(maxsize=4096)
def _categories(stored: str) -> tuple[str, ...]:
    return tuple(json.loads(stored))
