"""Choosing what to export, writing it safely, and releases."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from exchange_support import cli, entries, exported, project_at, put, score, verdict

from lexmine.core.errors import ConfigError, EmptyError, InputError
from lexmine.lexicon import formats

TERMS = {
    "snappy": {"polarity": 0.8, "lean": 0.4, "count": 50, "subjectivity": 0.99},
    "laggy": -0.6,
    "rip off": -0.9,
    "engine": {"polarity": 0, "decision": "objective", "confident": 0},
    "war": {"polarity": 0, "decision": "objective", "confident": 0, "stock": 1},
}


@pytest.fixture
def project(tmp_path):
    with project_at(tmp_path / "p.db", TERMS) as project:
        yield project


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["snappy", "laggy", "rip off"]),
        (["--all"], ["snappy", "engine", "laggy", "rip off", "war"]),
        (["--reviewed"], ["laggy"]),
        (["--since", "2026-03-01"], ["rip off"]),
        (["--since", "2030-01-01"], []),
        (["--min-count", 11], ["snappy"]),
        (["--min-confidence", 0.95], ["snappy", "laggy"]),
        (["--only", "words"], ["snappy", "laggy"]),
        (["--only", "phrases"], ["rip off"]),
    ],
)
def test_filters(project, options, expected):
    verdict(project, "laggy", "subjective")
    for run, (term, day) in enumerate([("snappy", "2026-01-05"), ("rip off", "2026-03-05")], 1):
        sql = "INSERT INTO runs (id, command, job, started) VALUES (?, 'score', '{}', ?)"
        project.db.execute(sql, (run, f"{day} 12:00:00"))
        project.db.execute("INSERT INTO discoveries VALUES (?, ?)", (term, run))
    lines = cli("export", project.path, *options).stdout.splitlines()
    assert [line.split("\t")[0] for line in lines] == ["term", *expected]
    assert set(entries(project, since=datetime(2026, 3, 5, 12, tzinfo=UTC))) == {"rip off"}


def test_the_score_is_the_weight_unless_the_meaning_is_asked_for(project):
    assert entries(project, "vader")["snappy"].weight == 0.4
    assert entries(project, "vader", score="polarity")["snappy"].weight == 0.8


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_verdicts_outrank_scores(project, format):
    verdict(project, "snappy", "subjective", -1)
    verdict(project, "laggy", "objective")
    verdict(project, "plush", "subjective", 1)
    found = entries(project, format)
    assert (found["snappy"].weight, found["plush"].weight) == (-1, 1)
    assert "laggy" not in found


def test_a_verdict_in_another_unicode_form_gives_one_row(project):
    score(project, {"génial": 0.5})
    verdict(project, "ge\u0301nial", "subjective", -1)
    lines = exported(project, "vader").read_text("utf-8").splitlines()
    assert [line for line in lines if "nial" in line] == ["génial\t-4.000"]


@pytest.mark.parametrize("format", ["vader", "mpqa", "textblob"])
def test_phrases_are_left_out_and_counted(project, tmp_path, format):
    result = project.export(tmp_path / "out", format)
    assert "phrases (1)" in str(result)
    assert "rip" not in (tmp_path / "out").read_text()


@pytest.mark.parametrize(
    ("name", "format"), [("a.CSV", "csv"), ("a.dic", "liwc"), ("a.txt", "tsv")]
)
def test_the_ending_chooses_the_format(project, tmp_path, name, format):
    assert project.export(tmp_path / name).format == format


def test_examples_come_on_request_and_in_jsonl_only(project):
    put(project, "documents", id=1, kind="review", text="A snappy phone.", pros="", cons="")
    put(project, "mentions", term="snappy", document_id=1, start=2, end=8)
    first = cli("export", project.path, "--format", "jsonl", "--examples").stdout.splitlines()[0]
    (example,) = json.loads(first)["examples"]
    assert (example["before"], example["match"], example["after"]) == ("A ", "snappy", " phone.")
    assert "--format jsonl" in cli("export", project.path, "--examples").stderr


def test_vader_outside_english_needs_insisting(tmp_path):
    with project_at(tmp_path / "p.db", {"génial": 0.5}, "fr") as project:
        refused = cli("export", project.path, "--format", "vader")
        assert (refused.exit_code, refused.stdout) == (1, "")
        assert "lexmine apply" in refused.stderr
        assert cli("export", project.path, "--format", "vader", "--force").stdout == "génial\t2.000"


def test_a_failed_write_leaves_the_old_file_and_nothing_else(project, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "out").mkdir()
    (folder / "a.tsv").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space"):
        project.export(folder / "a.tsv")
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [("a.tsv", "old")]


def test_a_link_and_a_private_mode_are_kept(project, tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    project.export(tmp_path / "link")
    assert "snappy" in (tmp_path / "real").read_text()
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_the_database_is_never_overwritten(project):
    with pytest.raises(ConfigError, match="is a database"):
        project.export(project.path)
    assert "snappy" in entries(project)


def test_an_empty_project_says_what_to_do(tmp_path):
    with project_at(tmp_path / "p.db", {}) as project, pytest.raises(EmptyError, match="run"):
        project.export()


def test_exporting_loads_no_heavy_library(project, tmp_path):
    script = (
        "import sys; from lexmine import Project\n"
        "for format in sys.argv[3:]: Project(sys.argv[1]).export(sys.argv[2], format)\n"
        "print({'numpy', 'sklearn', 'spacy', 'scrapy', 'httpx'} & set(sys.modules))"
    )
    light = [format for format in formats.WRITABLE if format != "spacy"]
    command = [sys.executable, "-c", script, project.path, tmp_path / "out", *light]
    assert subprocess.check_output(command, text=True).strip() == "set()"


def change(project):
    score(project, {"plush": 0.5, "snappy": {"polarity": 0.8, "lean": 0.7, "evidence": "[9, 9]"}})
    project.db.execute("DELETE FROM scores WHERE term = 'war'")
    verdict(project, "laggy", "objective")
    verdict(project, "rip off", "subjective", 0.5)


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_a_release_exports_the_same_bytes_later(project, format):
    before = exported(project, format).read_bytes()
    project.release("one")
    change(project)
    assert exported(project, format, release="one").read_bytes() == before
    assert exported(project, format).read_bytes() != before


def test_releases_are_listed_compared_and_deleted(project):
    assert "3 entries" in cli("release", "create", project.path, "one").stdout
    change(project)
    project.release("two")
    assert cli("release", "diff", project.path, "one", "two").stdout.splitlines()[1:] == [
        "added\tplush\t\t0.5\t\t0.5",
        "removed\tlaggy\t-0.6\t\t-0.6\t",
        "changed sign\trip off\t-0.9\t0.5\t-0.9\t0.5",
        "changed weight\tsnappy\t0.8\t0.8\t0.4\t0.7",
    ]
    assert project.diff("two") == []
    with pytest.raises(ConfigError, match="already"):
        project.release("one")
    cli("release", "delete", project.path, "one")
    assert cli("release", "list", project.path).stdout.splitlines()[1].startswith("two\t")
    with pytest.raises(ConfigError, match="There are: two"):
        project.diff("one")
