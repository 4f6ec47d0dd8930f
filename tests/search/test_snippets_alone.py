from search_server import searxng

from lexmine.db import lexicon

OPINIONS = ["good", "great", "superb", "bad", "awful", "poor", "snazzy"]
THINGS = ["room", "bed", "lobby", "pool", "desk", "lift", "garden", "door"]


def test_snippets_alone_give_a_lexicon_and_hit_counts_take_over_its_pmi(project, server):
    def answer(call):
        if hasattr(call, "query"):
            return {"count": 1 if call.query == "very snazzy" else 1000}
        return searxng(*(f"The {thing} was very {word}." for thing in THINGS for word in OPINIONS))

    server.answer = answer
    project.search(provider="searxng", counts="infini-gram")
    project.workspace.remember(score={"encoder": "none"}, workers=1)
    project.score()
    sql = "SELECT count FROM lexicon WHERE term = 'snazzy' AND rejected IS NULL"
    assert project.db.execute(sql).fetchall() == [(len(THINGS),)]

    def pmi(term):
        return lexicon.evidence(project.db, term)["marker:very"]

    assert pmi("snazzy") > pmi("lobby")
    assert project.run().errors == []
    assert pmi("snazzy") < pmi("lobby")  # as the service has it
