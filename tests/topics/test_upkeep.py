"""When topics are counted, and that old counts never pass for new ones."""

import json
import signal
import subprocess
import sys
import threading
import time

import corpora
import pytest

from lexmine import Project
from lexmine.core.errors import BusyError, EmptyError
from lexmine.db import topics

COMMAND = [sys.executable, "-c", "from lexmine.cli import main; main()"]
COUNTS = ("topic_forms", "topic_counts", "topic_opinions")
LATE = {"review_id": "a", "author": "A", "cons": "The soup", "product": "Elm", "date": "2026-05-01"}
LATE["text"] = "We came by on a Sunday with two of our friends and sat by the window for an hour."


@pytest.fixture
def counted(shop, tmp_path):
    shop.topics()
    shop.db.execute("VACUUM INTO ?", (str(path := tmp_path / "copy.db"),))
    with Project(path) as project:
        project.db.execute("PRAGMA journal_mode = WAL")
        yield project


def stored(project):
    return [project.db.execute(f"SELECT * FROM {table}").fetchall() for table in COUNTS]


def blamed(project):
    sql = "SELECT negative, outdated FROM topics WHERE topic = 'soup'"
    return project.db.execute(sql).fetchone()


def test_they_are_counted_on_request_and_apply_does_not_depend_on_it(built):
    usage = topics.usage(built.db)
    built.run()
    assert usage.tags and not any(stored(built))
    assert built.topics(rare=True) and topics.usage(built.db) == usage
    runs = len(built.status(99).runs)
    built.topics()
    assert len(built.status(99).runs) == runs


def test_run_keeps_them_current_and_score_marks_them(counted, tmp_path, caplog):
    before, _ = blamed(counted)
    counted.add(corpora.write(tmp_path / "more.jsonl", [{"cons": "The soup"}]))
    assert counted.topics("soup")[0].negative == before and "not counted: 1" in caplog.text
    counted.score()
    assert blamed(counted) == (before, 1)
    counted.run()
    assert blamed(counted) == (before + 1, 0)


def test_a_verdict_in_plain_sql_outdates_them_and_then_counts(counted):
    counted.db.execute("INSERT INTO verdicts (term, decision) VALUES ('soup', 'objective')")
    assert blamed(counted)[1] == 1
    assert "soup" not in [each.topic for each in counted.topics()]
    assert counted.db.execute("SELECT DISTINCT outdated FROM topics").fetchall() == [(0,)]


@pytest.mark.parametrize(
    "change", [{"product": "Oak"}, {"date": "2026-06-01"}, {"text": LATE["text"] + " Hm."}]
)
def test_a_corrected_review_takes_the_counts_with_it(counted, tmp_path, change):
    counted.run(path := corpora.write(tmp_path / "late.jsonl", [LATE]))
    path.write_text(json.dumps(row := LATE | change))
    counted.add(path)
    assert not any(stored(counted))
    counted.run()
    sql = "SELECT product, month, text FROM topic_examples WHERE month > '2026-04'"
    ((product, month, text),) = counted.db.execute(sql)
    assert (product, month) == (row["product"], row["date"][:7]) and text.endswith(
        row["text"][-20:] + "  The soup"
    )


def test_forget_leaves_nothing_of_the_reviews(counted, tmp_path):
    before = stored(counted)
    counted.run(path := corpora.write(tmp_path / "late.jsonl", [LATE]))
    counted.forget(path)
    assert stored(counted) == before
    counted.forget(*counted.job.sources)
    assert not any(stored(counted)) and topics.usage(counted.db) is None
    with pytest.raises(EmptyError, match="no topics yet"):
        counted.topics()


@pytest.mark.parametrize("cause", ["Another run", "read-only"])
def test_where_nothing_can_be_written_the_last_counts_are_shown(counted, caplog, cause):
    counted.judge("soup", "objective")
    with Project(counted.path) as reader, counted.workspace.running("crawl"):
        reader.db.execute(f"PRAGMA query_only = {cause == 'read-only'}")
        assert reader.topics("soup") and "older" in caplog.text and cause in caplog.text
        counted.db.execute("DELETE FROM documents WHERE id = 1")
        with pytest.raises(EmptyError, match=f"no topics yet.*{cause}"):
            reader.topics()


def test_others_wait_for_a_count_and_for_no_other_run(counted):
    def score():
        with Project(counted.path) as project:
            outcomes.append(project.score().outcome)

    outcomes = []
    with counted.workspace.running("topics"):
        (thread := threading.Thread(target=score)).start()
        thread.join(1.5)
        assert not outcomes
    thread.join()
    assert outcomes == ["success"]
    with counted.workspace.running("crawl"), pytest.raises(BusyError):
        score()


def test_two_commands_at_once_count_once(counted):
    counted.judge("soup", "objective")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    both = [subprocess.Popen([*COMMAND, "topics", counted.path], **pipes) for _ in range(2)]
    (first, said), (second, also) = (each.communicate() for each in both)
    assert first == second and "\nstaff\t" in first and "\nsoup\t" not in first
    assert said + also == "Counting topics\n"


def test_the_review_site_counts_them_as_it_starts(built):
    with subprocess.Popen([*COMMAND, "review", built.path], stdout=subprocess.PIPE) as server:
        for _ in range(600):
            if topics.state(built.db) == "current":
                break
            time.sleep(0.1)
        server.send_signal(signal.SIGTERM)
    assert server.returncode == 0 and all(stored(built))


def test_the_counts_depend_on_neither_shards_nor_workers(counted, monkeypatch):
    before = stored(counted)
    monkeypatch.setattr("lexmine.miner.corpus.SHARD", 5000)
    counted.db.execute("UPDATE topic_state SET inputs = ''")
    with Project(counted.path, workers=2) as project:
        project.topics()
    assert stored(counted) == before and blamed(counted)[1] == 0


def test_asking_leaves_the_job_as_another_program_has_changed_it(counted, tmp_path):
    assert len(counted.job.sources) == 1
    with Project(counted.path) as other:
        other.run(corpora.write(tmp_path / "late.jsonl", [LATE]))
        other.judge("soup", "objective")
    counted.topics()
    with Project(counted.path) as other:
        assert len(other.job.sources) == 2


def test_reviews_that_name_nothing_have_no_topics(tmp_path):
    rows = [{"text": f"{'very ' * (n % 7)}good {n}", "rating": 1 + n % 5} for n in range(60)]
    with Project(tmp_path / "bare.db", score=corpora.NO_ENCODER) as project:
        project.run(corpora.write(tmp_path / "bare.jsonl", rows))
        assert project.topics(rare=True) == [] and topics.state(project.db) == "current"
