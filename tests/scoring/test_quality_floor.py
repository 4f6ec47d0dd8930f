"""A floor on quality, on real text: 2,500 of the demo's film reviews, with the real encoder.

The expectations are model-labelled. No film review gave the shipped model a label.
"""

import corpora
import numpy as np
import pytest

from lexmine import Project
from lexmine.configs.annotations import domains
from lexmine.core.workers import Workers
from lexmine.demo.site import film_reviews
from lexmine.miner.corpus import Corpus
from lexmine.scoring.description import Described
from lexmine.scoring.evidence import EVIDENCE
from lexmine.scoring.extraction import Resources
from lexmine.scoring.labels import project_labels

PRAISE = """engrossing, superbly, heartwarming, gripping, riveting, unforgettable, underrated,
well-acted, spellbinding, masterful, highly recommended, must see, worth watching, worth a look,
top notch, steals the show, edge of your seat, pleasantly surprised, beautifully shot"""
BLAME = """unwatchable, unfunny, miscast, amateurish, plotless, incoherent, laughably, unconvincing,
drivel, overacting, uninspired, fell asleep, plot holes, makes no sense, falls flat, don't waste,
avoid at all costs, fast forward, at all costs, save yourself, over the top"""
NEITHER = """movie, director, kitchen, brother, murder, killed, war, police, hollywood, john,
zombie, yesterday, new york, main character, years ago, great movie, bad acting, very good, one of,
good film, in the film, end of the movie, high school, special effects"""
TOPICS = "plot, acting, script, dialogue, soundtrack, cinematography, special effects, ending"


def terms(listed):
    return [" ".join(term.split()) for term in listed.split(",")]


@pytest.fixture(scope="module")
def reviews():
    return film_reviews(3000)


@pytest.fixture(scope="module")
def films(tmp_path_factory, reviews):
    folder = tmp_path_factory.mktemp("films")
    rows = (
        {"text": text, "rating": up, "best": 1} for i, (text, up) in enumerate(reviews) if i % 6
    )
    with Project(folder / "films.db") as project:
        project.run(corpora.write(folder / "reviews.jsonl", rows))
        yield project


def test_it_finds_praise_and_blame_that_the_pack_lacks(films):
    weight = {entry.term: entry.weight for entry in films.entries() if entry.count}
    wanted = {**dict.fromkeys(terms(PRAISE), 1), **dict.fromkeys(terms(BLAME), -1)}
    found = {term: np.sign(weight[term]) for term in wanted if term in weight}
    assert found.items() <= wanted.items()
    assert len(found) >= 0.7 * len(wanted), wanted.keys() - found.keys()
    assert sum(entry.origin == "mined" for entry in films.entries()) > 1000


def test_names_plot_events_fragments_and_redundant_phrases_stay_out(films):
    assert {entry.term for entry in films.entries()} & set(terms(NEITHER)) == set()


def test_topics_are_told_apart(films):
    assert sum(entry.kind == "topic" for entry in films.rate(terms(TOPICS))) >= 6


def test_every_weight_is_on_the_side_of_its_meaning(films):
    for entry in films.entries():
        assert entry.weight != 0
        assert entry.weight * np.sign(entry.polarity) >= 0.24 * abs(entry.polarity)


def test_unseen_reviews_get_their_side(films, reviews):
    score = films.lexicon().score
    assert np.mean([(score(text).polarity > 0) == up for text, up in reviews[::6]]) > 0.8


def test_no_kind_of_evidence_is_blank(films):
    links = [("good", "great", 1.0), ("great", "dull", -1.0), ("dull", "boring", 1.0)]
    resources = Resources(EVIDENCE, domains("en"), thesaurus=links)
    corpus, labels = Corpus(films.db, films.pack), project_labels(films.db, films.pack)
    found = Described.of(films.db, corpus, None, labels, resources, Workers(1)).extracted
    assert np.isfinite(films.explain("falls flat").evidence["parts:entry"])
    for name, kind in EVIDENCE.items():
        given = {feature: v for feature, v in found.features.items() if kind.target(feature)}
        blank = [f for f, v in given.items() if not np.nanstd(v) > 0 and f[:7] != "marker:"]
        assert (bool(given) or kind.needs == "words", blank) == (True, []), name


@pytest.mark.parametrize(
    "feature",
    [
        *("seeds", "ratings", "coherence", "nearby:polarity", "domains:polarity"),
        *(f"{name}:polarity" for name in ("neighbours", "conjunctions", "kin", "patterns")),
        *(f"{name}:polarity" for name in ("spelling", "encoder", "corpus", "wording", "parts")),
    ],
)
def test_each_sign_of_polarity_points_the_right_way(films, feature):
    sql = "SELECT avg(value * polarity / abs(polarity)) FROM lexicon JOIN evidence USING (term) "
    (mean,) = films.db.execute(f"{sql} WHERE confident AND feature = ?", (feature,)).fetchone()
    assert mean > 0.002


@pytest.mark.parametrize(("decision", "polarity"), [("subjective", 0.5), ("objective", None)])
def test_a_reviewer_who_gives_one_answer_only_moves_few_other_terms(
    films, tmp_path, decision, polarity
):
    films.db.execute("VACUUM INTO ?", (str(copy := tmp_path / "copy.db"),))
    with Project(copy) as project:
        for entry in project.queue(limit=30):
            project.judge(entry.term, decision, polarity)
        project.score()
        before, after = ({entry.term for entry in each.entries()} for each in (films, project))
    assert 10 < len(before ^ after) < 0.05 * len(before)
