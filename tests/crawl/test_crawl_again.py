"""Later runs, and runs that are cut off."""

import asyncio
import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest
from loopback import Answer, held, page, review, reviews_of

from lexmine.core.errors import BusyError
from lexmine.db import connection, sites
from lexmine.miner import pages as page_reading
from lexmine.stages.pages import read_pages

COMMAND = [sys.executable, "-c", "from lexmine.cli import main; main()", "crawl"]


def paginated(names):
    """Two reviews to a page, newest first."""
    pairs = [names[at : at + 2] for at in range(0, len(names), 2)]
    return {
        f"/r/{n}": page(*[f"/r/{n + 1}"] * (n < len(pairs)), reviews=pair)
        for n, pair in enumerate(pairs, 1)
    }


def test_a_later_run_asks_only_for_what_is_due_and_conditionally(serve, open_project):
    date = "Fri, 01 Jan 2027 00:00:00 GMT"
    dated = Answer(page(reviews=["lamp"]), headers={"ETag": None, "Last-Modified": date})
    site = serve({"/": page("/a", "/b"), "/a": page(reviews=["kettle"]), "/b": dated})
    project = open_project()
    project.crawl(site.url)
    assert +project.crawl().counts == {"pages unchanged": 1}
    site.routes["/a"] = page(reviews=["sofa"])
    counts = open_project(revisit_days=0).crawl().counts
    assert (counts["pages fetched"], counts["pages read"], counts["pages unchanged"]) == (1, 1, 2)
    assert held(project) == reviews_of("kettle", "sofa", "lamp")
    last = {request.path: request.headers for request in site.requests}
    assert last["/b"]["If-Modified-Since"] == date and "If-None-Match" in last["/a"]


def test_a_new_review_that_shifts_the_pages_loses_none(serve, project):
    names = list("abcdefgh")
    site = serve(paginated(names))
    project.crawl(f"{site.url}/r/1")
    site.routes = paginated(["new", *names])
    project.crawl()
    assert held(project) == reviews_of("new", *names)
    assert max(site.asked.values()) == 2


def test_a_page_that_changes_only_in_passing_does_not_wake_the_next(serve, project):
    site = serve(paginated(list("abcd")))
    project.crawl(f"{site.url}/r/1")
    site.routes["/r/1"] += "<!-- served at noon -->"
    assert project.crawl().counts["new documents"] == 0
    assert site.asked == {"/r/1": 2, "/r/2": 1}


def test_a_sitemaps_date_makes_a_page_due(serve, project):
    def sitemap(date):
        entry = "<url><loc>{}</loc><lastmod>{}</lastmod></url>".format
        return f"<urlset>{entry('/a', date)}{entry('/b', '2020-01-01')}</urlset>"

    site = serve({"/": sitemap("2020-01-01"), "/a": page(reviews=["old"]), "/b": page()})
    project.crawl(site.url)
    site.routes |= {"/": sitemap("2999-01-01T00:00:00Z"), "/a": page(reviews=["new"])}
    project.crawl()
    assert held(project) == reviews_of("old", "new") and site.asked["/b"] == 1


def test_a_redesign_is_reported_and_loses_nothing(serve, project):
    site = serve(paginated(list("abcd")))
    project.crawl(f"{site.url}/r/1")
    site.routes = {"*": page("/r/2")}
    assert "stopped yielding" in project.crawl().errors[0]
    assert list(sites.warnings(project.db)) == [site.name]
    assert held(project) == reviews_of(*"abcd")
    site.routes = paginated(list("abcd"))
    assert not project.crawl().errors and not sites.warnings(project.db)


def test_new_pages_without_the_usual_reviews_are_reported(serve, project):
    paths = [f"/item/{n}0" for n in range(20)]
    site = serve({"/": page(*paths[:10]), "*": lambda request: page(reviews=[request.path])})
    project.crawl(site.url)
    site.routes = {"/": page(*paths), "*": page()}
    assert "stopped yielding" in project.crawl().errors[0]


def test_stored_pages_are_read_again_by_a_new_reader_or_selectors(serve, open_project, monkeypatch):
    text = "<div class=x>This is by far the best kettle that I have ever had.</div>"
    site = serve({"/": page("/a", reviews=["lamp"]), "/a": f"<html><body>{text}</body></html>"})
    open_project().crawl(site.url)

    def read(project):
        with project.workspace.running("mine") as run:
            read_pages(project.workspace, run)
        return run.counts["pages read"]

    assert read(open_project()) == 0
    project = open_project(job={"selectors": [{"site": "127.0.0.1", "text": ".x"}]})
    assert (read(project), read(project)) == (2, 0)
    assert any("best kettle" in review for review in held(project))
    monkeypatch.setattr(page_reading, "VERSION", page_reading.VERSION + 1)
    assert read(project) == 2 and site.asked.total() == 2


