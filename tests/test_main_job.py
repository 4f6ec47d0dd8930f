import csv
import io
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import corpora
import pytest

import lexmine
from lexmine import Project
from lexmine.configs import job
from lexmine.core.errors import ConfigError, EmptyError
from lexmine.miner import corpus, tokenising


def cli(*args, env=None, before=""):
    program = f"{before}\nfrom lexmine.cli import main; main()"
    command = [sys.executable, "-c", program, *map(str, args)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | (env or {})
    )


def everything(project):
    return project.db.execute("SELECT * FROM scores ORDER BY term").fetchall()


def test_from_a_file_to_an_export(tmp_path):
    db, reviews = tmp_path / "p.db", corpora.write(tmp_path / "r.jsonl", corpora.reviews(600))
    done = cli("run", db, reviews, "--lang", "en", "--encoder", "none")
    assert done.returncode == 0
    assert "300 high" in done.stdout
    assert f"Positive words:   {corpora.PRAISE}" in done.stdout
    assert "Traceback" not in done.stderr and "Warning" not in done.stderr

    rows = csv.DictReader(io.StringIO(cli("export", db, "--format", "tsv").stdout), delimiter="\t")
    assert float({row["term"]: row for row in rows}[corpora.BLAME]["polarity"]) < 0
    assert f"[{corpora.PRAISE}]" in cli("explain", db, corpora.PRAISE.upper()).stdout
    (tmp_path / "terms.txt").write_bytes("Good\r\n\r\nunheard-of\r\n".encode("utf-16"))
    rated = cli("rate", db, tmp_path / "terms.txt").stdout.splitlines()
    assert [line.split("\t")[0] for line in rated] == ["term", "good", "unheard-of"]

    again = cli("run", db, "--quiet")
    assert (again.returncode, again.stdout, again.stderr) == (0, "", "")


def test_a_run_with_nothing_new_neither_mines_nor_scores(built):
    counts = built.run().counts
    assert (counts["candidates"], counts["scored"], counts["unchanged files"]) == (0, 0, 1)
    assert counts["words"] + counts["phrases"] == len(built.entries())
    assert all("reviews.jsonl" in job for (job,) in built.db.execute("SELECT job FROM runs"))


@pytest.mark.parametrize(
    "command", [["--help"], ["status"], ["explain", "good"], ["export"], ["run"]]
)
def test_quick_commands_import_no_heavy_library(built, command):
    heavy = {"numpy", "scipy", "sklearn", "spacy", "scrapy", "trafilatura", "httpx", "datasette"}
    spy = f"import atexit, sys; atexit.register(lambda: print(sorted({heavy} & set(sys.modules))))"
    name, *rest = command
    done = cli(name, *[built.path] * (name != "--help"), *rest, before=spy)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "[]")


def test_the_lexicon_does_not_depend_on_how_the_reviews_arrived(built, tmp_path):
    rows = list(corpora.reviews(600))[::-1]
    with Project(tmp_path / "steps.db", score=corpora.NO_ENCODER) as project:
        project.run(corpora.write(tmp_path / "stray.jsonl", corpora.reviews(50, "other")))
        project.run(corpora.write(tmp_path / "a.jsonl", rows[:400]))
        project.run(corpora.write(tmp_path / "b.jsonl", rows[300:]))
        project.forget(tmp_path / "stray.jsonl")
        assert everything(project) == everything(built)


@pytest.mark.parametrize("term", [corpora.PRAISE, "keyboard", "photos to the"])
def test_a_verdict_gives_the_lexicon_of_a_fresh_build(built, monkeypatch, term):
    """A likely entry needs no pass over the corpus, and only a new candidate needs mining."""
    before = everything(built)
    built.judge(term, "subjective", polarity=-0.8)
    with monkeypatch.context() as patch:
        if term == corpora.PRAISE:
            patch.delattr(corpus.Corpus, "__iter__")
        assert bool(built.score().counts["candidates"]) == (term == "photos to the")
    assert not built.score().counts["scored"]
    after = everything(built)
    built.db.execute("DELETE FROM settings WHERE name IN ('mined', 'described', 'scored')")
    assert built.score().counts["candidates"]
    assert everything(built) == after != before

    built.withdraw(term)
    built.score()
    assert everything(built) == before


