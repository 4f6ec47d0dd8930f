"""A project whose scores are written by hand, and the command line."""

import json
from itertools import count

from click.testing import CliRunner

from lexmine.cli import lexmine
from lexmine.db import settings
from lexmine.db.connection import connect
from lexmine.lexicon import formats
from lexmine.project import Project

_NUMBERS = count()


def project_at(path, terms, lang="en"):
    """`terms` maps each term to its polarity, or to columns of `scores`."""
    db = connect(path, create=True)
    settings.put(db, "job", {"lang": lang})
    db.execute("INSERT INTO features (position, name) VALUES (0, 'marker'), (1, 'rating')")
    db.close()
    project = Project(path)
    score(project, terms)
    return project


def score(project, terms):
    for term, given in terms.items():
        given = given if isinstance(given, dict) else {"polarity": given}
        given = {"subjectivity": 0.9, "polarity": 0, "confident": 1} | given
        polarity = given.pop("polarity")
        row = {
            "term": term,
            "lemma": term,
            "pos": "adjective",
            "words": len(term.split()),
            "count": 10,
            "model_subjectivity": given.pop("subjectivity"),
            "model_polarity": polarity,
            "decision": "subjective",
            "kind": "opinion" * given.pop("confident"),
            "lean": polarity,
            "weight": given.get("lean", polarity),
            "evidence": json.dumps([1.5, None]),
        }
        put(project, "scores", **row | given)


def put(project, table, **given):
    """Store a row, with 0 in any other column that needs a value."""
    columns = project.db.execute(f"PRAGMA table_info({table})")
    row = {name: 0 for _, name, _, needed, default, _ in columns if needed and not default} | given
    marks = ", ".join("?" * len(row))
    project.db.execute(f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def verdict(project, term, decision, polarity=None):
    sql = "INSERT INTO verdicts (term, decision, polarity) VALUES (?, ?, ?)"
    project.db.execute(sql, (term, decision, polarity))


def exported(project, format, **how):
    path = project.path.with_name(
        f"exported-{next(_NUMBERS)}.{'xlsx' if format == 'xlsx' else 'txt'}"
    )
    project.export(path, format, **how)
    return path


def entries(project, format="tsv", **how):
    return {entry.term: entry for entry in formats.read(exported(project, format, **how))}


def cli(*arguments):
    return CliRunner().invoke(lexmine, [*map(str, arguments)], catch_exceptions=False)
