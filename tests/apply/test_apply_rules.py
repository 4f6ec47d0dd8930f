"""The rules by which a lexicon scores a text."""

from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine import Lexicon
from lexmine.configs.emoticons import load_emoticons
from lexmine.configs.pack import languages, load_pack
from lexmine.core import memo
from lexmine.core.errors import ConfigError
from lexmine.core.negation import BOOSTED, CONCEDED, DAMPENED, IS_NEGATED, NEGATED, STRESSED, effect
from lexmine.core.sentences import split_sentences
from lexmine.lexicon import subjectivity
from lexmine.lexicon.loading import given as entry_of
from lexmine.lexicon.matching import EMPHASIS, EXCESS
from lexmine.miner.text import Grammar, Text
from lexmine.miner.vocabulary import Vocabulary

SCORES = {
    "good": 0.6,
    "god": 0.1,
    "bad": -0.8,
    "cool": 0.4,
    "not bad": 0.3,
    "gave time": 0.2,
    "time honored": 0.7,
    "waste": -0.4,
    "waste of time": -0.9,
    "can't stand": -0.7,
    "no": -0.2,
    "lack": -0.6,
    "seriously": -0.1,
    "café": 0.5,
    "अच्छा": 0.5,
}
ENGLISH = Lexicon(SCORES, lang="en")


def found(lexicon, text):
    return [(text[m.start : m.end], m.contribution) for m in lexicon.score(text).matches]


def near(expected):
    return [(written, pytest.approx(value, abs=1e-4)) for written, value in expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A waste of time", [("waste of time", -0.9)]),
        ("A waste  of\ttime", [("waste  of\ttime", -0.9)]),
        ("A waste of money", [("waste", -0.4)]),
        ("A waste, of time", [("waste", -0.4)]),
        ("They gave time honored advice", [("gave time", 0.2)]),
        ("goodness", []),
        ("It is not good", [("good", -0.3)]),
        ("It isn’t a very good one", [("good", -0.3)]),
        ("Not cheap, good", [("good", 0.6)]),
        ("Not cheap and good", [("good", 0.6)]),
        ("Never any trouble with the good one", [("good", 0.6)]),
        ("It was never not good", [("good", -0.3)]),
        ("Not only good", [("good", 0.6)]),
        ("Not bad", [("Not bad", 0.3)]),
        ("Never not bad", [("not bad", 0.3)]),
        ("I can’t stand it", [("can’t stand", -0.7)]),
        ("It shouldn't've been good", [("good", -0.3)]),
        ("The café's menu", [("café's", 0.5)]),
        ("A lack of plot", [("lack", -0.6)]),
        ("A lack of waste", [("waste", 0.2)]),
        ("No good", [("good", -0.3)]),
        ("No. Good", [("No", -0.2), ("Good", 0.6)]),
        ("Seriously good", [("good", 0.6 * BOOSTED)]),
        ("Take it seriously", [("seriously", -0.1)]),
        ("very " * 500 + "good", [("good", 0.6 * BOOSTED)]),
        ("a bit bad", [("bad", -0.8 * DAMPENED)]),
        (
            "Good but bad. Cool",
            [("Good", 0.6 * CONCEDED), ("bad", -0.8 * STRESSED), ("Cool", 0.4)],
        ),
        ("It is GOOD", [("GOOD", 0.6 * EMPHASIS)]),
        ("IT IS GOOD", [("GOOD", 0.6)]),
        ("sooo goooood", [("goooood", 0.6 * EMPHASIS * BOOSTED)]),
        ("cooooolll", [("cooooolll", 0.4 * EMPHASIS)]),
        ("CAFE\u0301", [("CAFE\u0301", 0.5)]),
        ("यह अच्छा है", [("अच्छा", 0.5)]),
        ("not :( or :)))", [(":(", -0.5), (":)))", 0.5 * EMPHASIS)]),
        ("❤️👎🏽", [("❤️", 0.8), ("👎", -0.8)]),
        ("See http://example.org/good at 10:30", []),
    ],
)
def test_english(text, expected):
    assert found(ENGLISH, text) == near(expected)


