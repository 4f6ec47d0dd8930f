"""What is remembered of each crawled site."""

from lexmine.db.connection import Database


def resume_time(db: Database, site: str) -> float:
    sql = "SELECT total(resume) FROM sites WHERE site = ?"
    return float(db.execute(sql, (site,)).fetchone()[0])


def pause(db: Database, site: str, until: float) -> None:
    sql = "INSERT INTO sites (site, resume) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET resume = ?2"
    db.execute(sql, (site, until))


def warn(db: Database, site: str, warning: str | None) -> None:
    sql = "INSERT INTO sites (site, warning) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET warning = ?2"
    db.execute(sql, (site, warning))


def warnings(db: Database) -> dict[str, str]:
    """The sites that have stopped yielding reviews, each with a message for the user."""
    return dict(db.execute("SELECT site, warning FROM sites WHERE warning IS NOT NULL"))
