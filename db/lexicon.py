"""Reading the lexicon: scores with imports and verdicts laid over them."""

from collections.abc import Iterator
from dataclasses import fields

from lexmine.core.records import Entry, Label
from lexmine.db.connection import Database

COLUMNS = ", ".join(field.name for field in fields(Entry))


def entries(db: Database, *, everything: bool = False) -> Iterator[Entry]:
    """The confident entries, or every scored term, commonest first."""
    sql = f"SELECT {COLUMNS} FROM lexicon WHERE confident OR ? ORDER BY count DESC, term"
    return (Entry(*row) for row in db.execute(sql, (everything,)))


def entry(db: Database, term: str) -> Entry | None:
    row = db.execute(f"SELECT {COLUMNS} FROM lexicon WHERE term = ?", (term,)).fetchone()
    return Entry(*row) if row else None


def judged(db: Database) -> list[Entry]:
    """The terms on which a language model, and then those on which a person, has decided.

    The weight is the strength that a reviewer gave, or 0 if it is left to be fitted.
    """
    rows = db.execute(
        "SELECT term, decision, ifnull(polarity, 0), ifnull(polarity, 0) * (NOT fitted), "
        "origin, kind FROM given WHERE origin IN ('verdict', 'model') ORDER BY origin, term"
    )
    return [
        Entry(term, term, "", 0, 0, decision, polarity, weight, origin, kind=kind)
        for term, decision, polarity, weight, origin, kind in rows
    ]


def evidence(db: Database, term: str) -> dict[str, float]:
    return dict(db.execute("SELECT feature, value FROM evidence WHERE term = ?", (term,)))


def imported(db: Database) -> list[Label]:
    rows = db.execute("SELECT term, decision, polarity, pos FROM imports ORDER BY term")
    return [Label(term, decision, sign, pos, "import") for term, decision, sign, pos in rows]


def rejection(db: Database, term: str) -> str | None:
    row = db.execute("SELECT rejected FROM lexicon WHERE term = ?", (term,)).fetchone()
    return row[0] if row else None


def size(db: Database) -> tuple[int, int]:
    """The confident words, and the confident phrases."""
    sql = "SELECT total(words = 1), total(words > 1) FROM lexicon WHERE confident"
    words, phrases = db.execute(sql).fetchone()
    return int(words), int(phrases)


def best_new(db: Database, run: int, sign: int, group: str, most: int) -> list[str]:
    """The common, strong entries of one side that a run discovered, the domain's own first.

    `group` is `facts`, or opinion `words` or `phrases`. Of each lemma it gives one form.
    """
    sql = (
        "SELECT term, max(own * 1000 + abs(weight) * length(count * count)) AS merit FROM lexicon "
        "WHERE confident AND origin = 'mined' AND first_run = ? AND weight * ? > 0 "
        "AND iif(kind = 'fact', 'facts', iif(words > 1, 'phrases', 'words')) = ? "
        "GROUP BY lemma ORDER BY merit DESC, count DESC, term LIMIT ?"
    )
    return [term for term, _ in db.execute(sql, (run, sign, group, most))]
