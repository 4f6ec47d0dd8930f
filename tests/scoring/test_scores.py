"""What `score` makes of a corpus with planted terms, without the encoder."""

import random

import corpora
import pytest
from corpora import BLAME, FACT, PRAISE

from lexmine import Project
from lexmine.core.errors import ConfigError
from lexmine.core.records import Document
from lexmine.db import documents, hits
from lexmine.scoring.evidence import EVIDENCE


def extended(project, rows):
    project.run(corpora.write(project.path.parent / "more.jsonl", rows))
    return {entry.term: entry for entry in project.entries()}


def said(sentence, rating, times=40):
    """Reviews of one rating that each hold a sentence, in which {} is some thing."""
    pick = random.Random(sentence).choice
    rows = [row for row in corpora.reviews(2 * times, sentence) if row["rating"] == rating]
    return [r | {"text": f"{r['text']} {sentence.format(pick(corpora.THINGS))}"} for r in rows]


def test_unknown_opinion_words_are_found_and_facts_are_not(built):
    lexicon = {entry.term: entry for entry in built.entries()}
    assert lexicon[PRAISE].polarity > 0 < lexicon[PRAISE].weight
    assert lexicon[BLAME].polarity < 0 > lexicon[BLAME].weight
    assert (lexicon[PRAISE].origin, lexicon[PRAISE].pos) == ("mined", "adjective")
    assert (lexicon["good"].origin, lexicon["good"].polarity) == ("seed", 1)
    assert not lexicon.keys() & {FACT, "ostrand", "took", "very good"}
    assert built.explain(FACT).entry.decision == "objective"


def test_a_weight_has_its_counts_and_its_interval(built):
    entry = built.explain(PRAISE).entry
    assert entry.high > entry.low > 0
    assert entry.weight_min < entry.weight < entry.weight_max


def test_every_feature_can_be_read_with_sql(built):
    sql = "SELECT feature, value FROM evidence WHERE term = ?"
    praise, blame, fact = (dict(built.db.execute(sql, (t,))) for t in (PRAISE, BLAME, FACT))
    assert {f"marker:{marker}" for marker in built.pack.markers} < praise.keys()
    assert "cohesion" not in praise  # it tells of phrases only
    assert praise["markers"] > 0 > fact["markers"]
    for feature in ("ratings", "coherence", "conjunctions:polarity", "neighbours:polarity"):
        assert praise[feature] > 0 > blame[feature]


def test_a_negated_use_in_a_con_is_no_evidence_against_a_word(built):
    rows = [
        {"text": f"Visit {i}", "pros": f"Splendy {thing}", "cons": f"The {thing} is not wuffly"}
        for i, thing in enumerate(corpora.THINGS)
    ]
    extended(built, [*rows, *({"text": str(i), "cons": f"Drabbish {i}"} for i in range(60))])
    pros_cons = {t: built.explain(t).evidence["pros_cons"] for t in ("wuffly", "drabbish")}
    assert pros_cons["wuffly"] > 0 > pros_cons["drabbish"]


def test_cons_in_plain_text_do_not_take_the_reviews_rating(built):
    text = "Great game. Pros: the {0}. Cons: laggy {0}"
    extended(built, [{"text": text.format(t), "label": "positive"} for t in corpora.THINGS])
    laggy = built.explain("laggy")
    assert (laggy.entry.high, laggy.entry.low) == (0, len(corpora.THINGS))
    assert laggy.evidence["pros_cons"] < 0


def test_the_topics_of_complaints_stay_out(built):
    assert "claimant" not in extended(built, said("I phoned the claimant about the {}.", 1))
    assert built.explain("claimant").entry.weight < 0


def test_an_imported_term_is_no_discovery(built, tmp_path):
    (path := tmp_path / "stock.tsv").write_text("term\tpolarity\ngood\tpositive\n")
    built.import_lexicon(path)
    built.score()
    found = dict(built.db.execute("SELECT term, first_run FROM lexicon WHERE confident"))
    assert found[PRAISE] and found["good"] is None


def test_a_job_can_exclude_terms(built):
    with Project(built.path, mine={"exclude": [PRAISE.title(), "good"]}) as project:
        project.score()
        assert not {PRAISE, "good"} & {entry.term for entry in project.entries()}
        assert project.explain(PRAISE).rejected == "excluded by the job"