def test_a_pool_and_a_cluster_give_the_lexicon_of_one_process(tmp_path, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(corpus, "SHARD", 1000)
    monkeypatch.setitem(tokenising.BATCH, True, 10_000)
    reviews = corpora.write(tmp_path / "r.jsonl", corpora.reviews(600))

    def scores(name, **settings):
        with Project(tmp_path / name, score=corpora.NO_ENCODER, **settings) as project:
            project.run(reviews)
            return everything(project), project.topics(rare=True)

    alone = scores("alone.db", workers=1)
    assert scores("pool.db", workers=2) == alone
    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_kwargs=quiet, **loopback
    ) as dask:
        assert scores("cluster.db", scheduler=dask.scheduler_address) == alone

        victim, read, texts = dask.workers[0].pid, corpus.Corpus.__iter__, []

        def read_and_kill(self):
            for shard in read(self):
                texts.append(shard)
                if len(texts) == 6:
                    os.kill(victim, 9)
                yield shard

        monkeypatch.setattr(corpus.Corpus, "__iter__", read_and_kill)
        assert scores("killed.db", scheduler=dask.scheduler_address) == alone
        assert dask.workers[0].pid != victim


def test_no_reviews_give_a_clear_message(tmp_path):
    (tmp_path / "empty.csv").write_text("text,rating\n")
    with Project(tmp_path / "p.db") as project, pytest.raises(EmptyError, match="no reviews"):
        project.run(tmp_path / "empty.csv")


@pytest.mark.parametrize("text", ["good", "!!!", "qqq xxq", "the of the of"])
def test_one_tiny_review_does_not_crash(tmp_path, text):
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        source = corpora.write(tmp_path / "r.jsonl", [{"text": text, "rating": 5, "best": 5}])
        if text == "good":
            assert project.run(source).counts["scored"] == 1
            assert project.lexicon().score("Lovely").polarity > 0
        else:
            with pytest.raises(EmptyError, match="Add more reviews"):
                project.run(source)


def test_a_mistyped_source_fails_alone_and_is_not_remembered(built, tmp_path):
    (error,) = built.run(tmp_path / "revews.csv").errors
    assert "revews.csv" in error
    assert built.run().errors == []


def test_without_the_encoder_the_run_says_what_to_do_and_keeps_the_lexicon(built, tmp_path):
    class Down(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(404)

        def log_message(self, *_):
            pass

    before = everything(built)
    with HTTPServer(("127.0.0.1", 0), Down) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        env = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "XDG_CACHE_HOME": str(tmp_path),
        }
        done = cli("score", built.path, "--encoder", "nobody/nothing", env=env)
        hub.shutdown()
    assert done.returncode == 1
    assert "--encoder FOLDER" in done.stderr and "--encoder none" in done.stderr
    assert everything(built) == before


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[mine]\nmin_cuont = 3", "Unknown setting `min_cuont` in `mine`"),
        ("[score]\nencoder = 5", "score.encoder"),
        ("[words]\nmarker = ['very']", "Unknown setting `marker`"),
        ("lang = 'xx'", "No pack for the language 'xx'"),
        ("lang = ", "not valid TOML"),
    ],
)
def test_a_wrong_setting_is_named_and_leaves_no_database(tmp_path, text, named):
    (tmp_path / "job.toml").write_text(text)
    with pytest.raises(ConfigError, match=named):
        Project(tmp_path / "p.db", config=tmp_path / "job.toml").run(tmp_path / "r.csv")
    assert not (tmp_path / "p.db").exists()


