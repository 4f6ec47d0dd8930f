"""Translations of other languages' lexicons, and what the corpus made of them."""

from collections.abc import Iterable

from lexmine.db.connection import Database, transaction

TESTS = (
    "translations",
    "translations in the corpus",
    "subjective translations",
    "polar translations",
    "kept polarity",
)
"""Each is part of the one before. A translation is polar if its source terms are, on average."""


def replace(
    db: Database, lexicon: str, dictionary: str, rows: Iterable[tuple[str, str, float]]
) -> None:
    """Store each term, source term and polarity, in place of what these two files gave before."""
    with transaction(db):
        files = (lexicon, dictionary)
        db.execute("DELETE FROM translations WHERE lexicon = ? AND dictionary = ?", files)
        db.executemany(
            "REPLACE INTO translations VALUES (?, ?, ?, ?, ?)", (row + files for row in rows)
        )


def terms(db: Database) -> list[str]:
    return [term for (term,) in db.execute("SELECT DISTINCT term FROM translations ORDER BY term")]


def survival(db: Database, lexicon: str, dictionary: str) -> dict[str, int]:
    """How many of these files' translations pass each of the `TESTS`."""
    sql = """
        WITH given AS (
            SELECT term, round(avg(polarity), 6) AS source FROM translations
            WHERE lexicon = ? AND dictionary = ? GROUP BY term
        ), judged AS (
            SELECT source, polarity, count > 0 AS seen,
                   count > 0 AND decision = 'subjective' AND rejected IS NULL AS subjective
            FROM given LEFT JOIN lexicon USING (term)
        )
        SELECT count(*), total(seen), total(subjective), total(subjective AND source != 0),
               total(subjective AND source * polarity > 0)
        FROM judged
    """
    passed = db.execute(sql, (lexicon, dictionary)).fetchone()
    return dict(zip(TESTS, map(int, passed), strict=True))
