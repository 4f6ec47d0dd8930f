import logging

import httpx
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from search_server import mediawiki, searxng

from lexmine import Project
from lexmine.commands.search import search
from lexmine.configs.job import Job
from lexmine.configs.search import Search
from lexmine.core.errors import ConfigError, SourceError
from lexmine.crawler import http
from lexmine.crawler.search import FINDERS, service
from lexmine.crawler.search.plan import crossed

KEY = "key-4f9a71c2"


def held(project):
    return project.db.execute(
        "SELECT text, kind, location, origin FROM documents d JOIN holdings ON d.id = document_id "
        "JOIN sources s ON s.id = source_id ORDER BY d.id"
    ).fetchall()


def queued(project):
    return [url for (url,) in project.db.execute("SELECT url FROM frontier ORDER BY url")]


def errors(project):
    return project.db.execute("SELECT errors FROM runs ORDER BY id DESC").fetchone()[0]


def test_only_snippets_that_hold_their_marker_are_kept(project, server):
    server.answer = lambda _: searxng(
        "A VERY\n quiet room.", "Every room.", "A really big bed", None
    )
    run = project.search(provider="searxng", topics=["hotel"])
    assert held(project) == [
        ("A VERY quiet room.", "snippet", "https://reviews.example/0#searxng", "searxng")
    ]
    assert [call.q for call in server.calls] == ['"very" hotel', '"a real" hotel']
    call = server.calls[0]
    assert (call.path, call.format, call.pageno, call.language) == ("/search", "json", "1", "en")
    assert "me@lab.example" in call.headers["User-Agent"]
    assert (run.counts["results"], run.counts["new snippets"], run.errors) == (8, 1, [])
    assert queued(project) == []


def test_pages_are_queued_on_request_and_only_web_addresses_count(project, server):
    answer = searxng("very good", "nothing here", "very bad")
    answer["results"][2]["url"] = "javascript:alert(1)"
    server.answer = lambda _: answer
    project.search(provider="searxng", queue=True)
    assert queued(project) == ["https://reviews.example/0"]
    assert [row[0] for row in held(project)] == ["very good"]


def test_runs_move_on_then_rest_then_refresh_the_oldest(project, server):
    server.answer = lambda c: searxng(*["very good"] * (c.pageno == "1" and "very" in c.q))

    def asked(**settings):
        server.calls.clear()
        project.search(provider="searxng", **settings)
        return [f"{call.q} {call.pageno}" for call in server.calls]

    first = asked(topics=["inn", "spa"], pages=5, max_queries=3)
    assert first == ['"very" inn 1', '"a real" spa 1', '"very" spa 1']
    assert asked() == ['"a real" inn 1', '"very" inn 2', '"very" spa 2']
    assert asked() == []
    for days, query in ((31, '"a real" spa'), (40, '"a real" inn')):
        sql = "UPDATE queries SET asked = datetime('now', ?) WHERE query = ?"
        project.db.execute(sql, (f"-{days} days", query))
    assert asked() == ['"a real" inn 1', '"a real" spa 1']
    assert len(held(project)) == 1


def test_blocked_engines_mean_later(project, server):
    server.answer = lambda c: searxng(*["very good"] * ("very" in c.q), blocked=["bing"])
    run = project.search(provider="searxng")
    assert len(held(project)) == 1
    assert "bing: CAPTCHA" in run.errors[0]
    server.answer = lambda _: searxng(*["very fine"] * 5, blocked=["bing"])
    assert project.search().counts["queries"] == 2
    assert project.search().counts["queries"] == 0


def test_a_query_that_always_fails_does_not_hold_up_the_others(project, server):
    server.answer = lambda call: (500, b"", {}) if "very" in call.q else searxng("a real gem")
    with pytest.raises(SourceError):
        project.search(provider="searxng", max_queries=1)
    assert project.search().counts["new snippets"] == 1


@pytest.mark.parametrize("failure", [(429, b"", {"Retry-After": "0"}), (503, b"", {}), None])
def test_a_passing_failure_is_retried(project, server, failure):
    server.answer = lambda _: failure if len(server.calls) < 3 else searxng("very good")
    run = project.search(provider="searxng")
    assert (run.counts["queries"], run.errors, len(server.calls)) == (2, [], 4)