@pytest.mark.parametrize(
    ("lang", "term", "text", "sign"),
    [
        ("fr", "bon", "Ce n'est pas bon", -1),
        ("fr", "aime", "Je n’aime pas ce film", -1),
        ("fr", "aime", "J'aime pas.", -1),
        ("fr", "bon", "Pas du tout bon", -1),
        ("fr", "bon", "Sans doute bon", 1),
        ("fr", "pas mal", "Ce n'est pas mal", 1),
        ("es", "bueno", "No es bueno", -1),
        ("de", "gefällt", "Es gefällt mir nicht.", -1),
        ("de", "gut", "Gar nicht gut", -1),
        ("de", "gut", "Gut weil nicht teuer", 1),
        ("ja", "面白い", "この本は面白かった。", 1),
        ("ja", "面白い", "この本は面白くなかった。", -1),
        ("ja", "面白い", "面白いかもしれない。", 1),
    ],
)
def test_each_pack_negates_in_its_own_way(lang, term, text, sign):
    (match,) = Lexicon({term: 0.8}, lang=lang).score(text).matches
    assert (match.term, match.contribution * sign > 0, match.negated) == (term, True, sign < 0)


@pytest.mark.parametrize("lang", languages())
def test_every_pack_reads_its_seeds_and_every_emoticon(lang):
    pack = load_pack(lang)
    seeds = dict.fromkeys(pack.positive_seeds, 1.0) | dict.fromkeys(pack.negative_seeds, -1.0)
    lexicon = Lexicon(seeds)
    assert lexicon.pack.lang == lang
    for text, polarity in (seeds | load_emoticons()).items():
        assert lexicon.score(text).polarity * polarity > 0, text


def test_a_term_is_not_taken_for_the_word_that_it_resembles_alone():
    lexicon = Lexicon({"な": -0.2, "勧め": 0.1, "勧める": 0.5}, lang="ja")
    assert [match.term for match in lexicon.score("友人に勧めた本だ。").matches] == ["勧める"]


def test_a_lexicon_outranks_an_emoticon():
    assert Lexicon({":D": -0.3}, lang="en").score("well :D").polarity == -0.3


def test_a_language_in_doubt_is_not_guessed():
    with pytest.raises(ConfigError, match="--lang"):
        Lexicon({"zorp": 1})


def test_sentences_keep_their_closing_marks():
    text = ' He said "good!" :) It weighs 3.5 kg.\n\nBad '
    parts = [(text[s.start : s.end], s.subjective) for s in ENGLISH.score(text).sentences]
    assert parts == [('He said "good!" :)', True), ("It weighs 3.5 kg.", False), ("Bad", True)]


def test_neighbours_decide_a_doubtful_sentence():
    lexicon = Lexicon({"good": 1, "so-so": subjectivity.LEAST}, lang="en")
    among = [f"{side} So-so. {side}" for side in ("Good.", "It is a box.")]
    assert [lexicon.score(text).sentences[1].subjective for text in among] == [True, False]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(-0.4, 0.4), max_size=7))
def test_the_cut_is_the_best_of_all(leans):
    def worth(decisions):
        changes = sum(a != b for a, b in pairwise(decisions))
        return (
            sum(x for x, d in zip(leans, decisions, strict=True) if d) - subjectivity.TIE * changes
        )

    best = max(map(worth, product((False, True), repeat=len(leans))))
    assert worth(subjectivity.decide(leans)) == pytest.approx(best)


PIECES = [*SCORES, "not", "but", "very", "pas", "ない", " ", " ", " ", "\n", ".", ",", ":)", "İ"]
LEXICONS = [ENGLISH, Lexicon(SCORES, lang="fr"), Lexicon(SCORES, lang="ja")]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(LEXICONS),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join),
)
def test_any_text_gives_ordered_spans_that_add_up(lexicon, text):
    scored = lexicon.score(text)
    for spans in (scored.matches, scored.sentences):
        assert all(0 <= span.start < span.end <= len(text) for span in spans)
        assert all(a.end <= b.start for a, b in pairwise(spans))
    for match in scored.matches:
        assert any(s.start <= match.start and match.end <= s.end for s in scored.sentences)
    assert scored.polarity == pytest.approx(sum(m.contribution for m in scored.matches), abs=1e-3)


def test_a_full_cache_changes_nothing(monkeypatch):
    text = "Not good, a waste of time but cool :) " * 5
    expected = ENGLISH.score(text)
    monkeypatch.setattr(memo, "CAPACITY", 8)
    assert Lexicon(SCORES, lang="en").score(text) == expected