def test_foreign_and_unreadable_pages_are_counted(serve, project):
    french = "<p>Cette bouilloire est vraiment très belle, et je la recommande à tout le monde.</p>"
    deep = "<div>" * 50_000 + "so deep"
    site = serve({"/": page("/fr", "/deep"), "/fr": f"<html lang=fr>{french * 5}", "/deep": deep})
    counts = project.crawl(site.url).counts
    assert (counts["pages in another language"], counts["pages unreadable"]) == (1, 1)
    assert project.db.execute("SELECT count(problem) FROM pages").fetchone() == (1,)
    assert not any("belle" in text for (text,) in project.db.execute("SELECT text FROM documents"))


def test_foreign_reviews_among_others_are_counted(serve, project):
    french = "Cette bouilloire est vraiment tres belle, et je la recommande pour tout le monde."
    site = serve({"/": page(reviews="abcdefgh").replace(review("h"), french)})
    assert project.crawl(site.url).counts["reviews in another language"] == 1
    assert held(project) == reviews_of(*"abcdefg")


def test_pages_need_not_be_kept(serve, open_project):
    site = serve({"/": Answer(page(reviews=["kettle"]), headers={"ETag": None})})
    project = open_project(keep_pages=False)
    project.crawl(site.url)
    assert project.crawl().counts["pages unchanged"] == 1
    assert held(project) == reviews_of("kettle")
    assert project.db.execute("SELECT count(*) FROM bodies").fetchone() == (0,)


def test_inside_a_running_event_loop_as_in_a_notebook(serve, project):
    async def cell():
        project.crawl(serve({"/": page(reviews=["kettle"])}).url)

    asyncio.run(cell())
    assert held(project) == reviews_of("kettle")


def test_a_script_with_no_main_guard_crawls_twice_with_workers(serve, tmp_path):
    site = serve(paginated(list("abcdefgh")))
    (script := tmp_path / "script.py").write_text(
        "import lexmine\nproject = lexmine.Project('p.db', workers=2)\nfor _ in range(2):\n"
        f"    print(project.crawl('{site.url}/r/1', delay=0).counts['new documents'])"
    )
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["8", "0"], "")


def test_a_browser_that_holds_the_database_is_named(serve, open_project, monkeypatch):
    monkeypatch.setattr(connection, "WAIT", 0.05)
    project = open_project()
    with closing(sqlite3.connect(project.path, check_same_thread=False)) as browser:
        site = serve({"/": lambda _: browser.execute("BEGIN IMMEDIATE") and page(reviews=["a"])})
        with pytest.raises(BusyError, match="SQLite browser"):
            project.crawl(site.url)
    site.routes["/"] = page(reviews=["a"])
    project.crawl()
    assert held(project) == reviews_of("a")


def test_exit_codes_and_quiet(serve, tmp_path):
    well, sick = serve({"/": page(reviews=["kettle"])}), serve()
    (job := tmp_path / "job.toml").write_text("workers = 1\ncrawl.delay = 0")

    def crawl(*urls):
        command = [*COMMAND, tmp_path / "p.db", *urls, "-q", "--config", job]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr.count("\n")

    assert crawl(well.url) == (0, "", 0)
    assert crawl(well.url, sick.url) == (3, "", 1)
    assert crawl(sick.url) == (1, "", 1)


def test_kills_at_random_moments_lose_nothing_and_repeat_only_what_was_in_flight(
    serve, open_project, tmp_path
):
    chance, count, stops = random.Random(1), 240, [signal.SIGKILL] * 4
    stops += [signal.SIGINT, signal.SIGTERM]
    routes = {
        f"/{n}": page(*(f"/{k}" for k in (2 * n, 2 * n + 1) if k <= count), reviews=[n])
        for n in range(1, count + 1)
    }
    site = serve({"*": lambda request: time.sleep(0.004) or routes[request.path]})
    (job := tmp_path / "job.toml").write_text("workers = 1\ncrawl.delay = 0")
    command = [*COMMAND, tmp_path / "p.db", f"{site.url}/1", "-q", "--config", job]
    for stop in stops:
        goal = len(site.requests) + chance.randint(1, 25)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            while len(site.requests) < goal and process.poll() is None:
                time.sleep(0.001)
            time.sleep(chance.uniform(0, 0.02))
            with suppress(ProcessLookupError):
                os.kill(process.pid, stop)
            assert "Traceback" not in process.communicate()[1]
        assert process.returncode != 0
    project = open_project()
    assert not project.crawl().errors
    assert held(project) == reviews_of(*range(1, count + 1))
    assert site.asked.total() <= count + len(stops)
    outcomes = [outcome for (outcome,) in project.db.execute("SELECT outcome FROM runs")]
    assert outcomes == ["stopped"] * len(stops) + ["success"]
