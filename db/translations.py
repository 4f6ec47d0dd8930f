"""Translations of other languages' lexicons, and what the corpus made of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexmine.db.connection import Database, transaction


@dataclass(frozen=True, slots=True)
class Survival:
    """How many translations passed each test. Each figure is part of the one before."""

    translations: int
    in_corpus: int
    subjective: int
    polar: int
    """Those whose source terms, taken together, are positive or negative."""
    kept_polarity: int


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


def survival(db: Database, lexicon: str, dictionary: str) -> Survival:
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
    return Survival(*map(int, db.execute(sql, (lexicon, dictionary)).fetchone()))
