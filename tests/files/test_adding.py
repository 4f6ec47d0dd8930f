"""What `add` stores, skips and replaces."""

import os

import pytest
from click.testing import CliRunner

from lexmine import Project
from lexmine.cli import lexmine
from lexmine.core.errors import ConfigError
from lexmine.stages.add import BATCH


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "p.db") as project:
        yield project


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "export.csv"
    path.write_text("text,other,rating\nGood,Fine,5\nBad,Poor,1\n")
    return path


def stored(project):
    return sorted(project.db.execute("SELECT text, share FROM documents"))


def test_the_same_reviews_count_once(project, export):
    copy = export.with_name("copy.csv")
    copy.write_text(export.read_text() + "Good,Fine,3\nOdd,Odd,\n")
    counts = project.add(export, copy).counts
    assert counts == {"files": 2, "reviews": 6, "new reviews": 4} | {
        "high": 2,
        "low": 2,
        "middle": 1,
        "unrated": 1,
    }
    assert len(stored(project)) == 4


def test_an_unchanged_file_is_skipped(project, export):
    project.add(export, text="other", high=["up"])
    assert project.add(export).counts == {"unchanged files": 1}


def test_an_overwritten_file_keeps_its_earlier_reviews_and_its_options(project, export):
    project.add(export, text="other")
    export.write_text("text,other,rating\nNew,Fresh,5\n")
    project.add(export)
    assert stored(project) == [("Fine", 1), ("Fresh", 1), ("Poor", 0.2)]


def test_corrected_options_replace_only_what_the_file_now_gives(project, export):
    project.add(export)
    export.write_text("text,other,rating\nNew,Fresh,5\n")
    project.add(export)
    project.add(export, scale=10)
    assert stored(project) == [("Bad", 0.2), ("Good", 1), ("New", 0.5)]


def test_a_corrected_product_is_stored(project, export):
    project.add(export)
    project.add(export, product="other")
    assert sorted(project.db.execute("SELECT product FROM documents")) == [("Fine",), ("Poor",)]


def test_wrong_options_take_nothing_away_and_are_not_remembered(project, export):
    project.add(export)
    assert "no column 'typo'" in project.add(export, text="typo").errors[0]
    assert project.add(export).counts == {"unchanged files": 1}
    assert stored(project) == [("Bad", 0.2), ("Good", 1)]
    with pytest.raises(ConfigError, match="txet"):
        project.add(export, txet="other")


def test_a_file_that_fails_half_way_is_read_again(project, export):
    rows = "".join(f"Review {number},x,5\n" for number in range(BATCH + 1))
    project.add(export)
    export.write_text(f"text,other,rating\n{rows}Last,x,splendid\n")
    assert project.add(export).errors == project.add(export).errors != []
    assert ("Good", 1) in stored(project)
    assert not project.add(export, rating="").errors
    assert [share for _, share in stored(project)].count(None) == BATCH + 2


def test_the_jobs_columns_lie_under_a_files_own(tmp_path, export):
    with Project(tmp_path / "p.db", columns={"text": "other", "scale": 20}) as project:
        project.add(export, scale=10)
        assert stored(project) == [("Fine", 0.5), ("Poor", 0.1)]


def test_a_folder(project, tmp_path):
    folder = tmp_path / "exports"
    (folder / "old").mkdir(parents=True)
    for name in ("old/a.csv", os.fsdecode(b"caf\xe9.csv"), ".hidden.csv", "~$lock.csv", "b.png"):
        (folder / name).write_text(f"said\nIn {len(name)}\n")
    (folder / "broken.json").write_text("[{")
    run = project.add(folder, tmp_path / "missing.csv", text="said")
    assert (run.counts["files"], len(run.errors)) == (2, 2)
    (folder / "later.csv").write_text("said\nLater\n")
    project.add(folder)
    assert [text for text, _ in stored(project)] == ["In 8", "In 9", "Later"]


def test_saved_pages_are_stored_as_pages(project, export):
    export.with_name("page.html").write_text("<html><body><p>A fine kettle.</p></body></html>")
    assert not project.add(export.parent).errors
    assert project.db.execute("SELECT count(*) FROM pages").fetchone() == (1,)


def test_the_command_takes_options_and_says_how_reviews_stand(tmp_path, export, caplog):
    caplog.set_level("INFO", "lexmine")
    arguments = ["add", str(tmp_path / "p.db"), str(export), "--text", "other", "--scale", "10"]
    result = CliRunner().invoke(lexmine, arguments)
    assert result.stdout == "Read 2 reviews, 2 of them new: 0 high, 1 middle, 1 low, 0 unrated.\n"
