"""Reading the lexicon: scores with imports and verdicts laid over them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields

from lexmine.core.records import Entry, Label
from lexmine.db.connection import Database

COLUMNS = ", ".join(field.name for field in fields(Entry))


def confident(columns: str) -> str:
    """A subquery of the default export, for an aggregate to read.

    Without the LIMIT, SQLite would merge the two and then compute every column of the view.
    """
    return f"(SELECT {columns} FROM lexicon WHERE confident LIMIT -1)"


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
    sql = f"SELECT total(words = 1), total(words > 1) FROM {confident('words')}"
    words, phrases = db.execute(sql).fetchone()
    return int(words), int(phrases)


def best_new(db: Database, run: int) -> dict[tuple[str, str], list[str]]:
    """The entries that a run discovered: the domain's own first, then the common and strong.

    They are listed by side, and as `facts` or opinion `words` or `phrases`, one form of each lemma.
    """
    rows = db.execute(
        "SELECT iif(weight > 0, 'positive', 'negative'), "
        "iif(kind = 'fact', 'facts', iif(words > 1, 'phrases', 'words')), "
        "term, max(own * 1000 + abs(weight) * length(count * count)) AS merit FROM lexicon "
        "WHERE confident AND origin = 'mined' AND first_run = ? AND weight != 0 "
        "GROUP BY 1, 2, lemma ORDER BY merit DESC, count DESC, term",
        (run,),
    )
    found = defaultdict(list)
    for side, group, term, _ in rows:
        found[side, group].append(term)
    return found
