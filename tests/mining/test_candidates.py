import corpora
import pytest
import spacy

from lexmine import Project
from lexmine.core.errors import ConfigError, EmptyError
from lexmine.db import candidates
from lexmine.miner import corpus, repeats


@pytest.fixture
def mined(tmp_path):
    """Mine some texts, each made a review of its own, and give the candidates by term."""

    def mine(texts, **settings):
        rows = [{"text": f"{text} No. {i}"} for i, text in enumerate(texts)]
        with Project(tmp_path / "mined.db", **settings) as project:
            project.add(corpora.write(tmp_path / "texts.jsonl", rows))
            project.mine()
            terms = [term for (term,) in project.db.execute("SELECT term FROM candidates")]
            return {term: candidates.candidate(project.db, term) for term in terms}

    return mine


FILLER = [row["text"] for row in corpora.reviews(60)]


def test_the_chunker_takes_what_follows_a_marker(mined):
    found = mined(
        [*FILLER, "It is utterly plonky.", "A plinth stood there."]
        + [f"It was a real slog through mud, take {i}." for i in range(3)]
        + [f"Such a gust of fresh wind, take {i}." for i in range(3)]
    )
    assert found["plonky"].found_by == found["gust of fresh wind"].found_by == "chunk"
    assert found["slog through mud"].found_by == "frequency"
    assert "plinth" not in found


def test_reviews_with_nothing_to_mine_are_refused_in_words(tmp_path):
    with Project(tmp_path / "p.db") as project:
        project.add(corpora.write(tmp_path / "texts.jsonl", [{"text": "", "cons": "N/A"}]))
        with pytest.raises(EmptyError, match="no lexicon"):
            project.mine()


def test_the_chunker_takes_pros_and_cons(mined):
    assert mined([*FILLER, "Great game.\nCons: janky"])["janky"].found_by == "chunk"


def test_names_and_fragments_are_rejected_but_not_an_idiom_that_is_also_a_title(mined, monkeypatch):
    monkeypatch.setattr("lexmine.miner.candidates.COMMON", 0)
    found = mined(
        FILLER
        + [f"I saw The Long Goodnight {i} times, and the gags fall flat." for i in range(5)]
        + [f"On day {i} we saw {i} Basket Case." for i in range(9)]
        + [f"Our guide {i} was a basket case." for i in range(4)]
        + [f"A long wait, then goodnight at {i}." for i in range(6)]
    )
    assert found["ostrand"].rejected == found["long goodnight"].rejected == "name"
    assert found["gags fall"].rejected == "fragment of a longer phrase"
    assert found["goodnight"].rejected is found["gags fall flat"].rejected is None
    assert found["basket case"].rejected is None


def test_german_capitals_are_no_names(mined):
    found = mined([f"Das ist ein echter Reinfall seit {i} Tagen." for i in range(4)], lang="de")
    assert found["reinfall"].rejected is None


def test_a_stock_sentence_does_not_count_every_time(mined):
    stock = "This reviewer was handed the gizmo free of charge by its maker. Early teaser."
    found = mined([f"{stock} My gadget is number {i}." for i in range(400)], mine={"min_count": 1})
    counts = [found[term].count for term in ("gizmo", "teaser", "gadget")]
    assert counts == [1, repeats.SHORT_COPIES, 400]


def test_spellings_share_a_lemma_and_different_words_do_not(mined):
    said = ["À fuir"] * 8 + [
        "A fuir",
        "A fuire",
        "La tache",
        "La tâche",
        "Décevant",
        "Decevant",
    ] * 3
    texts = [f"{words}, avis {i} du client sur un contrat." for i, words in enumerate(said)]
    filler = [f"Le dossier {i} est dans la boîte avec les autres." for i in range(60)]
    found = mined([*texts, "Décevant.", *filler], lang="fr")
    assert found["à fuir"].lemma == found["a fuir"].lemma == found["a fuire"].lemma
    assert found["décevant"].lemma == found["decevant"].lemma
    assert found["tache"].lemma != found["tâche"].lemma


def test_a_last_accent_keeps_two_words_apart(mined):
    texts = [f"Je recommande, avis {i}. Un recommandé, avis {i}." for i in range(3)]
    found = mined([*texts, "Un recommandé."], lang="fr")
    assert (found["recommande"].count, found["recommandé"].count) == (3, 4)


def test_counts_cover_the_corpus_beyond_the_sample(mined, monkeypatch):
    monkeypatch.setattr(corpus, "SHARD", 300)
    monkeypatch.setattr(corpus, "SAMPLE", 600)
    found = mined(
        [f"The gadget cost {i}. Always the same old opening words, as ever." for i in range(300)],
        workers=1,
        mine={"min_count": 1},
    )
    assert (found["gadget"].count, found["opening"].count) == (300, 1)


@pytest.mark.parametrize(
    ("lang", "text", "term"),
    [
        ("en", "😀  Hm,\tso  {} is\nvery  Snazzy", "snazzy"),
        ("fr", "Œuf {}, un vrai coup d’éclat", "coup d'éclat"),
        ("ja", "{} 。 とても 瑞々しい", "瑞々しい"),
    ],
)
def test_examples_point_at_the_term(tmp_path, lang, text, term):
    rows = [
        {"text": f"{i} " + "et des " * 9 * (lang == "fr"), "pros": text.format(i) + f" {i}"}
        for i in range(9)
    ]
    with Project(tmp_path / "p.db", lang=lang) as project:
        project.add(corpora.write(tmp_path / "texts.jsonl", rows))
        project.mine()
        examples = project.explain(term).examples
    assert {example.match.lower().replace("’", "'") for example in examples} == {term}
    assert {example.source for example in examples} == {"texts.jsonl"}


def test_a_trained_pipeline_gives_tags_and_lemmas(mined, tmp_path):
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("attribute_ruler")
    ruler.add([[{"LOWER": corpora.FACT}]], {"POS": "VERB", "LEMMA": "quand"})
    nlp.to_disk(tmp_path / "tagger")
    found = mined(FILLER * 2, mine={"pipeline": str(tmp_path / "tagger")})[corpora.FACT]
    assert (found.lemma, found.pos) == ("quand", "verb")
    with pytest.raises(ConfigError, match="no_such_pipeline"):
        mined(FILLER, mine={"pipeline": "no_such_pipeline"})