def test_the_delay_and_retry_after_are_waited_for(project, server, monkeypatch):
    waits = []
    monkeypatch.setattr(http.time, "sleep", waits.append)
    monkeypatch.setattr(http.time, "monotonic", lambda: 0)
    server.answer = lambda _: (429, b"", {"Retry-After": 40}) if len(waits) == 1 else searxng()
    project.search(provider="searxng", delay=2)
    assert waits == [0, 40, 2]


@pytest.mark.parametrize(
    ("answer", "calls", "message"),
    [
        ((403, b"Forbidden", {}), 1, "Add `json` to `search.formats`"),
        ((429, b"", {"Retry-After": 3600}), 1, "a pause of 3,600 seconds"),
        ((429, b"", {}), 3, "server.limiter: false"),
        ((302, b"", {"Location": "/elsewhere"}), 1, "Redirects are not followed"),
        ((502, b"", {}), 9, "3 queries failed in a row"),
        (b"<html>Sign in</html>", 3, "does not answer as searxng does"),
        (b" " * 3000, 1, "sent more than"),
    ],
    ids=range(7),
)
def test_a_failing_service_is_left_alone(project, server, monkeypatch, answer, calls, message):
    monkeypatch.setattr(service, "MAX_BYTES", 2000)
    server.answer = lambda _: answer
    with pytest.raises(SourceError):
        project.search(provider="searxng", topics=["inn", "spa"])
    assert message in errors(project)
    assert len(server.calls) == calls
    server.answer = lambda _: searxng()
    assert project.search().counts["queries"] == 4


def test_mediawiki_is_paged_and_its_markup_removed(project, server):
    snippet = 'a <span class="searchmatch">very</span> &quot;chic&quot; &lt;3'
    further = {"continue": {"sroffset": 500, "continue": "-||"}}
    server.answer = lambda c: mediawiki(501, snippet, **(further if c.sroffset == "0" else {}))
    project.search(provider="mediawiki", markers=["very"], pages=9)
    assert [(c.srsearch, c.sroffset) for c in server.calls] == [('"very"', "0"), ('"very"', "500")]
    page = "https://wiki.example/wiki/Caf%C3%A9_society#mediawiki"
    assert held(project) == [('a very "chic" <3', "snippet", page, "mediawiki")]


def test_mediawiki_errors_inside_a_200_are_failures(project, server):
    error = {"error": {"code": "cirrussearch-too-busy-error", "info": "Search is too busy."}}
    server.answer = lambda call: error if "very" in call.srsearch else mediawiki(0)
    assert "too busy" in project.search(provider="mediawiki").errors[0]


def test_brave_only_finds_pages_and_its_key_is_kept_nowhere(project, server, monkeypatch, caplog):
    monkeypatch.setenv("BRAVE_API_KEY", KEY + "\n")
    caplog.set_level(logging.DEBUG)
    found = {"results": [{"url": "https://inn.example/a", "description": "very unkeepable"}]}
    answers = iter(
        [
            {"query": {"more_results_available": True}, "web": found},
            {"query": {"more_results_available": False}},
            (422, {"error": {"detail": f"{KEY} is invalid"}}, {}),
        ]
    )
    server.answer = lambda _: next(answers)
    run = project.search(provider="brave", pages=3)
    assert (queued(project), held(project)) == (["https://inn.example/a"], [])
    assert [(c.offset, c.spellcheck) for c in server.calls] == [(n, "false") for n in "001"]
    assert server.calls[0].headers["X-Subscription-Token"] == KEY
    assert "BRAVE_API_KEY" in run.errors[0]
    everything = caplog.text + "".join(project.db.iterdump())
    assert KEY not in everything
    assert "unkeepable" not in everything