def test_a_jobs_paths_start_from_its_folder_and_its_lists_replace_the_packs(tmp_path):
    corpora.write(tmp_path / "r.jsonl", corpora.reviews(200))
    (tmp_path / "job.toml").write_text(
        "sources = ['r.jsonl']\n[words]\nmarkers = ['so']\n[score]\nencoder = 'none'"
    )
    with Project(tmp_path / "p.db", config=tmp_path / "job.toml") as project:
        project.run()
    with Project(tmp_path / "p.db") as project:
        features = project.explain("good").evidence
    assert [name for name in features if name.startswith("marker:")] == ["marker:so"]


@pytest.mark.parametrize("path", sorted((Path(job.__file__).parent / "jobs").glob("*.toml")))
def test_the_example_jobs_are_valid(tmp_path, path):
    assert Project(tmp_path / "p.db", config=path).pack.markers


def test_the_public_names():
    assert lexmine.__all__ == ["Entry", "Lexicon", "LexmineError", "Project"]
    assert [getattr(lexmine, name).__name__ for name in lexmine.__all__] == lexmine.__all__


def test_column_options_reach_the_remembered_files(tmp_path):
    rows = [row | {"best": None, "rating": row["rating"] + 1} for row in corpora.reviews(100)]
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        assert project.run(corpora.write(tmp_path / "r.jsonl", rows), scale=10).counts["high"] == 0
        assert project.run(scale=7).counts["high"] == 50


def test_reviews_in_another_language_are_refused_until_it_is_named(tmp_path):
    text = "Je suis vraiment déçue de cette cafetière, elle fuit depuis {} jours et reste bruyante."
    source = corpora.write(tmp_path / "r.jsonl", ({"text": text.format(i)} for i in range(30)))
    project = Project(tmp_path / "p.db", score=corpora.NO_ENCODER)
    with project, pytest.raises(ConfigError, match="--lang fr"):
        project.run(source)
    with Project(tmp_path / "p.db", lang="fr") as project:
        project.run()
        assert "déçue" in {entry.term for entry in project.entries()}
    with pytest.raises(ConfigError, match="is a project in 'fr'"):
        Project(tmp_path / "p.db", lang="en").run()


@pytest.mark.parametrize(
    "settings", [{"sources": "a/b.csv"}, {"score": "none"}, {"pack": object()}]
)
def test_a_keyword_of_the_wrong_type_is_refused(tmp_path, settings):
    with pytest.raises(ConfigError):
        Project(tmp_path / "p.db", **settings)


def test_a_setting_that_fails_is_not_remembered(built):
    project = Project(built.path, score={"evidence": ["tarot"]})
    with project, pytest.raises(ConfigError):
        project.score()
    with Project(built.path) as project:
        assert project.run().errors == []


def test_a_job_file_without_sources_keeps_them_and_is_no_source_itself(built, tmp_path):
    (path := tmp_path / "job.toml").write_text("[score]\nencoder = 'None'")
    with Project(built.path, config=path) as project:
        assert project.run().counts["unchanged files"] == 1
        with pytest.raises(ConfigError, match="--config"):
            project.run(path)


def test_a_link_is_followed_anew_in_each_run(built, tmp_path):
    link = tmp_path / "latest.jsonl"
    for day in ("monday", "tuesday"):
        link.unlink(missing_ok=True)
        link.symlink_to(corpora.write(tmp_path / f"{day}.jsonl", corpora.reviews(len(day), day)))
        assert built.run(*[link] * (day == "monday")).counts["new reviews"] == len(day)


def test_a_source_that_is_gone_keeps_its_reviews(built, tmp_path):
    built.run(path := corpora.write(tmp_path / "r.jsonl", corpora.reviews(20, "more")))
    before = everything(built)
    path.unlink()
    assert "forget --keep" in built.run().errors[0]
    built.forget(path, keep=True)
    assert (built.run().errors, everything(built)) == ([], before)


def test_rate_reads_a_pipe(built):
    command = [
        sys.executable,
        "-c",
        "from lexmine.cli import main; main()",
        "rate",
        built.path,
        "-",
    ]
    rows = subprocess.check_output(command, input=b"good\nbad\n").decode().splitlines()
    assert [row.split("\t")[0] for row in rows] == ["term", "good", "bad"]
