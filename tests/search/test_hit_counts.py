import pytest
from search_server import mediawiki

from lexmine.db import hits
from lexmine.stages.search import count_hits


def score(project, **subjectivities):
    """Put terms into the lexicon. A subjectivity of None stands for a rejected term."""
    columns = [row[1] for row in project.db.execute("PRAGMA table_info(scores)")]
    for term, value in subjectivities.items():
        row = dict.fromkeys(columns, 0) | {"term": term, "model_subjectivity": value or 0.5}
        row |= {"decision": "ambiguous", "kind": "", "rejected": None if value else "name"}
        project.db.execute(f"INSERT INTO scores VALUES (:{', :'.join(columns)})", row)


@pytest.fixture
def count(project, server):
    with project.workspace.running("score", create=True):
        score(project, superb=0.99, snug=0.55, roomy=0.3, acme=None, **{":)": 0.5})

    def count(provider="infini-gram", **settings):
        server.calls.clear()
        with project.workspace.running("score") as run:
            project.workspace.remember(search={"counts": provider, **settings})
            count_hits(project.workspace, project.job.search.counts, run)
        return run

    return count


def test_the_budget_goes_to_the_least_certain_and_nothing_is_asked_twice(project, server, count):
    server.answer = lambda call: {"count": len(call.query), "approx": False}
    assert count(count_queries=6).counts["hit counts"] == 6
    asked = ["very", "a real", "snug", "very snug", "a real snug", "roomy"]
    assert hits.known(project.db, "infini-gram") == {query: len(query) for query in asked}
    assert (server.calls[0].index, server.calls[0].query_type) == (
        "v4_dclm-baseline_llama",
        "count",
    )
    count()
    rest = ["very roomy", "a real roomy", "superb", "very superb", "a real superb"]
    assert [call.query for call in server.calls] == rest


def test_a_term_with_no_hits_costs_one_query(project, server, count):
    server.answer = lambda call: {"count": 0 if call.query == "snug" else 9}
    count()
    assert "very snug" not in [call.query for call in server.calls]
    assert hits.known(project.db, "infini-gram")["very snug"] == 0


@pytest.mark.parametrize(
    ("provider", "failure"),
    [
        ("infini-gram", {"error": "Internal error", "count": 0}),
        ("infini-gram", (500, {"error": "Internal error"}, {})),
        ("infini-gram", {}),
        ("infini-gram", {"count": -1}),
        ("infini-gram", None),
        ("mediawiki", {"error": {"code": "ratelimited", "info": "Slow down."}}),
        ("mediawiki", {"query": {"search": []}}),
        ("mediawiki", mediawiki(0, warnings={"search": {"*": "The search timed out."}})),
    ],
)
def test_a_failure_is_never_zero(project, server, count, provider, failure):
    def good(_):
        return mediawiki(7) if provider == "mediawiki" else {"count": 7}

    server.answer = lambda call: failure if "snug" in repr(vars(call)) else good(call)
    assert len(count(provider).errors) == 1
    known = hits.known(project.db, provider)
    assert set(known.values()) == {7}
    assert "very superb" in known
    assert "snug" not in known
    server.answer = good
    assert count(provider).counts["hit counts"] == 3


def test_mediawiki_counts_exact_phrases(server, count):
    server.answer = lambda _: mediawiki(7)
    count("mediawiki", count_markers=1, count_queries=3)
    assert [call.srsearch for call in server.calls] == ['"very"', '"snug"', '"very snug"']


def test_two_corpora_are_never_pooled(project, server, count):
    server.answer = lambda call: {"count": 1} if call.index != "typo" else {"error": "No index"}
    count(count_queries=5)
    assert "in a row" in count(index="typo").errors[-1]
    assert len(hits.known(project.db, "infini-gram")) == 5
    count(index="another", count_queries=1)
    assert hits.known(project.db, "infini-gram") == {"very": 1}


def test_a_provider_without_totals_is_named(count):
    assert "not one of: mediawiki, infini-gram" in count("searxng").errors[0]


def estimated():
    answer = mediawiki(10_000)
    answer["query"]["searchinfo"]["approximate_totalhits"] = ""
    return answer


def test_an_estimate_is_no_count_and_is_not_asked_for_again(project, server, count):
    server.answer = lambda call: estimated() if call.srsearch == '"very"' else mediawiki(7)
    assert not count("mediawiki").errors
    known = hits.known(project.db, "mediawiki")
    assert "a real snug" in known and not any("very" in query for query in known)
    count("mediawiki")
    assert not server.calls


def test_a_service_that_estimates_every_marker_is_reported(server, count):
    server.answer = lambda _: estimated()
    assert "only estimates" in count("mediawiki").errors[0] and len(server.calls) <= 3
