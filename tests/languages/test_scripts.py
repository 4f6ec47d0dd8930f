"""Words are found in every script, and a language whose words cannot be found is refused."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine import Lexicon, Project
from lexmine.configs.check import check
from lexmine.configs.pack import load_pack
from lexmine.core.errors import ConfigError

CHINESE, RUSSIAN = load_pack("zh").tokeniser, load_pack("ru").tokeniser
KHMER = 'markers = ["ណាស់"]\npositive_seeds = ["ល្អ"]\nnegative_seeds = ["អាក្រក់"]\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("房间很漂亮", "房间 很 漂亮"),
        ("這個質量不太好", "这个 质量 不太 好"),
        ("太阳太大", "太阳 太 大"),
        ("屏幕5.5寸，Wi-Fi不错 :)", "屏幕 5.5 寸 , wi-fi 不错 :)"),
    ],
)
def test_chinese_is_cut_into_words(text, words):
    assert CHINESE.forms(text) == tuple(words.split())


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("很太漂亮這個質量不好𠮷，。！ \n\rİaT5.:)ёЁкнигаой"))
def test_no_character_is_lost(text):
    for tokeniser in (CHINESE, RUSSIAN):
        assert "".join(token.surface for token in tokeniser.tokens(text)) == " " + text


def test_a_job_adds_words_to_the_segmenter_and_the_corpus_is_cut_again(tmp_path):
    reviews = tmp_path / "reviews.csv"
    reviews.write_text("text\n" + "".join(f"第{i}次买，口感绝绝子\n" for i in range(9)), "utf-8")

    def forms(**job):
        with Project(tmp_path / "shop.db", lang="zh", **job) as project:
            project.add(reviews)
            project.mine()
        with closing(sqlite3.connect(tmp_path / "shop.db")) as db:
            return {form for (form,) in db.execute("SELECT form FROM vocabulary")}

    assert "绝绝子" not in forms()
    assert "绝绝子" in forms(words={"extra_words": ["绝绝子"]})


def test_added_words_are_refused_where_they_would_do_nothing():
    with pytest.raises(ConfigError, match="only for Chinese and Russian"):
        load_pack("ja", changes={"extra_words": ["神アプリ"]})


@pytest.mark.parametrize("setting", ["", "spaced = false"])
def test_a_script_without_spaces_or_a_segmenter_is_refused_with_the_remedy(tmp_path, setting):
    (tmp_path / "pack.toml").write_text(KHMER + setting, "utf-8")
    (fault,) = check(str(tmp_path), "km").faults
    assert "presegmented = true" in fault
    with pytest.raises(ConfigError, match="presegmented = true"):
        load_pack("km", str(tmp_path)).tokeniser.forms("ល្អណាស់")

    (tmp_path / "pack.toml").write_text(KHMER + "presegmented = true", "utf-8")
    assert check(str(tmp_path), "km").faults == []
    assert load_pack("km", str(tmp_path)).tokeniser.forms("ល្អ ណាស់") == ("ល្អ", "ណាស់")


def test_russian_words_take_their_dictionary_form_and_participles_stay_apart():
    text = "Скучными героями разочарована, лучшая, дорогой, кракозябрами"
    words = "скучный герой разочарованный , лучший , дорогой , кракозябрами"
    assert RUSSIAN.forms(text) == tuple(words.split())


@pytest.mark.parametrize(
    ("lang", "entries", "text", "matches"),
    [
        ("ru", ["тяжелая", "потеря времени"], "Тяжёлым, потерей времени", None),
        ("pt", ["péssimo", "perda de tempo"], "Péssimas, perdas de tempo", None),
        ("pt", ["ótimo", "ótima leitura"], "Ótima, ótimas leituras", None),
        ("pt", ["chato", "chata"], "Chatos, chatas, chata", ["chato", "chato", "chata"]),
        ("zh", ["干净", "難用"], "乾淨，难用", None),
    ],
)
def test_an_exported_entry_matches_its_other_forms(tmp_path, lang, entries, text, matches):
    path = tmp_path / "lexicon.tsv"
    path.write_text("term\tpolarity\n" + "".join(f"{e}\t-0.5\n" for e in entries), "utf-8")
    found = Lexicon(path, lang=lang).score(text).matches
    assert [match.term for match in found] == (matches or entries)
    assert [text[m.start : m.end] for m in found] == text.replace("，", ", ").split(", ")
