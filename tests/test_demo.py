"""The demonstration, on a small site and without the encoder."""

import csv

from click.testing import CliRunner

from lexmine import Project
from lexmine.cli import lexmine
from lexmine.demo.site import WORDS, pages


def test_the_demo_crawls_its_site_and_writes_a_lexicon(tmp_path, caplog):
    caplog.set_level("INFO", "lexmine")
    arguments = ["demo", str(tmp_path), "--reviews", "400", "--encoder", "none"]
    first, second = (CliRunner().invoke(lexmine, arguments) for _ in range(2))
    assert (first.exit_code, second.exit_code) == (0, 0), first.output + second.output
    assert "Negative words" in first.stdout
    assert second.stdout == first.stdout
    with Project(tmp_path / "films.db") as project:
        status = project.status()
        pros = project.db.execute("SELECT pros FROM documents WHERE pros != ''").fetchall()
    assert (status.ratings["high"], status.ratings["low"]) == (200, 200)
    assert {("\n".join(sample["pros"]),) for sample in WORDS["samples"]} <= set(pros)
    with (tmp_path / "films.tsv").open(encoding="utf-8", newline="") as file:
        assert len(list(csv.DictReader(file, delimiter="\t"))) == sum(status.entries.values())


def test_each_page_gives_credit_or_says_that_it_is_a_sample():
    site = pages([("<script>", 1)])
    assert "<script>" not in site["/reviews/1"]
    for path, html in site.items():
        assert ("is a sample" if "samples" in path else "Maas") in html
