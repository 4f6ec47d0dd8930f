"""Forgetting sources."""

import random

import pytest
from click.testing import CliRunner
from loopback import held, page, review, reviews_of

from lexmine.cli import lexmine
from lexmine.core.errors import ConfigError
from lexmine.core.records import Document
from lexmine.db import documents, frontier, lexicon, queries


@pytest.fixture
def unbuilt(monkeypatch):
    """For tests of what is removed, which need no lexicon."""
    for stage in ("forget", "run"):
        monkeypatch.setattr(f"lexmine.stages.{stage}.score", lambda _: None)


def write(path, *texts):
    path.parent.mkdir(exist_ok=True)
    path.write_text("text\n" + "".join(f'"{text}"\n' for text in texts))
    return path


@pytest.mark.parametrize("spelling", ["{name}", "{url}", "{url}/r", "{url}/r?utm_source=x"])
def test_a_site_goes_and_leaves_what_others_hold(serve, open_project, unbuilt, spelling):
    gone = serve({"/r": page("/a", reviews=["both"]), "/a": page(reviews=["kettle"])})
    kept = serve({"/": page(reviews=["both", "lamp"])})
    open_project().crawl(f"{gone.url}/r", kept.url)
    run = open_project().forget(spelling.format(name=gone.name, url=gone.url))
    project = open_project()
    project.crawl()
    assert held(project) == reviews_of("both", "lamp") and run.counts["forgotten documents"]
    assert project.job.sources == (kept.url,) and gone.asked.total() == 2
    assert project.db.execute("SELECT count(*) FROM bodies").fetchone() == (1,)
    project.crawl(f"{gone.url}/r")
    assert held(project) == reviews_of("both", "lamp", "kettle")


@pytest.mark.parametrize("kinds", [("text", "review"), ("review", "text")])
def test_a_text_that_came_as_two_kinds_stays_as_the_kept_source_gave_it(project, unbuilt, kinds):
    project.crawl()
    for kind in kinds:
        source = documents.source_id(project.db, f"http://{kind}.test/", f"{kind}.test")
        documents.hold(project.db, source, [Document(review("kettle"), kind=kind)])
    project.forget(f"{kinds[0]}.test")
    assert project.db.execute("SELECT kind FROM documents").fetchall() == [kinds[1:]]


def test_a_page_goes_and_is_not_fetched_again(serve, open_project, unbuilt):
    site = serve({"/": page("/a", "/b"), "*": lambda request: page(reviews=[request.path])})
    project = open_project()
    project.crawl(site.url)
    project.forget(f"{site.url}/a")
    site.routes["/"] = page("/b", '<a rel="next" href="/a">2</a>')
    open_project(revisit_days=0).crawl()
    assert held(project) == reviews_of("/b") and site.asked["/a"] == 1


def test_files_and_folders(open_project, tmp_path, monkeypatch, unbuilt, caplog):
    monkeypatch.chdir(tmp_path)
    for name in ("old/a", "old/b", "older/c"):
        write(tmp_path / f"{name}.csv", review(name))
    (tmp_path / "old/d.html").write_text(page(reviews=["saved"]))
    project = open_project(job={"sources": ["old", "older"]})
    project.add("old", "older")
    project.forget("old/a.csv")
    assert held(project) == reviews_of("old/b", "older/c", "saved")
    assert "the next run adds it again" in caplog.text
    project.forget(tmp_path / "old")
    assert held(project) == reviews_of("older/c")
    assert open_project().job.sources == (str(tmp_path / "older"),)


def test_a_provider_goes_with_its_queries_and_pages(open_project, unbuilt):
    project = open_project(job={"search": {"provider": "searxng", "topics": ["tea"]}})
    project.crawl()
    source = documents.source_id(project.db, "http://a.test/#searxng", "searxng")
    documents.hold(project.db, source, [Document("very good", kind="snippet")])
    queries.record(project.db, "searxng", "http://s.test", "very", 0, 1, False)
    frontier.enqueue(project.db, ["http://a.test/"])
    project.forget("searxng")
    for table in ("documents", "queries", "frontier"):
        assert project.db.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
    search = open_project().job.search
    assert (search.provider, search.topics) == (None, ("tea",))