def test_a_lean_reverses_a_clear_meaning_only_once_a_verdict_confirms_it(built):
    rows = [{"text": f"Oh, wonderful {t}.", "rating": 1, "best": 5} for t in corpora.THINGS]
    assert extended(built, rows)["wonderful"].weight > 0
    assert ("wonderful",) in built.db.execute("SELECT term FROM queue_disputed").fetchall()
    built.db.execute("INSERT INTO verdicts VALUES ('wonderful', 'subjective', -0.5, NULL)")
    built.score()
    assert built.explain("wonderful").entry.weight < 0


def test_an_ambiguous_word_takes_its_side_from_the_domain(built):
    rows = [{"text": f"The {t} is quiet.", "rating": 5, "best": 5} for t in corpora.THINGS]
    quiet = extended(built, rows)["quiet"]
    assert (quiet.polarity, quiet.weight > 0) == (0, True)
    assert ("quiet",) in built.db.execute("SELECT term FROM queue_own").fetchall()


def test_a_phrase_that_adds_nothing_to_its_word_is_rejected(built):
    extended(
        built, said("A really excellent gizmo for the {}.", 5, 4) + said("So excellent {}.", 5)
    )
    assert built.explain("excellent gizmo").rejected == "says no more than one of its words"


def test_without_ratings_the_weight_is_the_polarity(tmp_path):
    with Project(tmp_path / "p.db", score=corpora.NO_ENCODER) as project:
        lexicon = extended(project, ({"text": row["text"]} for row in corpora.reviews(600)))
    assert lexicon[PRAISE].polarity > 0 > lexicon[BLAME].polarity
    assert all(e.weight == e.polarity and e.weight_min is None for e in lexicon.values())


def test_snippets_propose_terms_and_leave_the_pmi_alone(built):
    before = built.explain(FACT).evidence["markers"]
    found = [Document(f"very {FACT} {i}, so plonky {i}", kind="snippet") for i in range(80)]
    documents.hold(built.db, documents.source_id(built.db, "query", "searxng"), found)
    built.score()
    assert built.explain(FACT).evidence["markers"] == before
    assert built.explain("plonky").count == 80


def test_web_hit_counts_replace_a_terms_own(built):
    counts = {"very": 10**9, FACT: 10**5, f"very {FACT}": 900, PRAISE: 10**5, f"very {PRAISE}": 1}
    for query, count in counts.items():
        hits.put(built.db, "infini-gram", "index", query, count)
    with Project(built.path, search={"counts": "infini-gram"}) as project:
        project.score()
        very = {term: project.explain(term).evidence["marker:very"] for term in (FACT, PRAISE)}
    assert very[FACT] > very[PRAISE]


def test_a_thesaurus_covers_words_that_the_corpus_lacks(built, tmp_path):
    path = tmp_path / "th.dat"
    path.write_text(f"UTF-8\n{PRAISE}|1\n(adj)|snorfle|grindle (antonym)\n", "utf-8")
    assert [entry.polarity for entry in built.rate(["snorfle", "grindle"])] == [0, 0]
    with Project(built.path, score={"thesauri": [path]}) as project:
        project.score()
        like, unlike = project.rate(["snorfle", "grindle"])
    assert like.polarity > 0 > unlike.polarity
    assert like.subjectivity > 0.5


@pytest.mark.parametrize("name", EVIDENCE)
def test_each_kind_of_evidence_works_alone(built, name):
    with Project(built.path, score={"evidence": [name]}) as project:
        project.score()
        assert all(-1 <= e.weight <= 1 for e in project.entries(everything=True))
        assert ("markers" in project.explain(PRAISE).evidence) == (name == "markers")


def test_unknown_evidence_is_named(built):
    project = Project(built.path, score={"evidence": ["tarot"]})
    with project, pytest.raises(ConfigError, match="tarot"):
        project.score()


def test_a_pack_of_three_lists_gives_a_lexicon(tmp_path):
    (tmp_path / "pack.toml").write_text(
        'markers = ["very", "really", "so"]\nnegators = ["not"]\n'
        'positive_seeds = ["good", "great", "excellent"]\n'
        'negative_seeds = ["bad", "awful", "terrible"]\n'
    )
    with Project(tmp_path / "p.db", pack=tmp_path, score=corpora.NO_ENCODER) as project:
        lexicon = extended(project, corpora.reviews(1500))
    mined = {term: entry.polarity > 0 for term, entry in lexicon.items() if entry.origin == "mined"}
    right = [term in (corpora.GOOD if good else corpora.BAD) for term, good in mined.items()]
    assert sum(right) > max(30, 0.85 * len(right))
