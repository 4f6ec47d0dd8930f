import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexmine.configs.pack import load_pack
from lexmine.core.tokens import fold, spell

EN, FR, JA = (load_pack(lang).tokeniser for lang in ("en", "fr", "ja"))


@given(st.text() | st.text("ab l'’-.:)\n\t\u00a0é9@#A_"))
def test_surfaces_give_back_the_text(text):
    for tokeniser in (EN, FR):
        assert "".join(token.surface for token in tokeniser.tokens(text)) == " " + text


@given(st.text("とても美しかった。 \nないA!"))
def test_japanese_surfaces_give_back_the_text(text):
    assert "".join(token.surface for token in JA.tokens(text)) == " " + text


@pytest.mark.parametrize(
    ("tokeniser", "text", "forms"),
    [
        (EN, "Well-made, isn’t it :)", ("well-made", ",", "isn't", "it", ":)")),
        (EN, "good.Bad!!\n9/10", ("good", ".", "bad", "!!", "\n", "9/10")),
        (EN, "cafe\u0301 हिन्दी", ("café", "हिन्दी")),
        (EN, "see https://a.example/b?c=d now", ("see", "https://a.example/b?c=d", "now")),
        (
            EN,
            "@best_buy: a.b@c.org, #WorstBMWEver",
            ("@best_buy", ":", "a.b@c.org", ",", "worst", "bmw", "ever", "#"),
        ),
        (EN, "Dr. Lee, e.g. best.com.", ("dr.", "lee", ",", "e.g.", "best.com", ".")),
        (JA, "はhttp://a.example/good を", ("は", "http://a.example/good", "を")),
        (FR, "L’hôtel n'est aujourd'hui", ("l'", "hôtel", "n'", "est", "aujourd'hui")),
        (JA, "美しかった", ("美しい", "た")),
    ],
)
def test_forms(tokeniser, text, forms):
    assert tokeniser.forms(text) == forms


def test_japanese_longer_than_the_segmenter_takes_at_once():
    assert JA.forms("美しい" * 7000).count("美しい") > 6900


def test_a_term_is_spelt_as_people_write_it():
    assert spell(FR.tokens("Coup d’Éclat")) == "coup d'éclat"
    assert spell(JA.tokens("分かりやすかった")[:-1]) == "分かりやすい"
    assert spell(EN.tokens("#NeverAgain")[1:-1]) == "never again"
    assert spell(JA.tokens("たまりません")) == "たまりません"


def test_case_and_unicode_forms_fold_alike():
    assert fold(" CAFE\u0301  ＯＫ ") == fold("café ok")


def test_a_tokeniser_reaches_a_worker_with_its_settings():
    assert pickle.loads(pickle.dumps(FR)).forms("l'eau") == ("l'", "eau")