@pytest.mark.parametrize("unknown", ["shop.test", "", "%", "http://"])
def test_an_unknown_source_removes_nothing(serve, project, unbuilt, unknown):
    site = serve({"/": page(reviews=["kettle"])})
    project.crawl(site.url)
    with pytest.raises(ConfigError, match="nothing was removed"):
        project.forget(site.name, unknown)
    assert held(project) == reviews_of("kettle") and project.job.sources == (site.url,)


def test_the_lexicon_is_that_of_a_fresh_build(serve, open_project, tmp_path, caplog):
    chance = random.Random(0)
    words = ["good", "bad", "sturdy", "flimsy", "excellent", "awful", "noisy", "sleek", "blue"]

    def remarks(words):
        return ["{} and very {} kettle {}".format(*chance.sample(words, 2), n) for n in range(150)]

    kept = write(tmp_path / "kept.csv", *map(review, remarks(words)))
    site = serve({"/": page(reviews=remarks([*words, "zonky"]))})
    fresh, project = open_project("fresh.db"), open_project()
    project.crawl(site.url)
    for each in (fresh, project):
        each.add(kept)
        each.mine()
        each.score()
    assert lexicon.entry(project.db, "zonky")
    project.forget(site.url)
    entries = [list(lexicon.entries(each.db, everything=True)) for each in (fresh, project)]
    assert entries[0] and entries[0] == entries[1]

    caplog.set_level("INFO", "lexmine")
    result = CliRunner().invoke(lexmine, ["forget", str(project.path), str(kept)])
    assert (result.exit_code, result.stdout) == (0, "Documents removed: 150\n")
    assert not list(lexicon.entries(project.db, everything=True))


@pytest.mark.parametrize("others", [0, 150])
def test_no_forgotten_word_stays_in_the_file_or_its_log(open_project, tmp_path, others):
    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.glob("erased.db*")).lower()

    gone = [f"Ms Quorvath was very zonky and good about kettle {n}" for n in range(40)]
    kept = [f"A very good and sturdy kettle, not bad, number {n}" for n in range(others)]
    project = open_project("erased.db")
    path = write(tmp_path / "zinnia.csv", *gone)
    project.run(path, *[write(tmp_path / "kept.csv", *kept)] * bool(others))
    project.db.execute("PRAGMA secure_delete = OFF")  # as in most builds of SQLite
    project.db.execute("INSERT INTO encodings VALUES ('e', 'quorvath', x'00')")
    project.db.execute("INSERT OR IGNORE INTO discoveries VALUES ('zonky', 1)")
    project.db.execute("UPDATE runs SET errors = json_array(?)", (f"{path}: Quorvath",))
    for query in ("very", "zonky", "very zonky", "very good"):
        project.db.execute(
            "INSERT INTO hits (provider, corpus, query, hits) VALUES ('p', 'c', ?, 1)", (query,)
        )
    assert b"quorvath" in on_disk()
    assert not project.forget(path).errors
    assert [word for word in (b"quorvath", b"zonky", b"zinnia") if word in on_disk()] == []
    if others:
        assert project.db.execute("SELECT query FROM hits").fetchall() == [
            ("very",),
            ("very good",),
        ]


def test_rows_that_a_file_no_longer_holds_go_on_request(open_project, tmp_path, unbuilt):
    project, files = open_project(), [tmp_path / "a.csv", tmp_path / "b.csv"]
    for rows in (("stays", "goes"), ("stays",)):
        project.add(*(write(f, *(review(f"{f.stem} {row}") for row in rows)) for f in files))
    with pytest.raises(ConfigError, match="nothing was removed"):
        project.forget(tmp_path / "c.csv", missing=True)
    project.forget(files[0], missing=True)
    assert held(project) == reviews_of("a stays", "b stays", "b goes")
    assert CliRunner().invoke(lexmine, ["forget", str(project.path), "--missing"]).exit_code == 0
    assert held(project) == reviews_of("a stays", "b stays")
