"""Counting categories in texts, and the wildcards of imported ones."""

import liwc
from hypothesis import given
from hypothesis import strategies as st

from lexmine import Lexicon, Project

WORDS = ["tax", "taxes", "taxi", "rate", "rates", "bank"]


def counts(categories, text, entries=None):
    return (
        Lexicon(entries or {"good": 0.5}, lang="en", categories=categories).score(text).categories
    )


def test_a_phrase_counts_once_in_its_category_and_hides_no_other():
    categories = {"tax rate*": ["money"], "tax*": ["money", "state"], "rate": ["money", "speed"]}
    assert counts(categories, "The TAX rate; tax rates") == {"money": 2, "speed": 1, "state": 2}


def test_a_word_within_an_entry_is_counted():
    found = counts({"price": ["price"]}, "Worth the price", {"worth the price": 0.6})
    assert found == {"price": 1}


@given(st.lists(st.sampled_from(WORDS)), st.sets(st.sampled_from(WORDS)), st.booleans())
def test_a_count_is_the_number_of_words_that_fit(text, listed, wildcard):
    categories = {word + "*" * wildcard: ["x"] for word in listed}
    fitting = [w for w in text if (w.startswith(tuple(listed)) if wildcard else w in listed)]
    assert counts(categories, " ".join(text)).get("x", 0) == len(fitting)


def test_a_wildcard_yields_to_a_verdict_on_one_of_its_words(tmp_path):
    (dic := tmp_path / "in.dic").write_text("%\n1\tmoney\n2\tnoun\n%\ntax*\t1\t2\nbank\t1\n")
    with Project(tmp_path / "p.db") as project:
        project.import_lexicon(dic)
        assert project.lexicon().score("Taxi to the bank").categories == {"money": 2, "noun": 1}
        project.judge_category("taxi", "money", False)
        assert project.lexicon().score("Taxi to the bank").categories == {"money": 1, "noun": 1}
        project.export(out := tmp_path / "out.dic")
    assert list(liwc.load_token_parser(str(out))[0]("taxi")) == ["noun"]