@pytest.mark.parametrize(
    ("lang", "text", "first"),
    [
        ("en", "Ask Dr. Lee (e.g. by post). It is good.", "Ask Dr. Lee (e.g. by post)."),
        ("de", "Es kostet ca. 5 Euro, z.B. hier. Gut.", "Es kostet ca. 5 Euro, z.B. hier."),
        ("en", "I gave it an A. It is good.", "I gave it an A."),
    ],
)
def test_an_abbreviation_ends_no_sentence(lang, text, first):
    one, _ = Lexicon(SCORES, lang=lang).score(text).sentences
    assert text[one.start : one.end] == first


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#NotCool #WasteOfTime", [("Cool", 0.4 * NEGATED), ("WasteOfTime", -0.9)]),
        ("a  #wasteoftime", [("wasteoftime", -0.9)]),
        ("not #good", [("good", 0.6 * NEGATED)]),
        ("I liked how cool it is. Good indeed", [("cool", 0.4), ("Good", 0.6 * BOOSTED)]),
        ("too bad", [("bad", -0.8 * BOOSTED)]),
        ("too long", [("too", EXCESS)]),
        ("x" * 300_000 + " good", [("good", 0.6)]),
        ("\t" * 1_200_000 + "x good", [("good", 0.6)]),
    ],
    ids=range(8),
)
def test_hashtags_trailing_shifters_and_wide_tokens(text, expected):
    assert found(ENGLISH, text) == near(expected)


def test_a_fact_scores_but_gives_no_opinion():
    fact = replace(entry_of("delayed", -0.7), kind="fact", decision="objective")
    scored = Lexicon([fact], lang="en").score("Delayed.")
    assert (scored.polarity, scored.subjective) == (-0.7, False)


def test_forms_and_scopes_go_by_token():
    text = "It's  not goooood, #neverever"
    forms, parsed = ENGLISH.matcher.forms(text), ENGLISH.matcher.parse(text)
    assert forms == ("it's", "not", "good", ",", "never", "ever", "#")
    assert [text[parsed.start(at) : parsed.ends[at]] for at in (2, 5)] == ["goooood", "ever"]
    negated = [effect(parsed.scopes, at, at + 1) & IS_NEGATED for at in range(4)]
    assert negated == [0, 0, 1, 0]


SHIFTERS = """not|can't|enough|could have|if|but|very|too|a lot|think|without|fails to|is|it|box|and
|?|,|.|no doubt|although""".replace("\n", "").split("|")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*SCORES, *SHIFTERS]), max_size=14).map(" ".join))
def test_fitting_counts_what_scoring_counts(text):
    scores = SCORES | dict.fromkeys(ENGLISH.pack.excess_markers, EXCESS)
    tokens = [token for token in ENGLISH.pack.tokeniser.tokens(text + "\n") if token.form]
    vocabulary = Vocabulary(tokens, ENGLISH.pack)
    mined = Text(vocabulary.form_of, None, Grammar(vocabulary))
    hits = mined.matches(vocabulary.index(scores))
    weights = np.array(list(scores.values()))[hits.term]
    matches = ENGLISH.score(text).matches
    assert [list(scores)[term] for term in hits.term] == [match.term for match in matches]
    counted = weights * hits.factors(weights > 0)
    assert counted.tolist() == pytest.approx([match.contribution for match in matches], abs=1e-4)


@pytest.mark.parametrize(
    "parts",
    [
        ["good.", "bad!) ", "it is 3.5 kg, e.g. at best.com. ", "so"],
        ['Он сказал: "да." ', "нет?! ", "может"],
        ["良い。", "「悪い！」", "普通"],
        ["यह अच्छा है। ", "هل هو جيد؟ ", "نعم"],
        ["See https://example.org/a.b?c. ", "Fine :)\n", "@a.b too"],
    ],
)
def test_sentences_need_no_capitals_or_spaces(parts):
    text = "".join(parts)
    assert list(split_sentences(text)) == parts
    scored = [text[s.start : s.end] for s in ENGLISH.score(text).sentences]
    assert scored == [part.strip() for part in parts]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.lists(st.sampled_from([*SCORES, *SHIFTERS]), max_size=8).map(" ".join)))
def test_a_batch_scores_as_its_texts_do(texts):
    assert ENGLISH.score_batch(iter(texts)) == [ENGLISH.score(text) for text in texts]
