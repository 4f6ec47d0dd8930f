"""A database of the first released format opens whole, whatever has been migrated since."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from lexmine import Project
from lexmine.db import migrations

KEPT = {
    "documents": "text, pros, cons, rating, best, date, product",
    "holdings": "source_id, document_id",
    "sources": "id, location, origin",
    "pages": "source_id, url",
    "bodies": "source_id, body",
    "frontier": "url, visited",
    "verdicts": "term, decision, polarity, note",
    "imports": "term, decision, polarity, categories",
    "import_entries": "term, wildcard, polarity, categories",
    "releases": "name, created",
    "release_entries": "term, polarity, weight, origin, evidence",
    "runs": "id, command, counts",
    "scores": "term, count, model_polarity, lean",
}


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    return path


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def contents(path):
    return {t: sorted(query(path, f"SELECT {c} FROM {t}"), key=repr) for t, c in KEPT.items()}


def test_nothing_is_lost(old):
    before, entries = contents(old), query(old, "SELECT term FROM lexicon WHERE confident")
    assert all(before.values())
    with Project(old) as project:
        assert {entry.term for entry in project.entries()} == {term for (term,) in entries}
        assert "heard in the north" in [verdict.note for verdict in project.verdicts()]
        assert project.export(old.with_suffix(".tsv"), release="spring").terms > 50
        assert project.db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert contents(old) == before
    recorded = query(old, "SELECT name FROM _sqlite_migrations ORDER BY id")
    assert recorded == [(path.stem,) for path in migrations.paths()]


def test_it_gets_the_schema_of_a_new_project(old, built):
    sql = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    with Project(old) as project:
        assert project.db.execute(sql).fetchall() == built.db.execute(sql).fetchall()


def test_a_users_own_table_and_view_stay(old):
    with closing(sqlite3.connect(old)) as db:
        db.executescript(
            "CREATE TABLE mine AS SELECT 'sturdy' AS term;"
            "CREATE VIEW my_view AS SELECT polarity FROM mine JOIN lexicon USING (term);"
        )
    with Project(old) as project:
        assert project.db.execute("SELECT * FROM my_view").fetchall() == [(0.6,)]


def test_a_new_method_scores_again_by_itself(old):
    with Project(old) as project:
        assert project.score().counts["scored"] > 100
        assert project.score().counts["scored"] == 0
        assert project.rate("zorvic")[0].weight == 0.8


KILL = """
import os, sys
from lexmine import Project
from lexmine.db import migrations

apply = migrations._apply
def apply_and_die(path, *rest):
    apply(path, *rest)
    if path and path.stem == sys.argv[2]:
        os._exit(9)
migrations._apply = apply_and_die
Project(sys.argv[1]).status()
"""


@pytest.mark.parametrize("last", [migrations.paths()[1].stem, migrations.paths()[-1].stem])
def test_a_killed_upgrade_leaves_it_usable(old, last):
    before = contents(old)
    assert subprocess.run([sys.executable, "-c", KILL, old, last]).returncode == 9
    assert query(old, "PRAGMA user_version") == [(1,)]
    assert query(old, "SELECT weight FROM lexicon WHERE term = 'sturdy'")
    with Project(old) as project:
        assert project.status().verdicts == 4
    assert contents(old) == before


@pytest.mark.parametrize("upgraded", [False, True])
def test_in_a_read_only_folder(old, upgraded, tmp_path_factory):
    if upgraded:
        with Project(old) as project:
            project.status()
    (texts := tmp_path_factory.mktemp("texts") / "a.txt").write_text("It is zorvic.\n")
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    before = old.read_bytes()

    def lexmine(name, *rest):
        command = [*bound, shutil.which("lexmine", path=Path(sys.executable).parent), name, old]
        return subprocess.run([*command, *rest], capture_output=True, text=True)

    old.parent.chmod(0o555)
    try:
        assert "zorvic" in lexmine("export").stdout
        assert "zorvic" in lexmine("apply", texts).stdout
        assert lexmine("status").returncode == 0
        assert "Traceback" not in (refused := lexmine("score")).stderr and refused.returncode == 1
    finally:
        old.parent.chmod(0o755)
    assert old.read_bytes() == before
