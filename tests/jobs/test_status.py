"""Exit codes, the lock, and what `status` says of them."""

import json
import sqlite3
from contextlib import closing

import pytest
from jobs_support import command

from lexmine import Project
from lexmine.core.errors import BusyError, DatabaseError
from lexmine.db import connection, sites

HEAVY = {"numpy", "scipy", "sklearn", "spacy", "scrapy", "trafilatura", "httpx", "datasette"}


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "export.csv"
    path.write_text("text,rating\nGood,5\nFine,4\nSo-so,3\nBad,1\nOdd,\n")
    return path


@pytest.fixture
def project(tmp_path, export):
    with Project(tmp_path / "p.db") as project:
        project.add(export)
        yield project


def test_quiet_success_prints_nothing(tmp_path, export):
    done = command("add", tmp_path / "p.db", export, "--quiet")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_exit_codes_tell_partial_failure_from_failure(project, export):
    partial = command("add", project.path, "missing.csv", export, "--quiet")
    assert (partial.returncode, partial.stdout) == (3, "")
    assert "missing.csv" in partial.stderr
    assert command("add", project.path, "missing.csv").returncode == 1
    assert [run.outcome for run in project.status().runs] == ["failure", "partial", "success"]


def test_status_as_text_and_as_json(project, export):
    project.add(export, "missing.csv")
    sites.warn(project.db, "example.com", "example.com has stopped yielding reviews.")
    found = json.loads(command("status", project.path, "--json").stdout)
    assert found["ratings"] == {"high": 2, "middle": 1, "low": 1, "unrated": 1}
    assert found["origins"] == [{"origin": str(export), "sources": 1, "documents": 5}]
    latest, first = found["runs"]
    assert (first["job"], first["counts"]["new reviews"]) == ({"lang": "en"}, 5)
    assert list(first["seconds"]) == ["add"]
    text = command("status", project.path).stdout
    for part in (str(export), "new reviews 5", latest["errors"][0], "Warning: example.com has"):
        assert part in text


@pytest.mark.parametrize("arguments", [["--help"], ["status", "p.db"]])
def test_quick_commands_load_no_heavy_library(project, arguments):
    before = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    done = command(*arguments, before=before, cwd=project.path.parent)
    assert done.returncode == 0
    assert HEAVY & set(done.stderr.split()) == set()


def test_a_second_run_says_so_and_ends(project, export):
    with project.workspace.running("mine"):
        second = command("add", project.path, export, "--quiet")
        with Project(project.path) as watcher:
            assert [run.outcome for run in watcher.status().runs] == ["running", "success"]
    assert second.returncode == 1
    assert "Another run is working" in second.stderr
    assert not project.add(export).errors


def test_sigterm_stops_a_run_cleanly(project, export):
    before = "import signal, lexmine.db.documents as d; "
    before += "d.hold = lambda *_, **__: signal.raise_signal(signal.SIGTERM)"
    export.write_text("text\nNew\n")
    done = command("add", project.path, export, "--quiet", before=before)
    assert (done.returncode, done.stderr.strip()) == (1, "Aborted!")
    [run] = project.status(1).runs
    assert run.outcome == "stopped"
    assert run.finished
    assert project.add(export).counts["new reviews"] == 1


def test_unsaved_edits_in_a_browser_are_named_and_kept(project, export, monkeypatch):
    monkeypatch.setattr(connection, "WAIT", 0.1)
    with closing(sqlite3.connect(project.path)) as browser, Project(project.path) as cron:
        browser.execute("INSERT INTO verdicts (term, decision) VALUES ('odd', 'objective')")
        assert cron.status().verdicts == 0
        with pytest.raises(BusyError, match="unsaved edits"):
            cron.add(export)
        browser.commit()
        assert not cron.add(export).errors
        assert cron.status().verdicts == 1


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE customers (name)")


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 1000")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (foreign, "not a lexmine project"),
        (newer, "newer lexmine"),
        (lambda path: path.write_text("text,rating\nGood,5\n"), "database is the first argument"),
        (lambda path: path.write_bytes(path.read_bytes()[:40_000]), "is damaged"),
        (lambda path: path.write_bytes(overwritten(path.read_bytes())), "is damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(project, export, spoil, message):
    project.close()
    spoil(project.path)
    before = project.path.read_bytes()
    for act in (Project.status, lambda project: project.add(export)):
        with Project(project.path) as spoilt, pytest.raises(DatabaseError, match=message):
            act(spoilt)
    assert project.path.read_bytes() == before


def overwritten(content):
    """Every page but the first."""
    return content[:16_384].ljust(len(content), b"x")


def test_status_creates_no_project(tmp_path):
    done = command("status", tmp_path / "typo.db")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "typo.db does not exist" in done.stderr
