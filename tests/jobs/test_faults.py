"""After a kill or a full disk, the last lexicon and the verdicts are whole, and runs go on."""

import csv
import shutil
import signal

import pytest
from jobs_support import command

from lexmine import Project
from lexmine.db.lexicon import entries
from lexmine.demo.site import film_reviews

STAGES = ("add", "mine", "score")

KILL_AT_COMMIT = """
import os, signal, sqlite3
connect, left = sqlite3.connect, {commit}

def trace(statement):
    global left
    left -= statement == "COMMIT"
    if left == 0:
        os.kill(os.getpid(), signal.SIGKILL)

def traced(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(trace)
    return db

sqlite3.connect = traced
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))"


def lexicon(project):
    return [(e.term, e.count, e.decision, round(e.weight, 3)) for e in entries(project.db)]


def advance(project, stage, folder):
    return project.add(folder / "more.csv") if stage == "add" else getattr(project, stage)()


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """A finished project gains reviews. Its state before each stage, and what a clean run does."""
    folder = tmp_path_factory.mktemp("faults")
    reviews = film_reviews(160)
    for name, rows in (("first.csv", reviews[::2]), ("more.csv", reviews[1::2])):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("text", "label"), *rows])
    with Project(folder / "p.db", workers=1, score={"encoder": "none"}) as project:
        project.add(folder / "first.csv")
        project.db.execute("INSERT INTO verdicts VALUES ('plot hole', 'subjective', -0.6, 'mine')")
        project.mine()
        project.score()
        old, commits = lexicon(project), {}
        for stage in STAGES:
            project.db.execute("VACUUM INTO ?", (str(folder / f"{stage}.db"),))
            statements = []
            project.db.set_trace_callback(statements.append)
            advance(project, stage, folder)
            if stage == "score":  # up to the one that publishes the lexicon
                published = statements.index("DELETE FROM scores")
                del statements[statements.index("COMMIT", published) + 1 :]
            commits[stage] = statements.count("COMMIT")
        assert lexicon(project) != old
        return folder, old, lexicon(project), commits


def interrupt(history, tmp_path, stage, before):
    """Run a stage into a fault. Check what it leaves, and that the next run ends as a clean one."""
    folder, old, new, _ = history
    path = shutil.copy(folder / f"{stage}.db", tmp_path)
    with Project(path) as project:
        project.db.execute("PRAGMA journal_mode = WAL")  # which the copy lacks
    done = command(stage, path, *[folder / "more.csv"] * (stage == "add"), before=before)
    assert "Traceback" not in done.stderr
    with Project(path) as project:
        assert project.db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert lexicon(project) == old
        outcome = project.status().runs[0].outcome
        for each in STAGES:
            assert not advance(project, each, folder).errors
        assert lexicon(project) == new
        assert project.db.execute("SELECT term, note FROM verdicts").fetchall() == [
            ("plot hole", "mine")
        ]
    return done, outcome


@pytest.mark.parametrize(("stage", "early"), [("add", 0), ("mine", 1), ("mine", 0), ("score", 0)])
def test_kill_just_before_one_of_the_last_commits(history, tmp_path, stage, early):
    before = KILL_AT_COMMIT.format(commit=history[-1][stage] - early)
    done, outcome = interrupt(history, tmp_path, stage, before)
    assert (done.returncode, outcome) == (-signal.SIGKILL, "stopped")


@pytest.mark.parametrize("stage", ["add", "score"])
def test_full_disk(history, tmp_path, stage):
    done, outcome = interrupt(history, tmp_path, stage, FULL_DISK)
    assert done.returncode == 1
    assert outcome in ("failure", "stopped")
    assert "Free some disk space" in done.stderr


def test_status_gives_each_run_its_new_terms(history):
    folder, old, new, _ = history
    with Project(folder / "p.db") as project:
        status = project.status()
    assert sum(status.entries.values()) == len(new)
    assert set(status.runs[0].new_terms) == {e[0] for e in new} - {e[0] for e in old} != set()
