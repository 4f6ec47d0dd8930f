"""These download the real encoder into the user's cache, once."""

import corpora
import numpy as np
import pytest

from lexmine import Project
from lexmine.configs.job import ENCODER
from lexmine.core.errors import EncoderError
from lexmine.db.connection import connect
from lexmine.scoring.encoders import encoder

REVIEWS = [
    "The staff were so gracious, and the garden was really enchanting. We parked by the station.",
    "A truly shambolic stay: the carpet was utterly revolting. We parked by the station twice.",
]


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    rows = [*corpora.reviews(48), *({"text": text} for text in REVIEWS)]
    with Project(folder / "small.db") as project:
        project.run(corpora.write(folder / "reviews.jsonl", rows))
        yield project


def test_fifty_reviews_give_a_sensible_lexicon(small):
    lexicon = {entry.term: entry for entry in small.entries()}
    assert lexicon["gracious"].polarity > 0 > lexicon["revolting"].polarity
    assert lexicon.keys() & {"station", "parked", "took", *corpora.THINGS} == {"refund"}
    assert lexicon["refund"].kind == "fact"


def test_rate_gives_a_row_for_each_term_in_order(small):
    terms = ["Magnifique", "ghastliness", "screwdriver", "good", "the carpet", "ghastliness", "=1"]
    rows = small.rate(terms)
    assert [row.term for row in rows] == [term.lower() for term in terms]
    assert [row.decision for row in rows[:3]] == ["subjective", "subjective", "objective"]
    assert rows[0].polarity > 0 > rows[1].polarity
    assert [(row.origin, row.count) for row in (rows[2], rows[4])] == [("unseen", 0), ("mined", 1)]


def test_a_label_that_the_corpus_lacks_is_rated_as_a_label(small):
    (row,) = small.rate(["waste of money"])
    assert (row.origin, row.count, row.subjectivity) == ("label", 0, 1)


def test_a_terms_vector_does_not_depend_on_its_batch(small):
    encode = encoder.Encoder(small.db, ENCODER, keep=False)
    alone, together = encode(["gruelling climb"]), encode(["gruelling hike", "gruelling climb"])
    assert np.array_equal(alone[0], together[1])


def test_no_term_is_encoded_twice(small, monkeypatch):
    monkeypatch.setattr(encoder, "installed", lambda _: pytest.fail("the encoder was loaded"))
    assert encoder.Encoder(small.db, ENCODER)(["enchanting"]).shape == (1, 384)


def test_a_broken_model_leaves_no_model_in_the_cache_and_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "lexmine.scoring.encoders.files.user_cache_path", lambda _: tmp_path / "cache"
    )
    (tmp_path / "model").mkdir()
    (tmp_path / "model/config.json").write_text(
        '{"num_hidden_layers": 1, "num_attention_heads": 1}'
    )
    (tmp_path / "model/model.safetensors").write_bytes(b"half a downl")
    with pytest.raises(EncoderError, match=r"--encoder FOLDER.*--encoder none"):
        encoder.Encoder(connect(tmp_path / "p.db", create=True), str(tmp_path / "model"))(["a"])
    assert {path.suffix for path in (tmp_path / "cache").iterdir()} <= {".lock", ".partial"}
