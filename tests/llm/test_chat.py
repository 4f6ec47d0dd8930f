"""Servers that fail, stall or answer nonsense, and the key."""

import json
import logging
from threading import Event

import pytest
from chat_server import TEST, completion, expert, labels, uses
from hypothesis import given
from hypothesis import strategies as st
from search.search_server import serving

from lexmine import Project
from lexmine.configs.llm import KEY, load_prompt
from lexmine.core.errors import ConfigError, SourceError
from lexmine.review.llm.chat import key_for
from lexmine.review.llm.questions import labels_in

SECRET = "sk-a1B2c3D4e5F6"


def stored(project):
    return project.db.execute("SELECT count(*) FROM model_labels").fetchone()[0]


def after(server, count, answer):
    """Answer so many requests well, and the rest in this way."""
    server.answer = lambda call: expert(call) if len(server.calls) <= count else answer(call)


FAULTS = {
    "breaks": ((500, b"", {}), "answered 500"),
    "hangs up": (None, "did not answer"),
    "lacks the model": ((404, b"", {}), "model's name"),
    "has no quota": ((429, b"", {"Retry-After": 3600}), "quota"),
    "is a web page": (b"<html>Welcome</html>", "chat protocol"),
    "has no choice": ({"choices": []}, "chat protocol"),
    "floods": (b" " * 2_100_000, "more than 2 MB"),
    "refuses": (completion(None), "no label"),
    "chats": (completion("Certainly! Words are fascinating."), "no label"),
    "is cut off": (completion('{"zorvic": "praise", "ble'), "no label"),
    "nests": (completion("[" * 100_000), "no label"),
}


@pytest.mark.parametrize(("answer", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_and_is_not_held_against_the_model(project, server, answer, message):
    server.answer = lambda _: answer
    with pytest.raises(SourceError, match=message):
        project.label()
    assert not project.db.execute("SELECT * FROM model_answers").fetchall()


def test_a_run_keeps_what_came_before_a_fault_and_the_next_resumes(project, server):
    after(server, TEST + 1, lambda _: None)
    assert project.run().outcome == "partial"
    assert stored(project) == 8
    server.answer = expert
    server.calls.clear()
    assert not project.run().errors
    assert (stored(project), len(server.calls)) == (16, 1)


def test_a_stalled_server_ends_the_asking(project, server):
    ended = Event()
    server.answer = lambda _: ended.wait(30) and None
    try:
        with pytest.raises(SourceError, match="raise `timeout`"):
            project.label(timeout=0.1)
    finally:
        ended.set()
    assert project.status().runs[0].outcome == "failure"


def test_nonsense_does_not_use_up_the_budget(project, server):
    after(server, TEST, lambda _: completion("Hello."))
    with pytest.raises(SourceError, match="3 queries failed in a row"):
        project.label(max_terms=200)
    assert len(server.calls) == TEST + 3


def test_a_passing_failure_is_tried_again(project, server):
    server.answer = lambda call: expert(call) if len(server.calls) % 2 == 0 else (503, b"", {})
    assert not project.label().errors
    assert stored(project) == 16


def test_a_server_without_schemas_is_asked_plainly(project, server):
    def plain(call):
        if hasattr(call, "response_format"):
            return 400, b"", {}
        return completion(f"<think>{{hm}}</think>```json\n{json.dumps(labels(call)).upper()}\n```")

    server.answer = plain
    assert not project.label().errors
    assert (stored(project), len(server.calls)) == (16, 1 + TEST + 2)


def test_a_term_that_got_no_label_is_asked_once_more(project, server):
    term = project.queue()[0].term
    server.answer = lambda call: completion(labels(call) | {term: "splendid"})
    for _ in range(3):
        project.label()
    assert sum(term in uses(call) for call in server.calls) == 2
    assert stored(project) == 15


@given(
    st.text() | st.dictionaries(st.sampled_from("abc}"), st.text() | st.just("praise") | st.none())
)
def test_any_reply_gives_only_known_labels_of_the_terms_asked(reply):
    found = labels_in(reply if isinstance(reply, str) else json.dumps(reply), ["a", "}"])
    assert found.keys() <= {"a", "}"}
    assert set(found.values()) <= load_prompt().labels.keys()
    if isinstance(reply, dict):
        assert all(found[term] == "praise" for term in "a}" if reply.get(term) == "praise")


def test_the_key_goes_to_the_server_alone(project, server, monkeypatch, caplog):
    monkeypatch.setenv(KEY, SECRET)
    caplog.set_level(logging.INFO)
    with serving() as elsewhere:
        after(server, TEST + 1, lambda _: (307, SECRET.encode(), {"Location": elsewhere.url}))
        [error] = project.label().errors
    assert "Redirects are not followed" in error
    assert not elsewhere.calls
    assert {call.headers["Authorization"] for call in server.calls} == {f"Bearer {SECRET}"}

    server.answer = lambda _: (200, b"", {f"bad header {SECRET}": ""})
    assert "did not answer" in project.run().errors[0]
    assert SECRET not in caplog.text + repr(project.status()) + "".join(project.db.iterdump())


def test_no_key_is_sent_unless_it_is_meant_for_this(project, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    project.label()
    assert "Authorization" not in server.calls[0].headers


@pytest.mark.parametrize("url", ["me:{0}@{1}/v1", "{1}/v1?key={0}", "{1}/key/{0}/v1", "{1}#{0}"])
def test_a_url_with_a_secret_is_refused_unstored(built, server, url):
    with pytest.raises(ConfigError, match=KEY) as refusal:
        built.label(model="m", url="http://" + url.format(SECRET, server.url[len("http://") :]))
    assert SECRET not in str(refusal.value) + "".join(built.db.iterdump())
    assert not server.calls


def test_a_key_must_be_well_formed_and_travel_safely(monkeypatch):
    monkeypatch.setenv(KEY, f" {SECRET}\n")
    assert key_for("https://llm.example/v1") == key_for("http://localhost:8080") == SECRET
    with pytest.raises(ConfigError, match="unencrypted"):
        key_for("http://llm.example/v1")
    monkeypatch.setenv(KEY, f"Bearer {SECRET}")
    with pytest.raises(ConfigError, match="nothing else"):
        key_for("http://localhost:8080")


def test_a_model_that_fails_its_test_is_not_remembered(built, server):
    server.answer = lambda call: completion(dict.fromkeys(uses(call), "topic"))
    with pytest.raises(ConfigError, match="known terms right"):
        built.label(model="weak", url=server.url, delay=0)
    with Project(built.path) as later:
        assert not later.run().errors
