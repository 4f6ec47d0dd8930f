"""What is written holds nothing private, and replaces nothing that would be missed."""

import os

import pytest
from exchange_support import cli, exported
from openpyxl import load_workbook

from lexmine import Project
from lexmine.core.errors import ConfigError
from lexmine.core.masking import MASK, mask, public_location


@pytest.mark.parametrize(
    ("location", "public"),
    [
        ("/home/kim/clients/acme.csv", "acme.csv"),
        (r"C:\Users\Kim\acme.xlsx", "acme.xlsx"),
        ("file:///home/kim/page.html", "page.html"),
        ("https://a.test/r?api_key=xyzzy&page=2&k=xyzzy", "https://a.test/r?page=2"),
        ("https://kim:xyzzy@a.test/r?client_id=xyzzy#token=xyzzy", "https://a.test/r"),
        ("https://a.test/r;sid=xyzzy?product_id=77", "https://a.test/r?product_id=77"),
        ("https://a.test/apikey/xyzzy/r", f"https://a.test/{MASK}/r"),
        (f"https://a.test/feed/{'0f' * 16}/r", f"https://a.test/feed/{MASK}/r"),
        ("https://a.test/monkey/the-best-kettle-that-we-have-ever-tested-in-2026", None),
    ],
)
def test_a_location_loses_its_folder_and_its_secrets(location, public):
    assert public_location(location) == (public or location)


@pytest.mark.parametrize("gap", [" – ", " — ", " − ", "\u00a0‒\u00a0", " / ", " · ", ") – "])
def test_a_phone_number_is_masked_however_it_is_grouped(gap):
    number = gap.join(["212", "555", "0187"])
    assert mask(f"Ring {number} now") == f"Ring {MASK * len(number)} now"


def test_a_url_in_a_review_loses_its_secrets_and_years_stay():
    text = "From 2019 – 2021 see https://me:pw@a.test/r?key=abc. Why? Bad."
    assert mask(text) == f"From 2019 – 2021 see https://{MASK * 6}a.test/r{MASK * 8}. Why? Bad."


@pytest.mark.parametrize("location", ["/home/xyzzy/r.csv", "https://a.test/r.csv?api_key=xyzzy"])
def test_no_export_or_sheet_holds_a_path_or_a_key(built, tmp_path, location):
    built.db.execute("UPDATE sources SET location = ?", (location,))
    built.write_queue(tmp_path / "queue.csv", "common")
    for path in (exported(built, "jsonl", examples=True), tmp_path / "queue.csv"):
        assert "r.csv" in path.read_text("utf-8") and "xyzzy" not in path.read_text("utf-8")
    sheets = load_workbook(exported(built, "xlsx"))
    assert "xyzzy" not in str([list(sheet.values) for sheet in sheets])


@pytest.fixture
def inputs(built, tmp_path):
    (tmp_path / "inbox").mkdir()
    texts = {
        "added.csv": "text\nA very good kettle\n",
        "inbox/unread.csv": "text\nA very poor kettle\n",
        "core.csv": "snappy,1\nlaggy,-1\n",
        "thesaurus.dat": "UTF-8\n",
        "filled.csv": "Term;Verdict\nsnappy;accept\n",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    built.add(tmp_path / "added.csv")
    built.import_lexicon(tmp_path / "core.csv")
    thesauri = [str(tmp_path / "thesaurus.dat")]
    built.workspace.remember(sources=[str(tmp_path / "inbox")], score={"thesauri": thesauri})
    (tmp_path / "soft.csv").symlink_to("added.csv")
    os.link(tmp_path / "added.csv", tmp_path / "hard.csv")
    return [tmp_path / name for name in (*texts, "soft.csv", "hard.csv", "built.db-wal")]


def test_no_command_writes_over_what_the_project_reads(built, inputs):
    for path in inputs:
        before = path.read_bytes()
        for command, option in (("export", "-o"), ("evaluate", "--report")):
            result = cli(command, built.path, option, path)
            assert (result.exit_code, result.stdout) == (1, "")
            assert "would be lost" in result.stderr
        assert path.read_bytes() == before


def test_a_command_spares_its_own_inputs_and_job_file(built, tmp_path):
    (path := tmp_path / "other.csv").write_text("snappy,1\nlaggy,-1\n")
    for given in ([path], ["--lexicon", path]):
        assert "by this command" in cli("evaluate", built.path, *given, "--report", path).stderr
    (job := tmp_path / "job.toml").write_text("")
    with Project(built.path, config=job) as project, pytest.raises(ConfigError, match="is read"):
        project.export(job)


def test_an_earlier_export_and_an_unfilled_sheet_are_replaced(built, tmp_path):
    built.write_queue(path := tmp_path / "out.xlsx")
    assert built.export(path).terms == built.export(path).terms > 0
