"""A URL with a password is refused, and the password is kept nowhere."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from loopback import moved

from lexmine import Project
from lexmine.cli import lexmine
from lexmine.core.errors import without_logins
from lexmine.core.urls import has_login

SECRET = "hunter2"


def stored(folder):
    return b"".join(path.read_bytes() for path in folder.glob("p.db*")).decode("latin-1")


@pytest.mark.parametrize(
    "url",
    [
        f"https://ann:{SECRET}@shop.test/r",
        f"https://ann:{SECRET}/a#b@c@shop.test/r",
        f"https://{SECRET}@shop.test/",
        f"commoncrawl://ann:{SECRET}@shop.test",
        f"ann:{SECRET}@shop.test/r",
    ],
)
def test_no_command_shows_or_stores_it(tmp_path, caplog, url):
    db, said = str(tmp_path / "p.db"), ""
    with Project(db, workers=1, score={"encoder": "none"}) as project:
        project.crawl()
    (job := tmp_path / "job.toml").write_text(f'sources = ["{url}"]')
    calls = [[name, db, url] for name in ("crawl", "run", "add", "forget")]
    for call in calls + [["run", db, "--config", str(job)]] * ("://" in url):
        result = CliRunner().invoke(lexmine, call)
        assert result.exit_code == 1, call
        said += result.output
    said += CliRunner().invoke(lexmine, ["status", db, "--json"]).output
    assert SECRET not in said + caplog.text + stored(tmp_path)


def test_nor_one_that_a_site_redirects_to(serve, project, tmp_path):
    site = serve({"/": moved(f"http://ann:{SECRET}@other.test/")})
    assert "other.test" in project.crawl(site.url).errors[0]
    assert SECRET not in stored(tmp_path)


def test_status_shows_no_key_of_a_url(serve, project):
    url = f"{serve().url}/r?page=2"
    assert project.crawl(f"{url}&api_key={SECRET}").errors
    assert url in repr(project.status()) and SECRET not in repr(project.status())


@pytest.mark.parametrize(
    "url", ["https://blog.test/@ann", "http://blog.test:81/@ann", "https://a.test?to=ann@b.test"]
)
def test_other_at_signs_are_left(url):
    assert not has_login(url) and without_logins(url) == url


def test_it_is_scrubbed_from_a_project_of_the_first_format(tmp_path):
    url = f"https://ann:{SECRET}@shop.test/"
    with closing(sqlite3.connect(path := tmp_path / "p.db", isolation_level=None)) as db:
        db.executescript((Path(__file__).parents[1] / "migrations/format_1.sql").read_text("utf-8"))
        db.execute("PRAGMA secure_delete = OFF")
        job = json.loads(db.execute("SELECT value FROM settings WHERE name = 'job'").fetchone()[0])
        leaky = json.dumps(job | {"sources": [*job["sources"], url]})
        db.execute("REPLACE INTO settings VALUES ('job', ?)", (leaky,))
        db.execute("UPDATE runs SET job = ?, errors = ?", (leaky, json.dumps([f"{url} failed."])))
        db.execute("CREATE TABLE gone AS SELECT ? AS copy", (leaky * 500,))
        db.execute("DROP TABLE gone")
    with Project(path) as project:
        assert list(project.job.sources) == job["sources"]
        assert project.status().runs[0].errors == ["https://shop.test/ failed."]
        assert SECRET not in stored(tmp_path)