@pytest.mark.parametrize(("month", "calls"), [(2000, 1), (0, 3)])
def test_brave_stops_at_once_when_its_month_is_spent(project, server, monkeypatch, month, calls):
    monkeypatch.setenv("BRAVE_API_KEY", KEY)
    values = {"Limit": f"1, {month}", "Remaining": "0, 0", "Reset": "0, 86400"}
    server.answer = lambda _: (429, b"", {f"X-RateLimit-{k}": v for k, v in values.items()})
    with pytest.raises(SourceError):
        project.search(provider="brave")
    assert len(server.calls) == calls


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "Name a provider"),
        ({"provider": "bing"}, "not one of: searxng, mediawiki, brave"),
        ({"provider": "searxng"}, "Give the address"),
        ({"provider": "searxng", "url": "localhost:8888"}, "must be like"),
        ({"provider": "searxng", "url": "http://me:secret@localhost/"}, "no password"),
        ({"provider": "searxng", "urls": {"searx": "http://localhost"}}, "'searx' is not one of"),
        ({"provider": "searxng", "pages": 0}, "search.pages"),
    ],
)
def test_wrong_settings_leave_no_database(tmp_path, settings, message):
    with pytest.raises(ConfigError, match=message):
        Project(tmp_path / "p.db").search(**settings)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("key", ["", "two\nlines"])
def test_brave_needs_a_key(project, monkeypatch, key):
    monkeypatch.setenv("BRAVE_API_KEY", key)
    with pytest.raises(ConfigError, match="BRAVE_API_KEY"):
        project.search(provider="brave")


@settings(derandomize=True, deadline=None)
@given(st.text(' "!:<-*\\aORb！'), st.text(' "!:<-*\\aORb！'))
def test_markers_and_topics_are_never_commands(marker, topic):
    for query in crossed([marker], [topic]):
        assert query.count('"') == 2
        assert not any(word[0] in "!:<-" or word == "OR" for word in query.split())


def test_the_command_remembers_and_tells_outcomes_apart(tmp_path, server, caplog):
    caplog.set_level(logging.INFO, "lexmine")

    def run(*options):
        return CliRunner().invoke(search, [str(tmp_path / "p.db"), *options])

    server.answer = lambda _: searxng("very good")
    options = f"--provider searxng --url {server.url} --topic inn --max-queries 2 --delay 0"
    first = run(*options.split())
    assert first.exit_code == 0
    assert "Asked 2 queries and got 2 results: kept 1 snippets" in first.stdout
    server.answer = lambda call: searxng() if call.q == '"truly" inn' else (403, b"", {})
    assert run().exit_code == 3
    assert run().exit_code == 1


@pytest.mark.parametrize(("lang", "sent"), [("fr", "fr"), ("ja", "jp")])
def test_the_language_is_sent(server, monkeypatch, lang, sent):
    monkeypatch.setenv("BRAVE_API_KEY", KEY)
    server.answer = lambda _: {"query": {}, "results": []}
    urls = dict.fromkeys(("brave", "searxng"), server.url)
    with http.client(None) as client:
        for name in urls:
            FINDERS[name](client, Job(lang=lang, search=Search(urls=urls))).find("q", 0)
    assert (server.calls[0].search_lang, server.calls[1].headers["Accept-Language"]) == (sent, lang)


def test_a_lagging_wiki_is_waited_for(project, server, monkeypatch):
    monkeypatch.setattr(http.time, "sleep", (waits := []).append)
    lagged = (200, {"error": {"code": "maxlag", "info": "Waiting"}}, {"Retry-After": 5})
    server.answer = lambda _: lagged if len(server.calls) == 1 else mediawiki(1, "very chic")
    assert not project.search(provider="mediawiki", markers=["very"]).errors
    assert [call.maxlag for call in server.calls] == ["5", "5"] and waits[1] > 4


@pytest.mark.parametrize(("contact", "pause"), [(None, 6.5), ("me@lab.example", 0)])
def test_wikipedia_is_asked_slowly_without_a_contact(monkeypatch, caplog, contact, pause):
    monkeypatch.setattr(http.time, "sleep", (waits := []).append)
    stand_in = httpx.MockTransport(lambda _: httpx.Response(200, json=mediawiki(1)))
    with httpx.Client(transport=stand_in) as client:
        wiki = FINDERS["mediawiki"](client, Job(contact=contact, search=Search(delay=0)))
        assert wiki.count("very") == wiki.count("so") == 1
    assert waits[1] == pytest.approx(pause, abs=1) and ("`contact`" in caplog.text) == (not contact)
