"""The figures on the review site's overview page."""

from lexmine.core.masking import public_location
from lexmine.db.connection import Database
from lexmine.db.lexicon import confident
from lexmine.db.queues import SIDE, Row, rows

POINTS = 1500
"""The most terms in the chart of polarity against weight."""


def totals(db: Database) -> Row:
    return rows(
        db,
        "SELECT count(*) AS entries, total(side > 0) AS positive, "
        "total(side < 0) AS negative, total(words > 1) AS phrases, "
        "(SELECT count(*) FROM scores) AS candidates, (SELECT count(*) FROM verdicts) AS verdicts "
        f"FROM {confident(f'{SIDE} AS side, words')}",
    )[0]


def growth(db: Database) -> list[Row]:
    """Today's entries, by the run that found them. Run 0 has those that only a label made."""
    return rows(
        db,
        "SELECT id AS run, started, coalesce(added, 0) AS added, "
        "total(added) OVER (ORDER BY id) AS entries "
        "FROM (SELECT id, started, seconds FROM runs UNION ALL SELECT 0, '', NULL) LEFT JOIN ("
        f"  SELECT coalesce(first_run, 0) AS id, count(*) AS added FROM {confident('first_run')}"
        "  GROUP BY 1"
        ") USING (id) WHERE added OR json_extract(seconds, '$.score') IS NOT NULL ORDER BY id",
    )


def yields(db: Database) -> list[Row]:
    """Each source's documents, and the entries that take an example from it."""
    found = rows(
        db,
        "SELECT origin, documents, coalesce(entries, 0) AS entries FROM ("
        "  SELECT origin, count(DISTINCT document_id) AS documents"
        "  FROM sources LEFT JOIN holdings ON source_id = id GROUP BY origin"
        ") LEFT JOIN ("
        "  SELECT origin, count(DISTINCT term) AS entries"
        "  FROM mentions JOIN holdings USING (document_id) JOIN sources ON source_id = id"
        "  WHERE term IN (SELECT term FROM lexicon WHERE confident) GROUP BY origin"
        ") USING (origin) ORDER BY entries DESC, documents DESC",
    )
    return [row | {"origin": public_location(row["origin"])} for row in found]


def points(db: Database) -> list[Row]:
    """Meaning and lean of the commonest entries."""
    return rows(
        db,
        "SELECT term, count, polarity, lean, disputed FROM lexicon "
        "WHERE count > 0 AND (confident OR disputed AND rejected IS NULL) "
        "ORDER BY count DESC, term LIMIT :most",
        most=POINTS,
    )
