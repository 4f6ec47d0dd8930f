"""Cached hit counts, and the terms that need them most."""

from lexmine.db.connection import Database, transaction


def known(db: Database, provider: str) -> dict[str, int]:
    """Exact hits by query: a marker, a term, or `f"{marker} {term}"`. The missing are not zero."""
    sql = "SELECT query, hits FROM hits WHERE provider = ? AND exact"
    return dict(db.execute(sql, (provider,)))


def asked(db: Database, provider: str, corpus: str) -> dict[str, int | None]:
    """Each answered query, with None where the service only estimated its hits."""
    sql = "SELECT query, iif(exact, hits, NULL) FROM hits WHERE provider = ? AND corpus = ?"
    return dict(db.execute(sql, (provider, corpus)))


def put(db: Database, provider: str, corpus: str, query: str, hits: int | None) -> None:
    """Counts in two corpora cannot be compared, so the first in a new one drops the old."""
    with transaction(db):
        if db.execute(
            "SELECT corpus != ? FROM hits WHERE provider = ? LIMIT 1", (corpus, provider)
        ).fetchone() == (True,):
            db.execute("DELETE FROM hits WHERE provider = ?", (provider,))
        row = provider, corpus, query, hits or 0, hits is not None
        db.execute("REPLACE INTO hits VALUES (?, ?, ?, ?, ?)", row)


def least_certain(db: Database) -> list[str]:
    """The unrejected terms, from those whose subjectivity is nearest a half."""
    sql = (
        "SELECT term FROM lexicon WHERE rejected IS NULL "
        "ORDER BY abs(subjectivity - 0.5), count DESC, term"
    )
    return [term for (term,) in db.execute(sql)]
