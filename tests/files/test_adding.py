"""What `add` stores, skips and replaces."""

import json
import os
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from corpora import NO_ENCODER, reviews, write

from lexmine import Project
from lexmine.cli import lexmine
from lexmine.core.errors import ConfigError
from lexmine.db.documents import BATCH, drop_missing_rows
from lexmine.db.unchanged import UnchangedRows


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


def test_a_file_is_stored_whole_or_not_at_all(project, export):
    rows = "".join(f"Review {number},x,5\n" for number in range(BATCH + 1))
    project.add(export)
    export.write_text(f"text,other,rating\n{rows}" + "Last,x,splendid\n" * 100)
    assert project.add(export).errors == project.add(export).errors != []
    assert stored(project) == [("Bad", 0.2), ("Good", 1)]
    assert project.add(export, rating="").counts["new reviews"] == BATCH + 101


def test_a_corrected_rating_is_scored_as_in_a_fresh_build(tmp_path):
    rows = list(reviews(200))
    with (
        Project(tmp_path / "a.db", score=NO_ENCODER) as project,
        Project(tmp_path / "b.db", score=NO_ENCODER) as fresh,
    ):
        project.run(write(tmp_path / "a.jsonl", rows))
        rows[7]["rating"] = 1
        counts = project.run(write(tmp_path / "a.jsonl", rows)).counts
        assert (counts["new reviews"], counts["corrected reviews"]) == (0, 1) and counts["scored"]
        fresh.run(tmp_path / "a.jsonl")
        assert list(project.entries()) == list(fresh.entries())


def test_rows_that_are_edited_or_removed_are_counted_and_can_be_dropped(project, export, caplog):
    caplog.set_level("INFO", "lexmine")
    export.write_text("text\nAnn was kind\nBo was rude\nWarm soup\nOK\nOK!\n")
    project.add(export)
    export.write_text("text\nOK\nX was kind\nWarm soup\nCold tea\nOK!\n")
    assert project.add(export).counts["missing reviews"] == 2
    assert "no longer holds 2" in caplog.text and "--missing" in caplog.text
    assert drop_missing_rows(project.db, str(export.parent)) == 2
    assert [text for text, _ in stored(project)] == [
        "Cold tea",
        "OK",
        "OK!",
        "Warm soup",
        "X was kind",
    ]


def test_an_id_column_lets_an_edit_replace_its_row(project, export):
    for said in ("Ann was kind", "Kind staff"):
        export.write_text(f"Review ID,text\na,{said}\nb,Warm soup\nc,Cold tea\n")
        project.add(export)
    assert [text for text, _ in stored(project)] == ["Cold tea", "Kind staff", "Warm soup"]


def test_the_id_of_a_product_is_not_that_of_its_reviews(project, export):
    for said in ("Warm", "Cold"):
        export.write_text(f"id,text\np,{said}\np,Good\np,Good\np,Fine\n")
        project.add(export)
    assert [text for text, _ in stored(project)] == ["Cold", "Fine", "Good", "Good", "Warm"]


def test_each_sheet_stays_and_keeps_its_options(project, tmp_path):
    book = openpyxl.Workbook()
    for name, rows in {
        "Jan": [["a", "rating"], ["Icy", 4]],
        "Feb": [["b", "rating"], ["Wet", 4]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path := tmp_path / "year.xlsx")
    project.add(path, sheet="Jan", text="a", scale=5)
    project.add(path, sheet="Feb", text="b", scale=10)
    assert stored(project) == [("Icy", 0.8), ("Wet", 0.4)]
    assert project.add(path).counts == {"unchanged files": 1}


def test_options_add_up(project, export):
    project.add(export, text="other")
    project.add(export, scale=10)
    assert stored(project) == [("Fine", 0.5), ("Poor", 0.1)]


def test_options_without_a_file_are_for_the_files_that_need_them(tmp_path, export, caplog):
    (seven := tmp_path / "seven.csv").write_text("text,rating\nSuperb,7\n")
    with Project(tmp_path / "p.db", score=NO_ENCODER) as project:
        assert "in doubt" in project.run(export, seven).errors[0]
        assert not project.run(scale=7).errors
        assert not project.run(scale=20).errors and "No file needed" in caplog.text
        assert stored(project) == [("Bad", 0.2), ("Good", 1), ("Superb", 1)]


BIG = "text,rating\n" + "".join(f"Visit {n},{n % 10 + 1}\n" for n in range(40))
SMALL = "text,rating\nSo so,5\nPoor,2\n"


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("big", "small", "folder", "share"),
    [
        ("daily.csv", "daily.csv", False, 0.5),
        ("day-01.csv", "day-02.csv", False, 0.5),
        ("monday.csv", "tuesday.csv", True, 0.5),
        ("films.csv", "books.csv", False, 1),
    ],
)
def test_a_small_file_has_the_scale_of_its_source(
    project, tmp_path, order, big, small, folder, share
):
    for name, content in [(big, BIG), (small, SMALL)][::order]:
        (tmp_path / name).write_text(content)
        project.add(tmp_path if folder else tmp_path / name)
    assert dict(stored(project))["So so"] == share


