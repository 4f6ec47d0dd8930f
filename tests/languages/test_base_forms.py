"""Base forms are true or absent, and the forms of one word share a key."""

import pytest

from lexmine.configs.pack import load_pack
from lexmine.core.records import Candidate
from lexmine.miner.lemmas import group_key, lemma, lemmas


def found(lang, *terms):
    """The lemma of each term. Earlier terms are commoner."""
    pack = load_pack(lang)
    candidates = [
        Candidate(term, pack.tokeniser.forms(term), "frequency", count=len(terms) - i)
        for i, term in enumerate(terms)
    ]
    return dict(zip(terms, lemmas(candidates, pack), strict=True))


@pytest.mark.parametrize(
    ("lang", "term", "others"),
    [
        ("en", "don't bother", ["bother"]),
        ("en", "worse", ["wrong", "bad"]),
        ("en", "broken", ["break"]),
        ("fr", "chef d'œuvre", ["chef", "œuvre"]),
        ("ja", "つまらない", ["つまる"]),
        ("pt", "garota", ["garoto"]),
        ("pt", "melhores", ["melhorar"]),
        ("ru", "пустая трата времени", ["трата"]),
    ],
)
def test_a_term_without_a_sure_base_form_is_its_own(lang, term, others):
    assert found(lang, *others, term)[term] == term


def test_regular_forms_and_the_forms_of_a_phrase_take_a_term_that_is_written():
    got = found(
        "en", "crashes", "crash", "fell asleep", "fall asleep", "wasted hours", "wastes hours"
    )
    assert list(got.values()) == ["crash"] * 2 + ["fall asleep"] * 2 + ["wasted hours"] * 2


def test_a_term_outside_the_corpus_has_a_true_base_form_or_none():
    pack = load_pack("en")
    terms = ("delayed", "worse", "don't bother", "")
    assert [lemma(pack.tokeniser.forms(term), pack) for term in terms] == ["delay", "", "", ""]


def test_portuguese_forms_share_a_key_and_other_words_do_not():
    pack = load_pack("pt")
    groups = [
        "péssimo péssima péssimos",
        "barato barata baratas",
        "pior piores",
        "bom boas",
        "adorar adorei adoro",
        "livro livros",
        "livre",
        "forçado forçadas",
        "força",
        "sentido sentidos",
        "sinto sentir",
    ]
    keys = [{group_key(form, pack) for form in group.split()} for group in groups]
    assert [len(key) for key in keys] == [1] * len(groups)
    assert len(set.union(*keys)) == len(groups)