def test_a_large_file_has_a_scale_of_its_own(project, tmp_path):
    (tmp_path / "1.csv").write_text(BIG)
    (tmp_path / "2.csv").write_text(SMALL + "".join(f"Stay {n},4\n" for n in range(60)))
    project.add(tmp_path)
    assert dict(stored(project))["So so"] == 1


def test_the_files_of_a_format_1_project_are_not_doubled(tmp_path):
    dump = Path(__file__).parents[1] / "migrations" / "format_1.sql"
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(dump.read_text("utf-8"))
        sql = (
            "SELECT text, pros, cons, rating, best FROM documents JOIN holdings ON id = document_id"
        )
        rows = db.execute(f"{sql} WHERE source_id = 1").fetchall()
        names = ("text", "pros", "cons", "rating", "best")
        path = write(tmp_path / "a.jsonl", (dict(zip(names, row, strict=True)) for row in rows))
        db.execute("UPDATE sources SET location = ?1, origin = ?1 WHERE id = 1", (str(path),))
        db.commit()
    with Project(tmp_path / "old.db") as project:
        counts = +project.add(path).counts
    assert counts["reviews"] == len(rows) > 10
    assert counts.keys().isdisjoint({"new reviews", "missing reviews", "corrected reviews"})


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


@pytest.mark.parametrize("seed", range(4))
def test_passing_over_unchanged_rows_changes_nothing(tmp_path, monkeypatch, seed):
    """Files grow, shrink, are re-sorted and corrected, and copy each other's rows."""
    monkeypatch.setattr("lexmine.db.documents.BATCH", 40)

    def row(chance):
        long = f"Kettle {chance.randrange(400)} boils quickly, and its handle never grows hot"
        text = chance.choice([f"{long}.", f"{long}.", f"{long}!", f"{long}...", "Good", "Leaks"])
        return {"text": text, "rating": chance.randint(1, 5), "id": chance.randrange(10**9)}

    def history(name):
        chance, states = random.Random(seed), []
        first, second = (tmp_path / f"{each}.jsonl" for each in ("first", "second"))
        rows = [row(chance) for _ in range(100)]
        with Project(tmp_path / name) as project:
            for night in range(5):
                for path, shown in [(first, rows), (second, rows[20:30])][: 1 + (night == 1)]:
                    path.write_text("".join(json.dumps(each) + "\n" for each in shown))
                    project.add(path, scale=5, id="id" * (seed % 2))
                held = project.db.execute(
                    "SELECT source_id, missing, text, rating FROM documents "
                    "JOIN holdings ON document_id = id "
                    # A short row that goes as its like comes may be the same row, rated anew.
                    "WHERE NOT missing OR length(text) > 20 ORDER BY 1, 2, 3, 4"
                )
                states.append(held.fetchall())
                rows.insert(chance.randrange(100), row(chance))
                chance.choice(rows)["rating"] = chance.randint(1, 5)
                chance.choice(rows)["text"] += " Still true."
                del rows[chance.randrange(100)]
                rows = [row(chance), *rows[:: chance.choice([1, -1])], row(chance)]
        return states

    quick = history("quick.db")
    monkeypatch.setattr(UnchangedRows, "take", lambda _, rows, __: [None] * len(rows))
    assert quick == history("full.db")
